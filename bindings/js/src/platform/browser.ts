import type { Listener, Thread } from "./thread.js";

export const load = (url: URL): Promise<Response | BufferSource> => fetch(url);

export function startEngine<T>({ onMessage, onError }: Listener<T>): Thread {
  const worker = new Worker(new URL("../worker/browser.js", import.meta.url), { type: "module" });
  worker.onmessage = ({ data }) => onMessage(data);
  worker.onerror = ({ message }) => onError(new Error(message ?? "the engine's Worker could not start"));
  return { post: (message) => worker.postMessage(message), hold() {}, end: () => worker.terminate() };
}
