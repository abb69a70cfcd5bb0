import type { Side } from "../types";
import { FILES, RANK_COUNT } from "./position";

// In the sprite's units.
export const STEP = 100;
export const MARGIN = 75;
export const WIDTH = 2 * MARGIN + (FILES.length - 1) * STEP;
export const HEIGHT = 2 * MARGIN + (RANK_COUNT - 1) * STEP;

export interface Place {
  x: number;
  y: number;
}

/** The points as they lie on the screen, top row first. Black's view is Red's turned half round. */
export function rowsOf(orientation: Side): string[][] {
  const rows = Array.from({ length: RANK_COUNT }, (_, rank) => [...FILES].map((file) => file + rank));
  return orientation === "red" ? rows.reverse() : rows.map((row) => row.reverse());
}

export function placeOf(point: string, orientation: Side): Place {
  const x = MARGIN + FILES.indexOf(point.charAt(0)) * STEP;
  const y = MARGIN + Number(point.charAt(1)) * STEP;
  return orientation === "red" ? { x, y: HEIGHT - y } : { x: WIDTH - x, y };
}

/** The point nearest to `place`, unless that is off the board. */
export function pointNear({ x, y }: Place, orientation: Side): string | undefined {
  if (x < 0 || y < 0 || x > WIDTH || y > HEIGHT) return undefined;
  const line = (offset: number, count: number) =>
    Math.min(count - 1, Math.max(0, Math.round((offset - MARGIN) / STEP)));
  return rowsOf(orientation)[line(y, RANK_COUNT)]?.[line(x, FILES.length)];
}

/** Converts a place in the window to one on `board`. */
export function fromWindow({ x, y }: Place, board: Element): Place {
  const { left, top, width } = board.getBoundingClientRect();
  const scale = WIDTH / (width || WIDTH);
  return { x: (x - left) * scale, y: (y - top) * scale };
}

export function translation({ x, y }: Place): string {
  return `translate(${x} ${y})`;
}
