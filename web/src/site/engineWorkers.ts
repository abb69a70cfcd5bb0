import type { Staffing } from "./messages";
import address from "./workers/engine?worker&url";

/** The engine's Workers, which the tab starts for the app: in Firefox a Worker that starts another sometimes hangs. */
export class EngineWorkers {
  readonly #workers = new Map<number, Worker>();

  constructor(private readonly onLost: (engine: number, why: string) => void) {}

  obey(order: Staffing) {
    if (order.type === "dismiss") {
      this.#workers.get(order.engine)?.terminate();
      this.#workers.delete(order.engine);
      return;
    }
    const worker = new Worker(address, { type: "module", name: "engine" });
    worker.onerror = (event) => {
      event.preventDefault();
      this.onLost(order.engine, event.message ?? "the engine's Worker could not be loaded");
    };
    worker.postMessage(order.port, [order.port]);
    this.#workers.set(order.engine, worker);
  }

  dismissAll() {
    for (const engine of [...this.#workers.keys()]) this.obey({ type: "dismiss", engine });
  }
}
