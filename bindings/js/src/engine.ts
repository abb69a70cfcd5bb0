import { startEngine } from "#platform";
import { chuheError, type Rules, type Side, switches, type Variant } from "./common.js";
import type { Thread } from "./platform/thread.js";
import type { Reply } from "./worker/serve.js";

/** A `Game`, or any object that names one as it does. */
export interface Line {
  variant?: Variant;
  /** The text of the game's file, in place of `variant`. */
  definition?: string | undefined;
  rules?: Rules | string;
  startFen?: string;
  moves?: readonly string[];
}

export interface Stoppable {
  /** Stops the search, and rejects its promise with the signal's reason. */
  signal?: AbortSignal;
}

/** The first that is reached ends the search. With none, it takes a second. */
export interface Limits extends Stoppable {
  /** In milliseconds. */
  time?: number;
  depth?: number;
  nodes?: number;
}

/** Scores are those of the side to move. */
export interface Analysis {
  /** The best first. `mate` counts moves, and is negative for the side that is mated. */
  lines: { moves: string[]; centipawns: number | null; mate: number | null; chances: number }[];
  depth: number;
  nodes: number;
}

export interface MoveReview {
  side: Side;
  played: string;
  /** The mover's after the move, and how much of them it lost, from 0 to 1. */
  chances: number;
  loss: number;
  verdict: "inaccuracy" | "mistake" | "blunder" | null;
  better: string[];
}

export interface Review {
  moves: MoveReview[];
  /** From 0 to 100. */
  accuracy: Record<Side, number | null>;
}

export interface Solution {
  /** In moves of the side that mates. */
  mate: number | null;
  moves: string[];
  /** That no mate is shorter, or that there is none within `maxMoves`. */
  proved: boolean;
}

interface Search {
  line: string;
  task: string;
  onProgress?: (progress: never) => void;
  resolve(answer: never): void;
  reject(error: unknown): void;
}

/** Chuhe's engine, in a Worker that starts at the first search. Searches take their turns. */
export class Engine {
  readonly #hashMb: number;
  #thread: Thread | undefined;
  /** The first is running. */
  #searches: Search[] = [];

  constructor({ hashMb = 16 }: { hashMb?: number } = {}) {
    this.#hashMb = hashMb;
  }

  /** The move of a player of `level`, from 1 to 12. Openings and mistakes vary unless `seed` is given. */
  chooseMove(
    game: Line,
    { signal, seed = Math.floor(Math.random() * 2 ** 53), ...options }: Limits & { level?: number; seed?: number } = {},
  ): Promise<string> {
    return this.#ask(game, { chooseMove: { ...options, seed } }, signal);
  }

  /** The best `lines` first moves. `onUpdate` hears of each depth. */
  analyse(
    game: Line,
    { signal, onUpdate, ...options }: Limits & { lines?: number; onUpdate?: (analysis: Analysis) => void } = {},
  ): Promise<Analysis> {
    return this.#ask(game, { analyse: options }, signal, onUpdate);
  }

  /** Finds the game's mistakes, with `nodes` a position. `onProgress` hears the share that is done. */
  review(
    game: Line,
    { signal, onProgress, ...options }: Stoppable & { nodes?: number; onProgress?: (share: number) => void } = {},
  ): Promise<Review> {
    return this.#ask(game, { review: options }, signal, onProgress);
  }

  /** The shortest forced mate by the side to move: by default, within 30 moves and 30 seconds. */
  solve(
    game: Line,
    { signal, ...options }: Stoppable & { maxMoves?: number; checksOnly?: boolean; time?: number } = {},
  ): Promise<Solution> {
    return this.#ask(game, { solve: options }, signal);
  }

  /** Ends the Worker, and rejects the searches that are left. A later search starts a new one. */
  close(): void {
    this.#endThread();
    for (const search of this.#searches.splice(0))
      search.reject(new DOMException("the engine was closed", "AbortError"));
  }

  async #ask<T>(game: Line, task: object, signal?: AbortSignal, onProgress?: Search["onProgress"]): Promise<T> {
    signal?.throwIfAborted();
    if ("start_fen" in Object(game)) throw chuheError("bad-argument", "that is a record; give Game.fromRecord of it");
    const { variant = "xiangqi", definition, rules, startFen: fen, moves = [] } = game;
    const line = JSON.stringify({ variant: definition ?? variant, rules: switches(rules), fen, moves });
    const listening = new AbortController();
    return new Promise<T>((resolve, reject) => {
      const search = { line, task: JSON.stringify(task), onProgress, resolve, reject };
      signal?.addEventListener("abort", () => this.#abandon(search, signal.reason), { signal: listening.signal });
      if (this.#searches.push(search) === 1) this.#startFirst();
    }).finally(() => listening.abort());
  }

  #startFirst() {
    const [first] = this.#searches;
    if (first) {
      this.#thread ??= this.#startThread();
      this.#thread.post({ hashMb: this.#hashMb, line: first.line, task: first.task });
    }
    this.#thread?.hold(first !== undefined);
  }

  #startThread(): Thread {
    // One that has been ended may still have messages under way.
    const running = () => (this.#thread === thread ? this.#searches[0] : undefined);
    const thread: Thread = startEngine<Reply>({
      onMessage: (reply) => this.#hear(running(), reply),
      onError: (error) => this.#abandon(running(), error),
    });
    return thread;
  }

  #hear(search: Search | undefined, reply: Reply) {
    if (!search) return;
    if ("progress" in reply) return search.onProgress?.(JSON.parse(reply.progress) as never);
    if ("answer" in reply) search.resolve(JSON.parse(reply.answer) as never);
    else if (reply.error.code) search.reject(chuheError(reply.error.code, reply.error.message));
    else return this.#abandon(search, new Error(reply.error.message));
    this.#searches.shift();
    this.#startFirst();
  }

  /** A busy Worker hears nothing, so a running search ends with its Worker. */
  #abandon(search: Search | undefined, reason: unknown) {
    const place = search ? this.#searches.indexOf(search) : -1;
    if (place < 0) return;
    this.#searches.splice(place, 1)[0]?.reject(reason);
    if (place > 0) return;
    this.#endThread();
    this.#startFirst();
  }

  #endThread() {
    this.#thread?.end();
    this.#thread = undefined;
  }
}
