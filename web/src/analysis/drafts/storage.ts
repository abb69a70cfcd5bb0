// IndexedDB has room for any record, but may not finish a write once its tab is closing. What is still on its way then
// goes to localStorage, which is small but immediate, and the next page takes it from there.
import { createStore, delMany, getMany, keys, setMany } from "idb-keyval";
import { host } from "#host";

/** A draft may belong to a game of the library, and each copy of the site in an origin has its own library. */
const PREFIX = `chuhe.v1.${host.native ? "" : `${new URL(".", location.href).pathname} `}`;
const store = createStore(`${PREFIX}drafts`, "entries");
const RESCUE_PREFIX = `${PREFIX}rescued.`;
const rescueKey = newKey(RESCUE_PREFIX);
const SETTLE_MS = 200;

const unwritten = new Map<string, unknown>();
let isFlushDue = false;

/** Not `crypto.randomUUID`, which a guest's page on the local network lacks. */
export function newKey(prefix: string): string {
  return prefix + crypto.getRandomValues(new Uint32Array(3)).join("-");
}

/** Where storage is forbidden it is as good as empty. */
async function orElse<T>(ask: () => Promise<T>, empty: T): Promise<T> {
  try {
    return await ask();
  } catch {
    return empty;
  }
}

export function write(key: string, value: unknown) {
  unwritten.set(key, value);
  if (!isFlushDue) setTimeout(flush, SETTLE_MS);
  isFlushDue = true;
}

async function flush() {
  isFlushDue = false;
  const entries = [...unwritten];
  try {
    await setMany(entries, store);
    for (const [key, value] of entries) if (unwritten.get(key) === value) unwritten.delete(key);
    localStorage.removeItem(rescueKey);
  } catch {
    // Storage is full or forbidden. The entries stay here, to be rescued or asked about.
  }
}

/** Says whether everything is safe. */
function rescue(): boolean {
  try {
    if (unwritten.size > 0) localStorage.setItem(rescueKey, JSON.stringify([...unwritten]));
    return true;
  } catch {
    return false;
  }
}

function adoptRescued() {
  try {
    for (const other of Object.keys(localStorage).filter((key) => key.startsWith(RESCUE_PREFIX) && key !== rescueKey)) {
      const text = localStorage.getItem(other);
      localStorage.removeItem(other);
      for (const [key, value] of JSON.parse(text ?? "[]")) if (!unwritten.has(key)) write(key, value);
    }
  } catch {
    // Storage is forbidden, so nothing was rescued.
  }
}

addEventListener("beforeunload", (event) => rescue() || event.preventDefault());
// A phone ends a hidden tab without a word.
document.addEventListener("visibilitychange", rescue);

export async function read<T>(wanted: string[]): Promise<(T | undefined)[]> {
  adoptRescued();
  const latest = new Map(unwritten);
  const stored = await orElse(() => getMany(wanted, store), []);
  return wanted.map((key, index) => latest.get(key) ?? stored[index]);
}

export async function allKeys(): Promise<string[]> {
  adoptRescued();
  return [...new Set([...unwritten.keys(), ...(await orElse(() => keys<string>(store), []))])];
}

export async function remove(gone: string[]) {
  for (const key of gone) unwritten.delete(key);
  await orElse(() => delMany(gone, store), undefined);
}

const claims = new Map<string, Promise<boolean>>();

/** Says whether this tab may write under `key`. If so, no other may until this one is closed. */
export function claim(key: string): Promise<boolean> {
  const claimed =
    claims.get(key) ??
    new Promise<boolean>((resolve) => {
      const hold = (lock: Lock | null) => {
        resolve(lock !== null);
        return lock ? new Promise(() => {}) : claims.delete(key);
      };
      // A browser that forbids storage forbids locks too, and then tabs share nothing. Plain HTTP has no locks.
      void orElse(() => navigator.locks.request(key, { ifAvailable: true }, hold), undefined).then(() => resolve(true));
    });
  claims.set(key, claimed);
  return claimed;
}
