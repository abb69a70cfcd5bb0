// A Worker for searches and pictures. It hears no message while it works.
import { initSync, Work } from "#wasm/chuhe_site_work.js";
import { partsOf } from "./replies";
import type { EngineNews, Task } from "./tasks";

let engine: Work | undefined;

let app: MessagePort | undefined;

const tell = (news: EngineNews) => app?.postMessage(news);

/** Static hosts allow no shared memory, but a revoked address fails at once in every thread. */
function isRevoked(leash: string): boolean {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", leash, false);
    request.send();
    return request.status !== 200;
  } catch {
    return true;
  }
}

/** A host's own policy may forbid such requests. A task is then stopped only by ending its Worker. */
let canFeelLeash: boolean | undefined;

function perform({ kind, work, module, network, leash }: Task) {
  if (!engine) initSync({ module });
  engine ??= new Work();
  if (network) engine.useNetwork(new Uint8Array(network));
  canFeelLeash ??= !isRevoked(URL.createObjectURL(new Blob()));
  let isStopped = false;
  const stopped = () => {
    isStopped ||= canFeelLeash === true && isRevoked(leash);
    return isStopped;
  };
  if (kind === "job") return engine.run(work, stopped, (text: string) => tell({ type: "report", text }));
  const reply = engine.answer(work, stopped);
  for (const part of partsOf(reply)) tell(part);
  reply.free();
}

function take({ data }: MessageEvent<Task>) {
  try {
    perform(data);
    tell({ type: "idle" });
  } catch (error) {
    tell({ type: "crashed", why: String(error) });
  }
}

self.onmessage = ({ data }: MessageEvent<MessagePort>) => {
  app = data;
  app.onmessage = take;
};
