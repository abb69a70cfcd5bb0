import { batch, computed, signal } from "@preact/signals";
import { call, type Step, showError } from "../../api";
import { playSound } from "../../board";
import type { Side } from "../../types";
import { ownEngineFor } from "../engine/live";
import type { Study } from "../study";
import { moverOf } from "../text";
import { childWith, type TreeNode } from "../tree";

/** `attempt` stands on the board while it is judged and once it is found good. */
export type Phase =
  { name: "seeking"; failed?: Step } | { name: "judging" | "solved"; attempt: Step } | { name: "shown" };

interface Drill {
  faults: readonly TreeNode[];
  /** Equal to the number of faults once all are done. */
  index: number;
  solved: number;
  phase: Phase;
}

/** A side's mistakes and blunders or, if it made none, its inaccuracies. */
export function faultsToRetry(line: readonly TreeNode[], side: Side): TreeNode[] {
  const faults = line.filter((node) => node.fault && moverOf(node.board) === side);
  const serious = faults.filter((node) => node.fault?.verdict !== "inaccuracy");
  return serious.length > 0 ? serious : faults;
}

/** "Try again": the user looks for a better move at each of one side's mistakes. */
export class Retry {
  readonly drill = signal<Drill | undefined>(undefined);
  readonly active = computed(() => this.drill.value !== undefined);
  /** The move that was played in the game. */
  readonly fault = computed(() => this.drill.value?.faults[this.drill.value.index]);
  readonly isSeeking = computed(() => Boolean(this.fault.value) && this.drill.value?.phase.name === "seeking");

  constructor(private readonly study: Study) {}

  start(faults: readonly TreeNode[]) {
    const [first] = faults;
    if (!first) return;
    this.study.orientation.value = moverOf(first.board);
    this.pose({ faults, index: 0, solved: 0 });
  }

  next = () => {
    const drill = this.drill.value;
    if (drill) this.pose({ ...drill, index: drill.index + 1 });
  };

  stop = () => {
    this.drill.value = undefined;
  };

  showSolution = () => {
    const node = this.fault.value;
    if (!node?.fault) return;
    const better = childWith(this.study.tree.value, node.parent, node.fault.better.move);
    // If the user has deleted the better line, its first move is played again.
    if (better === undefined) this.study.play(node.fault.better.move);
    this.study.goTo(better);
    this.enter({ name: "shown" });
  };

  attempt = (move: string) => {
    const [node, phase] = [this.fault.value, this.drill.value?.phase];
    void this.study.ask(move, (attempt) => {
      if (node && this.drill.value?.phase === phase) void this.weigh(node, attempt);
    });
  };

  private async weigh(played: TreeNode, attempt: Step) {
    const phase: Phase = { name: "judging", attempt };
    // The user may skip, give up or leave while the server thinks.
    const isWaiting = () => this.drill.value?.phase === phase;
    this.enter(phase);
    try {
      const isGood = await this.judge(played, [...this.study.moves.value, attempt.move]);
      if (!isWaiting()) return;
      playSound(isGood ? "success" : "error");
      this.enter(isGood ? { name: "solved", attempt } : { name: "seeking", failed: attempt });
    } catch (error) {
      showError(error, this.study.origin.variant);
      if (isWaiting()) this.enter({ name: "seeking" });
    }
  }

  /** Any move that a review would not fault will do. */
  private async judge(played: TreeNode, moves: readonly string[]): Promise<boolean> {
    if (moves.at(-1) === played.fault?.better.move) return true;
    if (moves.at(-1) === played.step?.move) return false;
    const deep = this.study.content.value.review?.deep;
    const body = { ...this.study.origin, moves, deep, engine: ownEngineFor(this.study) };
    return !(await call("POST /review/attempt", { body })).verdict;
  }

  private pose(drill: Omit<Drill, "phase">) {
    batch(() => {
      this.drill.value = { ...drill, phase: { name: "seeking" } };
      this.study.goTo(drill.faults[drill.index]?.parent);
    });
  }

  private enter(phase: Phase) {
    const drill = this.drill.value;
    if (drill) this.drill.value = { ...drill, phase, solved: drill.solved + (phase.name === "solved" ? 1 : 0) };
  }
}
