import { lastRank, parseFen, type Setup } from "../../board";
import { gameOf } from "../../games";
import { opposite, type Piece, type Variant } from "../../types";

function mapPieces(setup: Setup, change: (file: string, rank: number, piece: Piece) => [string, Piece]) {
  return new Map([...setup.pieces].map(([point, piece]) => change(point.charAt(0), Number(point.slice(1)), piece)));
}

/** Only the pieces that every position needs. */
export function cleared({ turn }: Setup, variant: Variant): Setup {
  return { ...parseFen(gameOf(variant).bareFen, variant), turn };
}

export function mirrored(setup: Setup, variant: Variant): Setup {
  const { files } = gameOf(variant);
  const pieces = mapPieces(setup, (file, rank, piece) => [`${files.at(-1 - files.indexOf(file))}${rank}`, piece]);
  return { ...setup, pieces };
}

export function withSidesSwapped(setup: Setup, variant: Variant): Setup {
  const pieces = mapPieces(setup, (file, rank, { side, role }) => [
    `${file}${lastRank(variant) + (gameOf(variant).file?.firstRank ?? 0) - rank}`,
    { side: opposite(side), role },
  ]);
  return { ...setup, pieces, hands: { red: setup.hands.black, black: setup.hands.red }, turn: opposite(setup.turn) };
}
