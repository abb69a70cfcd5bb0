import { batch, computed, signal } from "@preact/signals";
import { connect, showError } from "../../api";
import type { ReviewAnswer, ReviewView, StandingView } from "../../api/generated/analysis";
import type { Study } from "../study";
import { movesOf, nodeAt, ROOT, type Tree, type TreeNode, withLine, withNode } from "../tree";

/** Writes a review into the tree: evaluations, verdicts, and each better line as a variation. */
function annotated(tree: Tree, line: readonly TreeNode[], review: ReviewView): Tree {
  const cleared = tree.map(({ standing, fault, ...node }) => node);
  let result = withNode(cleared, ROOT, { standing: review.start });
  for (const [ply, { standing, verdict, better }] of review.moves.entries()) {
    const { id, parent } = line[ply] ?? nodeAt(tree, ROOT);
    const [first] = better;
    const fault = verdict && first ? { verdict, better: { move: first.move, text: first.text } } : undefined;
    result = withNode(withLine(result, parent, better).tree, id, { standing, fault });
  }
  return result;
}

/** Runs reviews of a study's main line. */
export class Reviewer {
  /** While a review runs: the standing after each number of plies, as far as it is known. */
  readonly progress = signal<readonly (StandingView | undefined)[] | undefined>(undefined);
  readonly running = computed(() => this.progress.value !== undefined);
  /** The moves that the last review covers. */
  readonly line = computed(() => this.study.content.value.review?.line.map((id) => nodeAt(this.study.tree.value, id)));
  readonly isOutdated = computed(
    () => this.study.content.value.review?.line.at(-1) !== this.study.mainLine.value.at(-1)?.id,
  );
  private hangUp?: () => void;

  constructor(private readonly study: Study) {}

  start(deep = false) {
    const line = this.study.mainLine.value;
    if (line.length === 0) return;
    this.stop();
    this.progress.value = Array(line.length + 1).fill(undefined);
    const connection = connect<ReviewAnswer, unknown>("/api/review", {
      onOpen: () => connection.send({ ...this.study.origin, moves: movesOf(line), deep }),
      onMessage: (answer) => {
        if (answer.type === "progress") {
          this.progress.value = this.progress.value?.with(answer.ply, answer.standing);
          return;
        }
        batch(() => {
          this.stop();
          if (answer.type === "done") this.finish(line, answer.review, deep);
          else showError(answer.error);
        });
      },
    });
    this.hangUp = connection.close;
  }

  stop = () => {
    this.hangUp?.();
    this.progress.value = undefined;
  };

  private finish(line: readonly TreeNode[], review: ReviewView, deep: boolean) {
    const tree = this.study.tree.value;
    // The user may have deleted or undone these moves in the meantime.
    const isIntact = line.every(
      ({ id, parent, step }) => tree[parent]?.children.includes(id) && tree[id]?.step?.move === step?.move,
    );
    if (!isIntact) return;
    const accuracy = { red: review.redAccuracy, black: review.blackAccuracy };
    this.study.edit({
      tree: annotated(tree, line, review),
      review: { line: line.map(({ id }) => id), accuracy, deep },
    });
  }
}
