export type Side = "red" | "black";
export type Role = "general" | "advisor" | "elephant" | "horse" | "chariot" | "cannon" | "soldier";
export type Variant = "xiangqi" | "asakura";

export interface Piece {
  side: Side;
  role: Role;
}

export const SIDES: readonly Side[] = ["red", "black"];
export const VARIANTS: readonly Variant[] = ["xiangqi", "asakura"];

export function opposite(side: Side): Side {
  return side === "red" ? "black" : "red";
}
