// What tabs and the app's Worker say to each other.
import type { Question, Reply } from "../api/host";

/** An `id` names a call or a channel, and is its tab's own. */
export type ToApp =
  | { type: "call"; id: number; question: Question }
  | { type: "cancel"; id: number }
  | { type: "connect"; id: number; url: string }
  | { type: "send"; id: number; text: string }
  | { type: "disconnect"; id: number };

/** A reply is a head, any number of pieces and an end. It can break off anywhere, with an `ApiError` or any text. */
export type ReplyPart =
  | ({ type: "head" } & Omit<Reply, "body">)
  | { type: "piece"; bytes: Uint8Array }
  | { type: "end" }
  | { type: "broken"; why: string };

export type ChannelNews = { type: "opened" } | { type: "message"; text: string } | { type: "closed" };

export type ToTab = ((ReplyPart | ChannelNews) & { id: number }) | { type: "engine"; id?: never; isMissing: boolean };

/** The first message to the Worker. Without a `term` it keeps nothing, and serves only the tab that started it. */
export interface Commission {
  type: "open";
  place: string;
  term?: string;
}

/** The Worker sends this back, to show that it is alive. */
export interface Pulse {
  type: "pulse";
}

/** The Worker's orders to its tab. An engine takes its tasks through the `port`. */
export type Staffing = { type: "hire"; engine: number; port: MessagePort } | { type: "dismiss"; engine: number };

export interface EngineLost {
  type: "lost";
  engine: number;
  why: string;
}

/** What the Worker tells the tab that started it. */
export type WorkerNews =
  | { type: "ready"; keeps: boolean }
  | { type: "held" }
  | { type: "failed"; cause: "load" | "store" | "disk-full" | "crash"; why: string };

/** A tab's message to the Worker of another. */
export type Relayed = ToApp & { tab: string };

/** The names of locks and broadcast channels. Tabs of every version must agree on `leader` and `open`. */
export function namesIn(place: string) {
  return {
    leader: `chuhe ${place} leader`,
    open: `chuhe ${place} open`,
    app: (term: string) => `chuhe ${place} app ${term}`,
    tab: (id: string) => `chuhe ${place} tab ${id}`,
  };
}
