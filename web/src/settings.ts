import { effect, type Signal, signal } from "@preact/signals";
import { LANGUAGES } from "./i18n/languages";

const PREFIX = "chuhe.v1.";

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/** A signal that the browser remembers and shares between tabs. A stored value that fails `isValid` is ignored. */
export function stored<T>(key: string, initial: T, isValid: (value: unknown) => boolean): Signal<T> {
  const load = () => {
    const value = read(key);
    return value !== null && isValid(value) ? (value as T) : initial;
  };
  let saved = load();
  const state = signal(saved);
  effect(() => {
    if (state.value === saved) return;
    saved = state.value;
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify(saved));
    } catch {
      // Storage is full or forbidden: the choice lasts until the page closes.
    }
  });
  window.addEventListener("storage", (event) => {
    if (event.key !== PREFIX + key) return;
    saved = load();
    state.value = saved;
  });
  return state;
}

/** A remembered choice among `values`; the first is the default. */
export function storedChoice<const T>(key: string, values: readonly [T, ...T[]]): Signal<T> {
  return stored(key, values[0], (value) => values.includes(value as T));
}

/** A remembered name from a list that Rust sends. Whoever reads it must allow for one that is not on the list. */
export function storedName(key: string): Signal<string> {
  return stored(key, "", (value) => typeof value === "string");
}

/** The `value` and `onChange` of a field that shows a signal. */
export function bound<T>(signal: Signal<T>) {
  const onChange = (value: T) => {
    signal.value = value;
  };
  return { value: signal.value, onChange };
}

export const settings = {
  language: storedChoice("language", ["auto", ...LANGUAGES]),
  /** What the user is called in games. */
  name: storedName("name"),
  theme: storedChoice("theme", ["auto", "light", "dark"]),
  /** Pages call `chosenLook` for these two. */
  pieces: storedName("pieces"),
  /** The colour of the side that is not red. */
  ink: storedName("ink"),
  oneColour: storedChoice("oneColour", [false, true]),
  cursive: storedChoice("cursive", [false, true]),
  /** Pages call `notationFor`. */
  notation: storedName("notation"),
  sound: storedChoice("sound", [true, false]),
  coordinates: storedChoice("coordinates", [true, false]),
};
