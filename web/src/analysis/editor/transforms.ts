import type { Setup } from "../../board";
import { opposite, type Piece } from "../../types";

const FILES = "abcdefghi";

function mapPieces(setup: Setup, change: (file: string, rank: number, piece: Piece) => [string, Piece]) {
  return new Map([...setup.pieces].map(([point, piece]) => change(point.charAt(0), Number(point.slice(1)), piece)));
}

/** Only the generals, at home, since every position needs them. They stand apart so as not to face each other. */
export function cleared(setup: Setup): Setup {
  const pieces = new Map<string, Piece>([
    ["e0", { side: "red", role: "general" }],
    ["d9", { side: "black", role: "general" }],
  ]);
  return { ...setup, pieces, hands: { red: {}, black: {} }, counters: "- - 0 1" };
}

export function mirrored(setup: Setup): Setup {
  const pieces = mapPieces(setup, (file, rank, piece) => [`${FILES.at(-1 - FILES.indexOf(file))}${rank}`, piece]);
  return { ...setup, pieces };
}

export function withSidesSwapped(setup: Setup): Setup {
  const pieces = mapPieces(setup, (file, rank, { side, role }) => [
    `${file}${9 - rank}`,
    { side: opposite(side), role },
  ]);
  return { ...setup, pieces, hands: { red: setup.hands.black, black: setup.hands.red }, turn: opposite(setup.turn) };
}
