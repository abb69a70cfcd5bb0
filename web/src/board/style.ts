import type { Art, FileInfo, Look } from "../api";
import { gameOf, settingsOf } from "../games";
import type { Piece, Role, Side, Variant } from "../types";
import type { View } from "./geometry";
import { capturableRoles } from "./position";

/** How one board is drawn. */
export interface BoardStyle extends Omit<Look, "inked">, View {
  variant: Variant;
  inked: Side | null;
  /** What can lie in a hand. */
  hand: readonly Role[];
  /** Whether the pieces point at the opponent. */
  pointed?: boolean;
  file?: FileInfo;
}

function fileStyle(file: FileInfo, settings: readonly string[]): Partial<BoardStyle> {
  const changed = settings.map((setting) => file.hands[setting]).filter((hand) => hand !== undefined);
  const hands = changed.length > 0 ? changed : [file.hands[""] ?? []];
  const hand = hands.some(({ length }) => length === 0) ? [] : [...new Set(hands.flat())];
  const { name: art, pointed, crowns, inked } = file.arts[0] as Art;
  return { file, firstRank: file.firstRank, hand, hands: hand.length > 0, art, pointed, crowns, inked };
}

export function styleOf(variant: Variant, rules = "", orientation: Side = "red"): BoardStyle {
  const { files, ranks, looks, file } = gameOf(variant);
  const settings = settingsOf(variant, rules);
  const changes = file ? [fileStyle(file, settings)] : settings.map((setting) => looks.changes[setting]);
  const hand = capturableRoles(variant);
  return Object.assign({ variant, files, ranks, firstRank: 0, orientation, hand }, looks.usual, ...changes);
}

/** What the names of a piece's parts in the sprites start with. */
export function artOf(role: Role, { art, file }: BoardStyle): string {
  return file?.arts[file.laterPieces[role] ?? 0]?.name ?? art;
}

export function scaleOf(role: Role, { sizes }: BoardStyle): number {
  return sizes.find((size) => size[0] === role)?.[1] ?? 1;
}

/** A piece as it is drawn. */
export interface Figure extends Piece {
  royal?: boolean;
  crowned?: boolean;
}

export function faceOf({ role, crowned }: Figure): string {
  return crowned && role === "elephant" ? "prince" : role;
}

export function figuresOf(pieces: ReadonlyMap<string, Piece>, royals: readonly string[], style: BoardStyle) {
  const figures = new Map<string, Figure>();
  for (const [point, piece] of pieces) {
    const royal = piece.role === "general" || royals.includes(point);
    figures.set(point, { ...piece, royal, crowned: style.crowns && royal });
  }
  return figures;
}
