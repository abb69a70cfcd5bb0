import type { Side } from "../types";

// In the sprite's units.
export const STEP = 100;
const MARGIN = 75;

export interface Place {
  x: number;
  y: number;
}

/** A board as it lies before the user. */
export interface View {
  /** The letters of the files, from Red's left. */
  files: string;
  ranks: number;
  /** The number of the rank nearest Red. */
  firstRank: number;
  /** The side at the bottom. */
  orientation: Side;
}

export function sizeOf({ files, ranks }: View) {
  return { width: 2 * MARGIN + (files.length - 1) * STEP, height: 2 * MARGIN + (ranks - 1) * STEP };
}

export function viewBoxOf(view: View): string {
  const { width, height } = sizeOf(view);
  return `0 0 ${width} ${height}`;
}

/** The style of a `board` element, which gives it its shape. */
export function shapeOf(view: View) {
  const { width, height } = sizeOf(view);
  return { "--board-width": String(width), "--board-height": String(height) };
}

/** The points as they lie on the screen, top row first. Black's view is Red's turned half round. */
export function rowsOf({ files, ranks, firstRank, orientation }: View): string[][] {
  const rows = Array.from({ length: ranks }, (_, rank) => [...files].map((file) => file + (rank + firstRank)));
  return orientation === "red" ? rows.reverse() : rows.map((row) => row.reverse());
}

export function placeOf(point: string, view: View): Place {
  const { width, height } = sizeOf(view);
  const x = MARGIN + view.files.indexOf(point.charAt(0)) * STEP;
  const y = MARGIN + (Number(point.slice(1)) - view.firstRank) * STEP;
  return view.orientation === "red" ? { x, y: height - y } : { x: width - x, y };
}

/** The point nearest to `place`, unless that is off the board. */
export function pointNear({ x, y }: Place, view: View): string | undefined {
  const { width, height } = sizeOf(view);
  if (x < 0 || y < 0 || x > width || y > height) return undefined;
  const line = (offset: number, count: number) =>
    Math.min(count - 1, Math.max(0, Math.round((offset - MARGIN) / STEP)));
  return rowsOf(view)[line(y, view.ranks)]?.[line(x, view.files.length)];
}

/** Converts a place in the window to one on `board`. */
export function fromWindow({ x, y }: Place, board: Element, view: View): Place {
  const { left, top, width } = board.getBoundingClientRect();
  const scale = width ? sizeOf(view).width / width : 1;
  return { x: (x - left) * scale, y: (y - top) * scale };
}

export function translation({ x, y }: Place): string {
  return `translate(${x} ${y})`;
}

/** As opposed to a move. */
export function isPoint(text: string): boolean {
  return /^[a-z]\d+$/.test(text);
}
