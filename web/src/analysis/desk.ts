import type { Signal } from "@preact/signals";
import type { Tables } from "../endings/tables";
import type { Draft } from "./drafts/draft";
import type { LiveEngine } from "./engine/live";
import type { Arrival } from "./records/opening";
import type { Retry } from "./review/retry";
import type { Reviewer } from "./review/reviewer";
import type { Saver } from "./saving/saver";
import type { Study } from "./study";

export { bound } from "../settings";

export type TabName = "moves" | "review" | "openings" | "ending";
export type DialogName =
  "open" | "share" | "details" | "games" | "drafts" | "menu" | "shortcuts" | "practise" | "solve";

/** What the parts of the analysis page share. */
export interface Desk {
  study: Study;
  draft: Draft;
  saver: Saver;
  engine: LiveEngine;
  tables: Tables;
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

/** Opens the review, and starts one if there is none. */
export function showReview({ tab, reviewer }: Desk) {
  tab.value = "review";
  if (!reviewer.line.value && !reviewer.running.value) reviewer.start();
}
