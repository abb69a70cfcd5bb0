import { client } from "./client";
import { EngineWorkers } from "./engineWorkers";
import type { Commission, EngineLost, Pulse, Staffing, ToTab, WorkerNews } from "./messages";
import { PLACE } from "./place";
import { isStuck } from "./state";
import address from "./workers/app?worker&url";

const PULSE_MS = 1000;
const MOST_MISSED_PULSES = 12;

/** Names the build: the file's name has a hash of the Worker's code and of the names of all that it loads. */
export const VERSION = address.slice(address.lastIndexOf("/") + 1);

/** Starts the app in this tab, and attaches the tab to it once it is ready. Returns the way to end it. */
export function startApp(term: string | undefined, onNews: (news: WorkerNews) => void): () => void {
  const worker = new Worker(address, { type: "module", name: "app" });
  const engines = new EngineWorkers((engine, why) =>
    worker.postMessage({ type: "lost", engine, why } satisfies EngineLost),
  );
  let isReady = false;
  let missed = 0;
  const pulse = setInterval(() => {
    isStuck.value = missed++ >= MOST_MISSED_PULSES;
    worker.postMessage({ type: "pulse" } satisfies Pulse);
  }, PULSE_MS);
  worker.onmessage = ({ data }: MessageEvent<WorkerNews | Pulse | Staffing | ToTab>) => {
    missed = 0;
    if (data.type === "pulse") return;
    if (data.type === "hire" || data.type === "dismiss") return engines.obey(data);
    if (data.type !== "ready" && data.type !== "held" && data.type !== "failed") return client.receive(data);
    if (data.type === "ready") {
      isReady = true;
      client.attach((message) => worker.postMessage(message));
    }
    onNews(data);
  };
  worker.onerror = (event) => {
    event.preventDefault();
    onNews({ type: "failed", cause: isReady ? "crash" : "load", why: event.message ?? address });
  };
  worker.postMessage({ type: "open", place: PLACE, term } satisfies Commission);
  return () => {
    clearInterval(pulse);
    isStuck.value = false;
    Object.assign(worker, { onmessage: null, onerror: null }).terminate();
    engines.dismissAll();
    client.detach();
  };
}
