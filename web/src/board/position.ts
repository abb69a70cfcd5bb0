import { gameOf } from "../games";
import { opposite, type Piece, type Role, type Side, type Variant } from "../types";

export function rolesOf(variant: Variant): Role[] {
  return gameOf(variant).pieces.map(({ role }) => role);
}

/** Neither turned over nor come by promotion. */
export const isUnpromoted = (role: Role) => !/[+~]/.test(role);

/** Those that can lie in a hand, or among the captured pieces. */
export function capturableRoles(variant: Variant): Role[] {
  return gameOf(variant).pieces.flatMap(({ role, capturable }) => (capturable ? [role] : []));
}

export type Hand = Partial<Record<Role, number>>;

/** What a FEN says, with no judgement of whether it could arise. */
export interface Setup {
  pieces: Map<string, Piece>;
  hands: Record<Side, Hand>;
  turn: Side;
  /** The fields after the side to move. */
  counters: string;
}

/** A promotion is `+` for turning over, or the small letter of the piece chosen. */
export type Move = { from: string; to: string; promotion?: string } | { drop: Role; to: string };

/** Each piece's letters, such as `N`, `+p` or `Q~`, and any other character by itself. */
const wordsIn = (text: string): string[] => text.match(/\+?[a-z]~?|./gi) ?? [];

function pieceOf(letter: string, variant: Variant): Piece | undefined {
  const upper = letter.toUpperCase();
  const piece = gameOf(variant).pieces.find(({ letters }) => wordsIn(letters).includes(upper));
  return piece && { role: piece.role, side: letter === upper ? "red" : "black" };
}

function letterOf({ side, role }: Piece, variant: Variant): string {
  const [letter = ""] = wordsIn(gameOf(variant).pieces.find((piece) => piece.role === role)?.letters ?? "");
  return side === "red" ? letter : letter.toLowerCase();
}

/** The number of the rank farthest from Red. */
export function lastRank(variant: Variant): number {
  const { ranks, file } = gameOf(variant);
  return ranks - 1 + (file?.firstRank ?? 0);
}

export function parseFen(fen: string, variant: Variant): Setup {
  const { files, ranks } = gameOf(variant);
  const [placement = "", turn, ...counters] = fen.trim().split(/\s+/);
  const [rows = "", held = ""] = placement.split("[");
  const pieces = new Map<string, Piece>();
  for (const [index, row] of rows.split("/").slice(0, ranks).entries()) {
    let file = 0;
    for (const letter of wordsIn(row)) {
      const piece = pieceOf(letter, variant);
      if (piece && file < files.length) pieces.set(`${files[file]}${lastRank(variant) - index}`, piece);
      file += Number(letter) || 1;
    }
  }
  const hands: Setup["hands"] = { red: {}, black: {} };
  for (const letter of wordsIn(held)) {
    const piece = pieceOf(letter, variant);
    if (piece) addToHand(hands, piece, 1);
  }
  return { pieces, hands, turn: turn === "b" ? "black" : "red", counters: counters.join(" ") || "- - 0 1" };
}

export function addToHand(hands: Setup["hands"], { side, role }: Piece, count: number) {
  hands[side][role] = Math.max(0, (hands[side][role] ?? 0) + count);
}

/** By default it has hands if the game's usual start has. */
export function formatFen(setup: Setup, variant: Variant, withHands = gameOf(variant).fen.includes("[")): string {
  const { pieces, hands, turn, counters } = setup;
  const { files, ranks } = gameOf(variant);
  const rows = Array.from({ length: ranks }, (_, index) =>
    [...files]
      .map((file) => pieces.get(`${file}${lastRank(variant) - index}`))
      .map((piece) => (piece && letterOf(piece, variant)) || "1")
      .join("")
      .replace(/1+/g, (gap) => String(gap.length)),
  );
  const held = (side: Side) =>
    capturableRoles(variant)
      .map((role) => letterOf({ side, role }, variant).repeat(hands[side][role] ?? 0))
      .join("");
  const inHands = held("red") + held("black");
  const brackets = withHands || (inHands && gameOf(variant).file) ? `[${inHands}]` : "";
  return `${rows.join("/")}${brackets} ${turn === "red" ? "w" : "b"} ${counters}`;
}

export function parseMove(text: string | null | undefined, variant: Variant): Move | undefined {
  const [, from, letter, to, promotion] = /^(?:([a-z]\d+)|([A-Z])@)([a-z]\d+)([+a-z])?$/.exec(text ?? "") ?? [];
  if (!to) return undefined;
  if (from) return { from, to, ...(promotion && { promotion }) };
  const drop = pieceOf(letter ?? "", variant)?.role;
  return drop ? { drop, to } : undefined;
}

export function formatMove(move: Move, variant: Variant): string {
  return "from" in move
    ? move.from + move.to + (move.promotion ?? "")
    : `${letterOf({ side: "red", role: move.drop }, variant)}@${move.to}`;
}

/** What a piece is after its move. */
export function arriving(piece: Piece, move: Move): Piece {
  const promotion = "from" in move && move.promotion;
  return promotion ? { ...piece, role: promotion === "+" ? `+${piece.role}` : promotion.toUpperCase() } : piece;
}

/** Shifts the piece and passes the turn. Where a captured piece goes is for the rules to say, so it just vanishes. */
export function afterMove(setup: Setup, move: Move): Setup {
  const next = structuredClone(setup);
  const piece = "from" in move ? setup.pieces.get(move.from) : { side: setup.turn, role: move.drop };
  if (!piece) return next;
  if ("from" in move) next.pieces.delete(move.from);
  else addToHand(next.hands, piece, -1);
  next.pieces.set(move.to, arriving(piece, move));
  next.turn = opposite(piece.side);
  return next;
}

/** One that came by promotion, `Q~`, looks like any other of its kind. */
export function samePiece(a: Piece | undefined, b: Piece | undefined): boolean {
  return a?.side === b?.side && a?.role.replace("~", "") === b?.role.replace("~", "");
}

export function samePlacement(a: Setup, b: Setup): boolean {
  return (
    a.pieces.size === b.pieces.size && [...a.pieces].every(([point, piece]) => samePiece(piece, b.pieces.get(point)))
  );
}

/** After an edit: no pawn has just passed, and a side may castle if its pieces stand as at the start. */
export function withRightsRenewed(setup: Setup, variant: Variant): Setup {
  const { file, fen } = gameOf(variant);
  if (!file) return setup;
  const start = parseFen(fen, variant);
  const isAtHome = (point: string) => samePiece(setup.pieces.get(point), start.pieces.get(point));
  const rights = file.castlings.filter(({ points }) => points.every(isAtHome)).map(({ right }) => right);
  const counts = setup.counters.split(" ").filter((field) => /^\d+$/.test(field));
  return { ...setup, counters: [rights.sort().join("") || "-", "-", ...counts].join(" ") };
}
