import type { ReplyPart } from "../messages";

/** What an engine's Worker is given. */
export interface Task {
  /** A job reports as it goes; an errand ends in a reply. */
  kind: "job" | "errand";
  work: string;
  module: WebAssembly.Module;
  /** Left out if the Worker has it from its last task. */
  network?: ArrayBuffer;
  /** The address of a `Blob`, which is revoked to stop the task. */
  leash: string;
}

export type Outcome = { type: "report"; text: string } | ReplyPart;

export type EngineNews = Outcome | { type: "idle" } | { type: "crashed"; why: string };
