import type { NotesView, RecordView, ReviewedView } from "../api/generated/analysis";
import type { Content, Origin } from "./study";
import { linkedNodes, nodeAt, nodesAlong, ROOT, type TreeNode, treeOf } from "./tree";

function reviewed(node: TreeNode, { own, written, standing, fault }: ReviewedView): TreeNode {
  return { ...node, notes: { ...node.notes, comment: own }, written, standing, fault: fault ?? undefined };
}

/** A record from the server, with the review that the server recognised in it. */
export function contentOf(record: RecordView): Content {
  const { tags, review } = record;
  const tree = [...treeOf(record)];
  if (!review) return { tree, tags };
  const line = nodesAlong(tree, review.moves).map(({ id }) => id);
  for (const [ply, found] of [review.start, ...review.after].entries()) {
    const id = line[ply - 1] ?? ROOT;
    tree[id] = reviewed(nodeAt(tree, id), found);
  }
  const accuracy = { red: review.redAccuracy, black: review.blackAccuracy };
  return { tree, tags, review: { line, accuracy, deep: false } };
}

function wholeNotes({ notes, written }: TreeNode): NotesView {
  return written ? { ...notes, comment: `${written}\n${notes.comment}` } : notes;
}

/** The record as the server takes it. */
export function recordOf(origin: Origin, { tree, tags }: Content) {
  const linked = linkedNodes(tree);
  const places = new Map(linked.map(({ id }, index) => [id, index + 1]));
  const nodes = linked.map((node) => ({
    parent: places.get(node.parent) ?? 0,
    move: node.step?.move,
    notes: wholeNotes(node),
  }));
  return { ...origin, tags, notes: wholeNotes(nodeAt(tree, ROOT)), nodes };
}
