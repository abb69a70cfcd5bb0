// The app's end of the engine's Workers, which its tab starts and ends.
import type { EngineLost, Staffing } from "../messages";
import type { EngineNews, Task } from "./tasks";

export interface EngineWorker {
  give: (task: Task) => void;
  dismiss: () => void;
}

const listeners = new Map<number, (news: EngineNews) => void>();
let lastEngine = 0;

export function hire(onNews: (news: EngineNews) => void): EngineWorker {
  const engine = ++lastEngine;
  const { port1: own, port2: port } = new MessageChannel();
  listeners.set(engine, onNews);
  own.onmessage = ({ data }: MessageEvent<EngineNews>) => listeners.get(engine)?.(data);
  postMessage({ type: "hire", engine, port } satisfies Staffing, [port]);
  return {
    give: (task) => own.postMessage(task),
    dismiss() {
      listeners.delete(engine);
      own.close();
      postMessage({ type: "dismiss", engine } satisfies Staffing);
    },
  };
}

export function noteLoss({ engine, why }: EngineLost) {
  listeners.get(engine)?.({ type: "crashed", why });
}
