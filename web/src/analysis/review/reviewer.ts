import { batch, computed, effect, signal } from "@preact/signals";
import { connect } from "../../api";
import type { StandingView } from "../../api/generated/analysis";
import { toast } from "../../ui";
import { ownEngineFor } from "../engine/live";
import type { Study } from "../study";
import { movesOf, nodeAt, nodesAlong, ROOT } from "../tree";
import { annotated, type Reviewed } from "./annotating";
import { t } from "./phrases";

/** The server speaks every second while it works. */
const PATIENCE_MS = 5000;
/** The graph is drawn this often in the course of a review, however long the game. */
const DRAWINGS = 200;

export interface Progress {
  done: number;
  count: number;
  /** The user's own engine that does it. */
  engine?: string;
  /** Why nothing is happening. */
  delay?: "queued" | "stalled" | "disconnected";
}

/** Why the last review came to nothing. Without an error, its moves were deleted. */
export interface Failure {
  error?: unknown;
  deep: boolean;
}

/** Runs reviews of a study's main line. */
export class Reviewer {
  readonly progress = signal<Progress | undefined>(undefined);
  /** While a review runs: the standing after each number of plies, as far as it is known. */
  readonly standings = signal<readonly (StandingView | undefined)[] | undefined>(undefined);
  readonly failure = signal<Failure | undefined>(undefined);
  readonly running = computed(() => this.progress.value !== undefined);
  /** The moves that the last review covers. */
  readonly line = computed(() => this.study.content.value.review?.line.map((id) => nodeAt(this.study.tree.value, id)));
  readonly isOutdated = computed(
    () => this.study.content.value.review?.line.at(-1) !== this.study.mainLine.value.at(-1)?.id,
  );
  private run = new AbortController();
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly study: Study) {}

  start(deep = false) {
    const moves = movesOf(this.study.mainLine.value);
    if (moves.length === 0) return;
    this.stop();
    this.run = new AbortController();
    this.progress.value = { done: 0, count: moves.length + 1, engine: ownEngineFor(this.study) };
    this.heard();
    const hangUp = this.converse(moves, deep);
    const stopWatching = effect(() => {
      const isIntact = nodesAlong(this.study.tree.value, moves).length === moves.length;
      if (!isIntact) this.fail({ deep });
    });
    this.run.signal.addEventListener("abort", () => {
      hangUp();
      stopWatching();
    });
  }

  /** Ends the review, and forgets a failed one. */
  stop = () => {
    this.run.abort();
    clearTimeout(this.watchdog);
    batch(() => {
      this.progress.value = this.standings.value = this.failure.value = undefined;
    });
  };

  /** For when the page is left. */
  abandon = () => {
    if (this.running.value) toast(t("abandoned"), "warning");
    this.stop();
  };

  /** Returns the way to hang up. After a lost connection the review begins again. */
  private converse(moves: readonly string[], deep: boolean): () => void {
    const standings = Array<StandingView | undefined>(moves.length + 1).fill(undefined);
    const stride = Math.ceil(standings.length / DRAWINGS);
    this.standings.value = [...standings];
    const engine = ownEngineFor(this.study);
    const connection = connect("/review", {
      onOpen: (): boolean => connection.send({ ...this.study.origin, moves, deep, engine, heartbeat: true }),
      onClose: () => this.heard({ delay: "disconnected" }),
      onMessage: (answer) => {
        switch (answer.type) {
          case "working":
            return this.heard({ delay: answer.queued ? "queued" : undefined });
          case "progress":
            standings[answer.ply] = answer.standing;
            if (answer.ply % stride === 0) this.standings.value = [...standings];
            return this.heard({ done: standings.length - answer.ply });
          case "done":
            connection.close();
            return void this.finish({ moves, review: answer.review, deep });
          case "error":
            return this.fail({ error: answer.error, deep });
        }
      },
    });
    return connection.close;
  }

  private heard(news: Partial<Progress> = {}) {
    const tell = (change: Partial<Progress>) => {
      const known = this.progress.peek();
      this.progress.value = known && { ...known, ...change };
    };
    tell({ delay: undefined, ...news });
    clearTimeout(this.watchdog);
    this.watchdog = setTimeout(() => tell({ delay: "stalled" }), PATIENCE_MS);
  }

  private fail(failure: Failure) {
    batch(() => {
      this.stop();
      this.failure.value = failure;
    });
  }

  private async finish(found: Reviewed) {
    const { study } = this;
    const { signal } = this.run;
    const before = study.content.value;
    try {
      const content = await annotated(study.origin, before, found, signal);
      if (signal.aborted) return;
      // What the user wrote meanwhile must be in it too.
      if (study.content.value !== before) return void this.finish(found);
      batch(() => {
        this.stop();
        study.edit(content, nodesAlong(content.tree, study.moves.value).at(-1)?.id ?? ROOT);
      });
      toast(t("finished"), "success");
    } catch (error) {
      if (!signal.aborted) this.fail({ error, deep: found.deep });
    }
  }
}
