// Only one Worker can have the stored games open. The tab that holds a lock runs it, and the others talk to that.
import { startApp, VERSION } from "./appWorker";
import { client } from "./client";
import type { Relayed, ToTab, WorkerNews } from "./messages";
import { hold, names } from "./place";
import { standing } from "./state";

/** Tabs of every version must understand this. A `term` is one run of the app; there is none while it is opening. */
type Word = { type: "who" } | { type: "leader"; version: string; term?: string };

const ASK_MS = 1000;
/** Questions are counted rather than seconds, as this tab may have been asleep itself. */
const MOST_UNANSWERED = 4;
const CRASH_MEMORY_MS = 60_000;
const MOST_CRASHES = 3;

/** This tab's part in the election, while it has one. */
let membership: AbortController | undefined;
let stopApp: (() => void) | undefined;
let crashes: number[] = [];

function stop() {
  membership?.abort();
  stopApp?.();
  membership = stopApp = undefined;
  client.detach();
  standing.value = { type: "opening" };
}

function mayRestart(): boolean {
  crashes = [...crashes.filter((time) => performance.now() - time < CRASH_MEMORY_MS), performance.now()];
  return crashes.length < MOST_CRASHES;
}

/** Runs the app here. `announce` tells the other tabs, and is left out for an app that is to keep nothing. */
function run(announce?: (term?: string) => void) {
  const term = announce && crypto.randomUUID();
  standing.value = { type: "opening" };
  announce?.();
  stopApp = startApp(term, (news: WorkerNews) => {
    if (news.type === "failed" && news.cause === "crash" && announce && membership && mayRestart()) {
      stopApp?.();
      return run(announce);
    }
    // Another tab may do better.
    if (news.type === "failed") stop();
    if (news.type === "ready" && news.keeps) announce?.(term);
    if (news.type === "ready" && !news.keeps) {
      membership?.abort();
      membership = undefined;
    }
    standing.value = news;
  });
}

function lead(channel: BroadcastChannel) {
  let word: Word;
  channel.onmessage = ({ data }: MessageEvent<Word>) => data.type === "who" && channel.postMessage(word);
  run((term) => {
    word = { type: "leader", version: VERSION, term };
    channel.postMessage(word);
  });
}

/** Attaches this tab to another's app. Returns the way to end that. */
function relay(term: string): () => void {
  const tab = crypto.randomUUID();
  const alive = new AbortController();
  const [app, inbox] = [new BroadcastChannel(names.app(term)), new BroadcastChannel(names.tab(tab))];
  inbox.onmessage = ({ data }: MessageEvent<ToTab>) => client.receive(data);
  // The app waits for this lock, and so hears of the tab's end however that comes.
  void hold(names.tab(tab), { signal: alive.signal }, () =>
    client.attach((message) => app.postMessage({ ...message, tab } satisfies Relayed)),
  );
  return () => {
    alive.abort();
    client.detach();
    app.close();
    inbox.close();
  };
}

/** Keeps this tab attached to whichever other leads. Returns the way to end that. */
function follow(channel: BroadcastChannel): () => void {
  let attached: { term: string; end: () => void } | undefined;
  let unanswered = 0;
  const show = (type: "opening" | "silent" | "other-version" | "ready") => {
    if (standing.peek().type !== type) standing.value = type === "ready" ? { type, keeps: true } : { type };
  };
  const ask = () => {
    if (document.hidden && attached) return;
    if (++unanswered > MOST_UNANSWERED) show("silent");
    channel.postMessage({ type: "who" } satisfies Word);
  };
  channel.onmessage = ({ data }: MessageEvent<Word>) => {
    if (data.type !== "leader") return;
    unanswered = 0;
    const term = data.version === VERSION ? data.term : undefined;
    if (term !== attached?.term) {
      attached?.end();
      attached = term ? { term, end: relay(term) } : undefined;
    }
    show(data.version !== VERSION ? "other-version" : term ? "ready" : "opening");
  };
  const timer = setInterval(ask, ASK_MS);
  ask();
  return () => {
    clearInterval(timer);
    attached?.end();
    attached = undefined;
  };
}

/** Runs an app for this tab alone, which keeps nothing. */
export function goAlone() {
  stop();
  run();
}

/** Takes part in the election. Also the way to try again after a failure. */
export async function join() {
  stop();
  // A page that did not come over HTTPS has neither locks nor files.
  if (!navigator.locks) return run();
  membership = new AbortController();
  const { signal } = membership;
  try {
    const channel = new BroadcastChannel(names.leader);
    const unfollow = follow(channel);
    signal.addEventListener("abort", () => {
      unfollow();
      channel.close();
    });
    await hold(names.leader, { signal }, () => {
      unfollow();
      lead(channel);
    });
  } catch {
    // The browser forbids this site to store anything.
    goAlone();
  }
}

/** A tab that the browser puts to sleep must neither keep the games from the others nor be handed them. */
export function stepAsideWhileAsleep() {
  let isAside = false;
  const sleep = () => {
    if (!membership) return;
    isAside = true;
    stop();
  };
  const wake = () => {
    if (isAside) void join();
    isAside = false;
  };
  document.addEventListener("freeze", sleep);
  document.addEventListener("resume", wake);
  addEventListener("pagehide", sleep);
  addEventListener("pageshow", wake);
}
