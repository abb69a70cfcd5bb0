import type { Signal } from "@preact/signals";
import type { LiveEngine } from "./engine/live";
import type { Arrival } from "./records/opening";
import type { Retry } from "./review/retry";
import type { Reviewer } from "./review/reviewer";
import type { Study } from "./study";

export type TabName = "moves" | "review" | "openings";
export type DialogName = "open" | "share" | "details" | "games" | "menu" | "shortcuts";

/** What the parts of the analysis page share. */
export interface Desk {
  study: Study;
  engine: LiveEngine;
  reviewer: Reviewer;
  retry: Retry;
  arrival?: Arrival;
  tab: Signal<TabName>;
  dialog: Signal<DialogName | undefined>;
  commenting: Signal<boolean>;
  /** The move that the pointer is over in the opening explorer. */
  hovered: Signal<string | undefined>;
}

/** A handler that sets a signal. */
export function setting<T>(signal: Signal<T>, value: NoInfer<T>): () => void {
  return () => {
    signal.value = value;
  };
}

/** The `value` and `onChange` of a field that shows a signal. */
export function bound<T>(signal: Signal<T>) {
  return { value: signal.value, onChange: (value: T) => setting(signal, value)() };
}

/** Opens the review, and starts one if there is none. */
export function showReview({ tab, reviewer }: Desk) {
  tab.value = "review";
  if (!reviewer.line.value && !reviewer.running.value) reviewer.start();
}
