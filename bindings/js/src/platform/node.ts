import { readFile } from "node:fs/promises";
import { Worker } from "node:worker_threads";
import type { Listener, Thread } from "./thread.js";

export const load = (url: URL): Promise<Response | BufferSource> => readFile(url);

export function startEngine<T>({ onMessage, onError }: Listener<T>): Thread {
  // The program's own flags, such as --input-type, are not for this file.
  const worker = new Worker(new URL("../worker/node.js", import.meta.url), { execArgv: [] });
  worker.on("message", onMessage).on("error", onError);
  return {
    post: (message) => worker.postMessage(message),
    hold: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    end: () => void worker.terminate(),
  };
}
