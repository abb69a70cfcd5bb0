import { signal } from "@preact/signals";
import type { WorkerNews } from "./messages";

/** How this tab stands with the app. Calls wait in every state but `ready`. */
export type Standing =
  | { type: "opening" }
  /** The tab that runs the app has stopped answering. */
  | { type: "silent" }
  | { type: "other-version" }
  | WorkerNews;

export const standing = signal<Standing>({ type: "opening" });

/** Whether this tab's Worker has long been silent. It may only be busy, so the user decides whether to restart it. */
export const isStuck = signal(false);

/** Whether the last try to fetch the engine failed. */
export const isEngineMissing = signal(false);
