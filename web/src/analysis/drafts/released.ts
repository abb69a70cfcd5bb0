// The first release kept each history entry's snapshot in sessionStorage, with its review in the nodes alone.
import { annotated } from "../review/annotating";
import type { Content, Snapshot } from "../study";
import { childWith, continuation, movesOf, nodeAt, ROOT, type Tree, type TreeNode, without } from "../tree";

const BETTER_PLIES = 9;

/** The better line that the review added, if the user has left it as it was. */
function addedLine(tree: Tree, { parent, fault }: TreeNode): TreeNode[] {
  const first = fault && childWith(tree, parent, fault.better.move);
  if (first === undefined || first === nodeAt(tree, parent).children[0]) return [];
  const line = [nodeAt(tree, first), ...continuation(tree, first)];
  const isBare = ({ children, notes }: TreeNode) =>
    children.length <= 1 && !notes.comment && !notes.leadIn && notes.nags.length === 0;
  return line.length <= BETTER_PLIES && line.every(isBare) ? line : [];
}

/** Has the review written into the notes, where it belongs. */
export async function withReviewInNotes({ origin, content }: Snapshot): Promise<Content> {
  if (!content.review) return content;
  const { accuracy, deep } = content.review;
  const line = content.review.line.map((id) => nodeAt(content.tree, id));
  let { tree } = content;
  const moves = line.map((node) => {
    const added = addedLine(tree, node);
    if (added[0]) tree = without(tree, added[0].id);
    const better = added.length > 0 ? movesOf(added) : [node.fault?.better.move ?? []].flat();
    return { standing: node.standing, verdict: node.fault?.verdict, better: better.map((move) => ({ move })) };
  });
  const review = {
    start: nodeAt(tree, ROOT).standing,
    moves,
    redAccuracy: accuracy.red,
    blackAccuracy: accuracy.black,
  };
  return annotated(origin, { ...content, tree }, { moves: movesOf(line), review, deep });
}

export function releasedSnapshot(key: string): Snapshot | undefined {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? "null") ?? undefined;
  } catch {
    return undefined;
  }
}
