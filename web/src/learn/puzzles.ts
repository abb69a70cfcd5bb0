import { call, useFetched } from "../api";
import type { PuzzleSummary } from "../api/generated/learn";
import type { Variant } from "../types";

export const usePuzzles = () => useFetched((signal) => call("GET /learn/puzzles", { signal }), []);

export const puzzleAddress = ({ id }: { id: string }) => `/learn/puzzles/${id}`;

/** The puzzles of one game in sets of equal length, the shortest first. */
export function puzzleSets(puzzles: readonly PuzzleSummary[], variant: Variant): PuzzleSummary[][] {
  const own = puzzles.filter((puzzle) => puzzle.variant === variant);
  const lengths = new Set(own.map((puzzle) => puzzle.mateIn));
  return [...lengths].map((length) => own.filter((puzzle) => puzzle.mateIn === length));
}
