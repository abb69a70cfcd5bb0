import { stored, storedChoice } from "../settings";

const isListOfText = (value: unknown) => Array.isArray(value) && value.every((item) => typeof item === "string");

/** The ids of the steps and puzzles that have been solved in this browser. */
const solved = stored<string[]>("learn.solved", [], isListOfText);

/** The game whose lessons are on show. */
export const studied = storedChoice("learn.variant", ["xiangqi", "asakura", "janggi"]);

export const isSolved = ({ id }: { id: string }) => solved.value.includes(id);

export function markSolved(id: string) {
  if (!isSolved({ id })) solved.value = [...solved.value, id];
}

/** The index to go on at: the first exercise still to do, or the first of all. */
export function resumeAt(exercises: readonly { id: string }[]): number {
  const open = exercises.findIndex((exercise) => !isSolved(exercise));
  return Math.max(open, 0);
}
