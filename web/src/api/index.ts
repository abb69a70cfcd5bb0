export type { Piece, Role, Side, Variant } from "../types";
export { errorText, showError } from "./errors";
export type * from "./generated/core";
export type * from "./generated/lab";
export type * from "./generated/play";
export { ApiFailure, apiUrl, del, get, post, request } from "./http";
export type * from "./rules";
export { type Connection, connect } from "./socket";
export { useFetched } from "./useFetched";
