import type { Piece, Side } from "../types";
import type { Setup } from "./position";

/** Anywhere that the user can take a piece from or put one. */
export type Spot =
  { kind: "point"; point: string } | { kind: "hand" | "spare"; piece: Piece } | { kind: "eraser"; side: Side };

export function spotId(spot: Spot): string {
  if (spot.kind === "point") return spot.point;
  return spot.kind === "eraser" ? `eraser ${spot.side}` : `${spot.kind} ${spot.piece.side} ${spot.piece.role}`;
}

export function sameSpot(a: Spot | undefined, b: Spot | undefined): boolean {
  return a !== undefined && b !== undefined && spotId(a) === spotId(b);
}

export function pieceAt(setup: Setup, spot: Spot): Piece | undefined {
  if (spot.kind === "point") return setup.pieces.get(spot.point);
  if (spot.kind === "eraser") return undefined;
  return spot.kind === "spare" || setup.hands[spot.piece.side][spot.piece.role] ? spot.piece : undefined;
}

/** What the user's gestures mean: moves in a game, or changes in the editor. Pointer and keyboard both end here. */
export interface Controller {
  selected: Spot | undefined;
  canPick: (spot: Spot) => boolean;
  tap: (spot: Spot) => void;
  /** A piece was dragged to `to`, or off everything. */
  carry: (from: Spot, to: Spot | undefined) => void;
  cancel: () => void;
  erase?: (spot: Spot) => void;
}
