import type { Look } from "../api";
import { gameOf, settingsOf } from "../games";
import type { Piece, Role, Side, Variant } from "../types";
import type { View } from "./geometry";

/** How one board is drawn. */
export interface BoardStyle extends Look, View {
  variant: Variant;
}

export function styleOf(variant: Variant, rules = "", orientation: Side = "red"): BoardStyle {
  const { files, ranks, looks } = gameOf(variant);
  const changes = settingsOf(variant, rules).map((setting) => looks.changes[setting]);
  return Object.assign({ variant, files, ranks, orientation }, looks.usual, ...changes);
}

export function scaleOf(role: Role, { sizes }: Look): number {
  return sizes.find((size) => size[0] === role)?.[1] ?? 1;
}

/** A piece as it is drawn. */
export interface Figure extends Piece {
  crowned?: boolean;
}

export function faceOf({ role, crowned }: Figure): Role | "prince" {
  return crowned && role === "elephant" ? "prince" : role;
}

export function figuresOf(pieces: ReadonlyMap<string, Piece>, royals: readonly string[], style: BoardStyle) {
  const figures = new Map<string, Figure>();
  for (const [point, piece] of pieces) {
    figures.set(point, { ...piece, crowned: style.crowns && (piece.role === "general" || royals.includes(point)) });
  }
  return figures;
}
