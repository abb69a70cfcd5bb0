import { call, useFetched } from "../api";
import type { PuzzleChoice, PuzzleChoices, PuzzleQuery } from "../api/generated/puzzles";
import { storedName } from "../settings";

/** The theme that the solver has asked for. Not every game has it. */
export const wantedTheme = storedName("learn.theme");

/** Fetches again when `progress` changes. */
export const useChoices = (query: PuzzleQuery, progress: unknown) =>
  useFetched((signal) => call("GET /learn/puzzle-choices", { query, signal }), [query.variant, progress]);

export const chosen = ({ themes }: PuzzleChoices): PuzzleChoice | undefined =>
  themes.find(({ theme }) => theme === wantedTheme.value) ?? themes[0];

export const puzzleAddress = ({ id }: { id: string }) => `/learn/puzzles/${id}`;
