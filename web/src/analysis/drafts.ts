import type { Snapshot } from "./study";

/** Each entry of the tab's history keeps its own study, so that reloading and going back lose nothing. */
const PREFIX = "chuhe.v1.study.";
const KEPT = 20;

/** Holds what storage has no room for, until the tab is reloaded. */
const inMemory = new Map<string, Snapshot>();

/** The key of the history entry on show. */
export function draftKey(): string {
  const known: unknown = history.state?.study;
  if (typeof known === "string") return known;
  const key = PREFIX + Date.now() + Math.random().toFixed(6);
  history.replaceState({ ...history.state, study: key }, "");
  return key;
}

export function loadDraft(key: string): Snapshot | undefined {
  try {
    return inMemory.get(key) ?? JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}

/** Stored as JSON, a larger tree would not fit anyway. */
const MOST_STORED_NODES = 10_000;

export function saveDraft(key: string, snapshot: Snapshot) {
  inMemory.delete(key);
  inMemory.set(key, snapshot);
  for (const old of [...inMemory.keys()].slice(0, -KEPT)) inMemory.delete(old);
  try {
    sessionStorage.removeItem(key);
    if (snapshot.content.tree.length <= MOST_STORED_NODES) store(key, JSON.stringify(snapshot));
  } catch {
    // Storage is forbidden, or too small even for this study alone.
  }
}

/** Makes room by dropping the oldest drafts. */
function store(key: string, text: string) {
  const others = Object.keys(sessionStorage).filter((other) => other.startsWith(PREFIX));
  for (const oldest of others.sort()) {
    try {
      return sessionStorage.setItem(key, text);
    } catch {
      sessionStorage.removeItem(oldest);
    }
  }
  sessionStorage.setItem(key, text);
}
