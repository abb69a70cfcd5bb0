import type { Side } from "./api/generated/rules";

export type { Side, Variant } from "./api/generated/rules";

/** A kind of piece, as its game's descriptor knows it: `horse`, or in a game from a file `+P`. */
export type Role = string;

export interface Piece {
  side: Side;
  role: Role;
}

/** Red is whoever moves first, whatever a game calls that side. */
export const SIDES: readonly Side[] = ["red", "black"];

export function opposite(side: Side): Side {
  return side === "red" ? "black" : "red";
}
