import { opposite, type Piece, type Role, type Side } from "../types";

export const FILES = "abcdefghi";
export const RANK_COUNT = 10;

const LETTERS: Record<Role, string> = {
  general: "K",
  chariot: "R",
  cannon: "C",
  horse: "N",
  elephant: "B",
  advisor: "A",
  soldier: "P",
};

export const ROLES = Object.keys(LETTERS) as readonly Role[];
export const HAND_ROLES: readonly Role[] = ROLES.filter((role) => role !== "general");

export type Hand = Partial<Record<Role, number>>;

/** What a FEN says, with no judgement of whether it could arise. */
export interface Setup {
  pieces: Map<string, Piece>;
  hands: Record<Side, Hand>;
  turn: Side;
  /** The fields after the side to move. */
  counters: string;
}

export type Move = { from: string; to: string } | { drop: Role; to: string };

function pieceOf(letter: string): Piece | undefined {
  const upper = letter.toUpperCase();
  const standard = { H: "N", E: "B" }[upper] ?? upper;
  const role = ROLES.find((role) => LETTERS[role] === standard);
  return role && { role, side: letter === upper ? "red" : "black" };
}

function letterOf({ side, role }: Piece): string {
  return side === "red" ? LETTERS[role] : LETTERS[role].toLowerCase();
}

export function parseFen(fen: string): Setup {
  const [placement = "", turn, ...counters] = fen.trim().split(/\s+/);
  const [rows = "", held = ""] = placement.split("[");
  const pieces = new Map<string, Piece>();
  for (const [index, row] of rows.split("/").slice(0, RANK_COUNT).entries()) {
    let file = 0;
    for (const letter of row) {
      const piece = pieceOf(letter);
      if (piece && file < FILES.length) pieces.set(`${FILES[file]}${RANK_COUNT - 1 - index}`, piece);
      file += Number(letter) || 1;
    }
  }
  const hands: Setup["hands"] = { red: {}, black: {} };
  for (const letter of held) {
    const piece = pieceOf(letter);
    if (piece) addToHand(hands, piece, 1);
  }
  return { pieces, hands, turn: turn === "b" ? "black" : "red", counters: counters.join(" ") || "- - 0 1" };
}

export function addToHand(hands: Setup["hands"], { side, role }: Piece, count: number) {
  hands[side][role] = Math.max(0, (hands[side][role] ?? 0) + count);
}

export function formatFen({ pieces, hands, turn, counters }: Setup, withHands: boolean): string {
  const rows = Array.from({ length: RANK_COUNT }, (_, index) =>
    [...FILES]
      .map((file) => pieces.get(`${file}${RANK_COUNT - 1 - index}`))
      .map((piece) => (piece ? letterOf(piece) : "1"))
      .join("")
      .replace(/1+/g, (gap) => String(gap.length)),
  );
  const held = (side: Side) =>
    HAND_ROLES.map((role) => letterOf({ side, role }).repeat(hands[side][role] ?? 0)).join("");
  const brackets = withHands ? `[${held("red")}${held("black")}]` : "";
  return `${rows.join("/")}${brackets} ${turn === "red" ? "w" : "b"} ${counters}`;
}

export function parseMove(text: string | null | undefined): Move | undefined {
  const [, from, letter, to] = /^(?:([a-i]\d)|([A-Z])@)([a-i]\d)$/.exec(text ?? "") ?? [];
  if (!to) return undefined;
  if (from) return { from, to };
  const drop = pieceOf(letter ?? "")?.role;
  return drop && { drop, to };
}

export function formatMove(move: Move): string {
  return "from" in move ? move.from + move.to : `${LETTERS[move.drop]}@${move.to}`;
}

/** Shifts the piece and passes the turn. Where a captured piece goes is for the rules to say, so it just vanishes. */
export function afterMove(setup: Setup, move: Move): Setup {
  const next = structuredClone(setup);
  const piece = "from" in move ? setup.pieces.get(move.from) : { side: setup.turn, role: move.drop };
  if (!piece) return next;
  if ("from" in move) next.pieces.delete(move.from);
  else addToHand(next.hands, piece, -1);
  next.pieces.set(move.to, piece);
  next.turn = opposite(piece.side);
  return next;
}

export function samePiece(a: Piece | undefined, b: Piece | undefined): boolean {
  return a?.side === b?.side && a?.role === b?.role;
}

export function samePlacement(a: Setup, b: Setup): boolean {
  return (
    a.pieces.size === b.pieces.size && [...a.pieces].every(([point, piece]) => samePiece(piece, b.pieces.get(point)))
  );
}
