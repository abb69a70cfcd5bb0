// Hands searches and pictures to Workers. Each lane has its own, so that analysis never delays a move.

import type { Order } from "../../api/generated/host";
import { engineModule, networkNamed } from "./files";
import { type EngineWorker, hire } from "./staff";
import type { EngineNews, Outcome, Task } from "./tasks";

const MOST_WORKERS_A_LANE = 4;
/** A task looks at its leash every few milliseconds, unless it is stuck. */
const STOP_PATIENCE_MS = 3000;

export interface Listener {
  onOutcome: (outcome: Outcome) => void;
  onFailure: (why: string) => void;
  onEnd?: () => void;
}

interface Assignment extends Listener {
  task: Task;
  networkName: string | null;
  signal: AbortSignal;
}

interface Engine {
  worker: EngineWorker;
  networkName: string | null;
  busyWith?: Assignment;
}

class Lane {
  #engines: Engine[] = [];
  #waiting: Assignment[] = [];

  add(assignment: Assignment) {
    this.#waiting.push(assignment);
    this.#dispatch();
  }

  #dispatch() {
    this.#waiting = this.#waiting.filter(({ signal }) => !signal.aborted);
    // One that is stopping is free sooner than a new one, and remembers what it has searched.
    const soonFree = this.#engines.filter(({ busyWith }) => busyWith?.signal.aborted).length;
    for (let next = this.#waiting[0]; next; next = this.#waiting[0]) {
      const mayHire = this.#waiting.length > soonFree && this.#engines.length < MOST_WORKERS_A_LANE;
      const engine = this.#engines.find(({ busyWith }) => !busyWith) ?? (mayHire ? this.#hire() : undefined);
      if (!engine) return;
      this.#waiting.shift();
      this.#assign(engine, next);
    }
    // Each has a large table in its memory.
    for (const spare of this.#engines.filter(({ busyWith }) => !busyWith).slice(1)) this.#dismiss(spare);
  }

  #hire(): Engine {
    const engine: Engine = { worker: hire((news) => this.#hear(engine, news)), networkName: null };
    this.#engines.push(engine);
    return engine;
  }

  #dismiss(engine: Engine) {
    engine.worker.dismiss();
    this.#engines = this.#engines.filter((other) => other !== engine);
  }

  #assign(engine: Engine, assignment: Assignment) {
    const { task, networkName, signal } = assignment;
    const leash = URL.createObjectURL(new Blob());
    task.leash = leash;
    engine.worker.give({ ...task, network: networkName === engine.networkName ? undefined : task.network });
    engine.networkName = networkName ?? engine.networkName;
    engine.busyWith = assignment;
    const giveUp = () => engine.busyWith === assignment && this.#hear(engine, { type: "crashed", why: "" });
    signal.addEventListener("abort", () => {
      URL.revokeObjectURL(leash);
      setTimeout(giveUp, STOP_PATIENCE_MS);
    });
  }

  #hear(engine: Engine, news: EngineNews) {
    const assignment = engine.busyWith;
    const listener = assignment?.signal.aborted ? undefined : assignment;
    if (news.type !== "idle" && news.type !== "crashed") return listener?.onOutcome(news);
    if (assignment) URL.revokeObjectURL(assignment.task.leash);
    engine.busyWith = undefined;
    if (news.type === "crashed") this.#dismiss(engine);
    this.#dispatch();
    if (news.type === "crashed") listener?.onFailure(news.why);
    else listener?.onEnd?.();
  }
}

export class Lanes {
  readonly #lanes = new Map<Order["lane"], Lane>();

  /** `onLoad` hears whether the engine's files could be had. */
  constructor(private readonly onLoad: (isLoaded: boolean) => void) {}

  /** The listener hears nothing once `signal` is aborted. */
  async start(kind: Task["kind"], order: Order, signal: AbortSignal, listener: Listener) {
    const loading = Promise.all([engineModule(), order.network ? networkNamed(order.network) : undefined]);
    const loaded = await loading.catch((error: unknown) => String(error));
    this.onLoad(typeof loaded !== "string");
    if (signal.aborted) return;
    if (typeof loaded === "string") return listener.onFailure(loaded);
    const [module, network] = loaded;
    const lane = this.#lanes.get(order.lane) ?? new Lane();
    this.#lanes.set(order.lane, lane);
    const task = { kind, work: order.work, module, network, leash: "" };
    lane.add({ ...listener, task, networkName: order.network, signal });
  }
}
