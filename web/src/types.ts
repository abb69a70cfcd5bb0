/** Red is whoever moves first, which in janggi is Cho. */
export type Side = "red" | "black";
export type Role = "general" | "advisor" | "elephant" | "horse" | "chariot" | "cannon" | "soldier";
export type Variant = "xiangqi" | "asakura" | "janggi";

export interface Piece {
  side: Side;
  role: Role;
}

export const SIDES: readonly Side[] = ["red", "black"];
export const VARIANTS: readonly Variant[] = ["xiangqi", "asakura", "janggi"];

export function opposite(side: Side): Side {
  return side === "red" ? "black" : "red";
}
