// The file that is being worked on, as the browser keeps it.
import { stored } from "../settings";

const UNDO_STEPS = 100;
const MOST_SHELVED = 12;

export interface Shelved {
  title: string;
  text: string;
}

interface Draft {
  text: string;
  past: string[];
  undone: string[];
}

const isText = (value: unknown) => typeof value === "string";
const areTexts = (value: unknown) => Array.isArray(value) && value.every(isText);

export const draft = stored<Draft | undefined>("workshop.draft", undefined, (value) => {
  const { text, past, undone } = value as Draft;
  return isText(text) && areTexts(past) && areTexts(undone);
});

/** Drafts that gave way to another, the latest first. */
export const shelf = stored<Shelved[]>(
  "workshop.shelf",
  [],
  (value) => Array.isArray(value) && value.every((item) => isText(item?.title) && isText(item?.text)),
);

let wasTyped = false;

/** Keystrokes in a row undo together. */
export function change(text: string, isTyped = false) {
  const old = draft.value;
  if (!old || old.text === text) return;
  draft.value = { text, past: isTyped && wasTyped ? old.past : [...old.past, old.text].slice(-UNDO_STEPS), undone: [] };
  wasTyped = isTyped;
}

export function endTyping() {
  wasTyped = false;
}

export function step(direction: "past" | "undone") {
  const old = draft.value;
  const text = old?.[direction].at(-1);
  if (!old || text === undefined) return;
  const other = direction === "past" ? "undone" : "past";
  draft.value = { ...old, text, [direction]: old[direction].slice(0, -1), [other]: [...old[other], old.text] };
  endTyping();
}

/** Begins another draft. This one, called `title`, is shelved if it has been worked on. */
export function replace(text: string, title: string) {
  const old = draft.value;
  if (old?.text === text) return;
  if (old?.past.length) {
    const others = shelf.value.filter((item) => item.text !== old.text);
    shelf.value = [{ title, text: old.text }, ...others].slice(0, MOST_SHELVED);
  }
  draft.value = { text, past: [], undone: [] };
  endTyping();
}
