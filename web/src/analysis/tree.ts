import type { BoardView, Step } from "../api";
import type { NotesView, RecordView, StandingView } from "../api/generated/analysis";

export type Verdict = "inaccuracy" | "mistake" | "blunder";

/** A position in the tree. Its id is its index, and the root's is `ROOT`. */
export interface TreeNode {
  id: number;
  parent: number;
  /** The continuation first, then the variations. */
  children: readonly number[];
  board: BoardView;
  /** The move that leads here; the root has none. */
  step?: Pick<Step, "move" | "text">;
  notes: NotesView;
  /** What the last review made of this position and of the move. */
  standing?: StandingView;
  fault?: { verdict: Verdict; better: Pick<Step, "move" | "text"> };
  /** The same in the words that the record has for it, before the user's own comment. */
  written?: string;
}

/** Never changed in place, so that undoing is going back to an earlier one. Removed nodes stay, unlinked. */
export type Tree = readonly TreeNode[];

export const ROOT = 0;

const NO_NOTES: NotesView = { comment: "", leadIn: "", nags: [] };

export function nodeAt(tree: Tree, id: number): TreeNode {
  const node = tree[id];
  if (!node) throw new Error(`there is no node ${id}`);
  return node;
}

export function rootOnly(board: BoardView, notes = NO_NOTES): Tree {
  return [{ id: ROOT, parent: ROOT, children: [], board, notes }];
}

export function treeOf(record: RecordView): Tree {
  const tree = rootOnly(record.board, record.notes).map((root) => ({ ...root, children: [] as number[] }));
  for (const { parent, move, text, board, notes } of record.nodes) {
    tree[parent]?.children.push(tree.length);
    tree.push({ id: tree.length, parent, children: [], board, step: { move, text }, notes: notes ?? NO_NOTES });
  }
  return tree;
}

/** The nodes from the first move down to `id`. */
export function pathTo(tree: Tree, id: number): TreeNode[] {
  const path = [];
  for (let node = nodeAt(tree, id); node.id !== ROOT; node = nodeAt(tree, node.parent)) path.push(node);
  return path.reverse();
}

/** The nodes that follow `id` if no variation is taken. */
export function continuation(tree: Tree, id: number): TreeNode[] {
  const line = [];
  for (let next = nodeAt(tree, id).children[0]; next !== undefined; next = nodeAt(tree, next).children[0]) {
    line.push(nodeAt(tree, next));
  }
  return line;
}

export function movesOf(nodes: readonly TreeNode[]): string[] {
  return nodes.flatMap((node) => node.step?.move ?? []);
}

/** Every linked node but the root, depth first: a move, all that follows it, then its alternatives. */
export function linkedNodes(tree: Tree): TreeNode[] {
  const nodes = [];
  const waiting = nodeAt(tree, ROOT).children.toReversed();
  for (let id = waiting.pop(); id !== undefined; id = waiting.pop()) {
    nodes.push(nodeAt(tree, id));
    waiting.push(...nodeAt(tree, id).children.toReversed());
  }
  return nodes;
}

/** The nodes that `moves` lead through from the start, as far as the tree has them. */
export function nodesAlong(tree: Tree, moves: readonly string[]): TreeNode[] {
  const nodes: TreeNode[] = [];
  for (const move of moves) {
    const id = childWith(tree, nodes.at(-1)?.id ?? ROOT, move);
    if (id === undefined) break;
    nodes.push(nodeAt(tree, id));
  }
  return nodes;
}

export function childWith(tree: Tree, parent: number, move: string): number | undefined {
  return nodeAt(tree, parent).children.find((child) => nodeAt(tree, child).step?.move === move);
}

export function startsVariation(tree: Tree, node: TreeNode): boolean {
  return node.id !== ROOT && nodeAt(tree, node.parent).children[0] !== node.id;
}

export function withNode(tree: Tree, id: number, change: Partial<TreeNode>): Tree {
  return tree.with(id, { ...nodeAt(tree, id), ...change });
}

/** Adds what the tree lacks of a line, and gives the ids of all the line's nodes. */
export function withLine(tree: Tree, from: number, steps: readonly Step[]): { tree: Tree; ids: number[] } {
  const grown = [...tree];
  const ids = [];
  let parent = from;
  for (const { move, text, board } of steps) {
    const id = childWith(grown, parent, move) ?? grown.length;
    if (id === grown.length) {
      const above = nodeAt(grown, parent);
      grown[parent] = { ...above, children: [...above.children, id] };
      grown.push({ id, parent, children: [], board, step: { move, text }, notes: NO_NOTES });
    }
    ids.push(id);
    parent = id;
  }
  return { tree: grown.length > tree.length ? grown : tree, ids };
}

export function without(tree: Tree, id: number): Tree {
  const parent = nodeAt(tree, nodeAt(tree, id).parent);
  return withNode(tree, parent.id, { children: parent.children.filter((child) => child !== id) });
}

/** Makes each of `nodes` its parent's continuation. */
export function promoted(tree: Tree, nodes: readonly TreeNode[]): Tree {
  return nodes.reduce((result, { id, parent }) => {
    const others = nodeAt(result, parent).children.filter((child) => child !== id);
    return withNode(result, parent, { children: [id, ...others] });
  }, tree);
}
