import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { call, showError } from "../api";
import { stored, storedName } from "../settings";

const isListOfText = (value: unknown) => Array.isArray(value) && value.every((item) => typeof item === "string");

/** The ids of the solved steps and puzzles that the data folder has. */
const saved = signal<ReadonlySet<string>>(new Set());
/** Those that it may not have yet. The browser keeps them until it does, and tells other tabs of them. */
const unsaved = stored<string[]>("learn.unsaved", [], isListOfText);
/** Where earlier versions kept all progress. It is only read, so every data folder gets it. */
const inherited = stored<string[]>("learn.solved", [], isListOfText);

/** The game whose lessons are on show. */
export const studied = storedName("learn.variant");

export const isSolved = ({ id }: { id: string }) =>
  saved.value.has(id) || unsaved.value.includes(id) || inherited.value.includes(id);

/** How many the data folder is known to have. */
export const solvedCount = () => saved.value.size;

/** Gives the server what the browser has, and takes what it has. */
async function exchange() {
  const sent = [...inherited.value, ...unsaved.value].filter((id) => !saved.value.has(id));
  const { solved } = await call("POST /learn/progress", { body: { solved: sent } });
  saved.value = new Set([...saved.value, ...solved]);
  const left = unsaved.value.filter((id) => !sent.includes(id) && !saved.value.has(id));
  if (left.length < unsaved.value.length) unsaved.value = left;
}

// On any page, so that nothing depends on a visit to the lessons. What fails is tried again, and shown, there.
if (unsaved.value.length + inherited.value.length > 0) exchange().catch(() => {});

export function markSolved(id: string) {
  if (!isSolved({ id })) unsaved.value = [...unsaved.value, id];
}

/** Brings progress up to date when a page opens or is returned to, and when any tab solves something. */
export function useProgress() {
  useEffect(() => {
    const refresh = () => exchange().catch(showError);
    refresh();
    document.addEventListener("visibilitychange", refresh);
    return () => document.removeEventListener("visibilitychange", refresh);
  }, [unsaved.value]);
}

/** The index to go on at: the first exercise still to do, or the first of all. */
export function resumeAt(exercises: readonly { id: string }[]): number {
  const open = exercises.findIndex((exercise) => !isSolved(exercise));
  return Math.max(open, 0);
}
