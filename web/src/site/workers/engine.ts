// A Worker for searches and pictures. It hears no message while it works.
import { initSync, Work } from "#wasm/chuhe_site_work.js";
import { partsOf } from "./replies";
import { noticeTables, tableShelf, tablesStored } from "./tables";
import type { EngineNews, Task } from "./tasks";

// The module calls it by this name.
Object.assign(globalThis, { tableShelf });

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
  if (kind === "job") {
    return engine.run(work, stopped, (text: string, isLast: boolean) => {
      const report = () => tell({ type: "report", text });
      // Another Worker may be asked for the new tables as soon as the page hears of them.
      if (isLast) void tablesStored().then(report);
      else report();
    });
  }
  const reply = engine.answer(work, stopped);
  for (const part of partsOf(reply)) tell(part);
  reply.free();
}

async function take({ data }: MessageEvent<Task>) {
  try {
    await noticeTables();
    perform(data);
    await tablesStored();
    tell({ type: "idle" });
  } catch (error) {
    tell({ type: "crashed", why: String(error) });
  }
}

self.onmessage = ({ data }: MessageEvent<MessagePort>) => {
  app = data;
  app.onmessage = take;
};
