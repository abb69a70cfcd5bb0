import type { Side } from "./api/generated/rules";

export type { Piece, Role, Side, Variant } from "./api/generated/rules";

/** Red is whoever moves first, whatever a game calls that side. */
export const SIDES: readonly Side[] = ["red", "black"];

export function opposite(side: Side): Side {
  return side === "red" ? "black" : "red";
}
