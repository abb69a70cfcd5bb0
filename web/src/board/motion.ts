import { samePiece } from "./position";
import type { Figure } from "./style";

/** A piece that keeps its `key` for as long as it stands still. */
export interface Standing {
  key: number;
  point: string;
  figure: Figure;
  /** The point it came from, if it came from one. */
  from?: string;
  wasCrowned?: boolean;
}

export interface Motion {
  standing: Standing[];
  arrived: Standing[];
  /** Pieces that left the board. */
  departed: Standing[];
}

let nextKey = 0;

function distance(a: string, b: string): number {
  return Math.hypot(a.charCodeAt(0) - b.charCodeAt(0), Number(a.slice(1)) - Number(b.slice(1)));
}

/** Explains a change of position as pieces that stayed, slid, came and went. It works backwards and across jumps too. */
export function motionBetween(
  before: readonly Standing[],
  after: ReadonlyMap<string, Figure>,
  promotes: boolean,
): Motion {
  const stayed: Standing[] = [];
  const departed: Standing[] = [];
  for (const piece of before) {
    const figure = after.get(piece.point);
    if (figure && samePiece(figure, piece.figure)) stayed.push({ ...piece, figure });
    else departed.push(piece);
  }
  const arrived: Standing[] = [];
  for (const [point, figure] of after) {
    if (stayed.some((piece) => piece.point === point)) continue;
    const [source] = departed
      .filter((piece) => samePiece(piece.figure, figure))
      .sort((a, b) => distance(a.point, point) - distance(b.point, point));
    if (source) departed.splice(departed.indexOf(source), 1);
    arrived.push({ key: nextKey++, point, figure, from: source?.point, wasCrowned: source?.figure.crowned });
  }
  const [lone] = arrived;
  const origins = departed.filter(({ figure }) => figure.side === lone?.figure.side);
  if (promotes && lone && !lone.from && arrived.length === 1 && origins.length === 1) {
    const [origin] = departed.splice(departed.indexOf(origins[0] as Standing), 1);
    // As with a change of crown, it turns over.
    Object.assign(lone, { from: origin?.point, wasCrowned: !lone.figure.crowned });
  }
  // Last is on top: a sliding piece passes over the others.
  arrived.sort((a, b) => Number(Boolean(a.from)) - Number(Boolean(b.from)));
  return { standing: [...stayed, ...arrived], arrived, departed };
}
