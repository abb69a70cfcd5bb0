import { namesIn } from "./messages";

/** The site's folder. Copies in other folders of the origin have games, locks and channels of their own. */
export const PLACE = new URL(".", location.href).pathname;

export const names = namesIn(PLACE);

/** Holds a lock until `signal` is aborted, from when it is granted. Rejects where the browser forbids storage. */
export async function hold(name: string, options: LockOptions & { signal: AbortSignal }, granted?: () => void) {
  const { signal } = options;
  const keep = () => {
    if (signal.aborted) return;
    const released = new Promise((release) => signal.addEventListener("abort", release));
    granted?.();
    return released;
  };
  try {
    await navigator.locks.request(name, options, keep);
  } catch (error) {
    if (!signal.aborted) throw error;
  }
}
