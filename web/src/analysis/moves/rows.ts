import { moverOf, prose } from "../text";
import { nodeAt, ROOT, type Tree, type TreeNode } from "../tree";

/** The move list is flat, so that variations nested thousands deep need no recursion. */
export type Row =
  | { kind: "pair"; first: TreeNode; second?: TreeNode }
  | { kind: "remark"; node: TreeNode }
  | { kind: "variation"; depth: number; nodes: TreeNode[]; resumed: boolean; folded: boolean };

/** Above this many moves, variations that the user is not in show only their first move. */
const MOST_UNFOLDED = 600;

interface Pending {
  node: TreeNode;
  depth: number;
  resumed: boolean;
}

export function hasRemark(node: TreeNode): boolean {
  return Boolean(node.fault || prose(node.notes.comment) || prose(node.notes.leadIn));
}

function nextOf(tree: Tree, node: TreeNode): TreeNode | undefined {
  return tree[node.children[0] ?? -1];
}

/** The variations that branch off instead of `node`, if it continues its line. */
function alternativesTo(tree: Tree, node: TreeNode): TreeNode[] {
  const [first, ...others] = nodeAt(tree, node.parent).children;
  return first === node.id ? others.map((id) => nodeAt(tree, id)) : [];
}

function variationRows(tree: Tree, starts: TreeNode[], isOpen: (node: TreeNode) => boolean): Row[] {
  const rows: Row[] = [];
  const branches = (nodes: TreeNode[], depth: number) => nodes.map((node) => ({ node, depth, resumed: false }));
  const stack: Pending[] = branches(starts, 1).reverse();
  for (let pending = stack.pop(); pending; pending = stack.pop()) {
    const { depth, resumed } = pending;
    const folded = !resumed && !isOpen(pending.node) && pending.node.children.length > 0;
    const nodes: TreeNode[] = [];
    rows.push({ kind: "variation", depth, nodes, resumed, folded });
    for (let node: TreeNode | undefined = pending.node; node; node = folded ? undefined : nextOf(tree, node)) {
      nodes.push(node);
      const alternatives = alternativesTo(tree, node);
      if (alternatives.length === 0) continue;
      const next = nextOf(tree, node);
      if (next) stack.push({ node: next, depth, resumed: true });
      stack.push(...branches(alternatives, depth + 1).reverse());
      break;
    }
  }
  return rows;
}

/** The main line in two columns, broken by remarks and variations. `entered` are the variations the user is in. */
export function rowsOf(tree: Tree, entered: ReadonlySet<number>): Row[] {
  const isOpen = (node: TreeNode) => tree.length <= MOST_UNFOLDED || entered.has(node.id);
  const root = nodeAt(tree, ROOT);
  const rows: Row[] = hasRemark(root) ? [{ kind: "remark", node: root }] : [];
  for (let node = nextOf(tree, root); node; node = nextOf(tree, node)) {
    const last = rows.at(-1);
    if (last?.kind === "pair" && moverOf(node.board) === "black") last.second = node;
    else rows.push({ kind: "pair", first: node });
    if (hasRemark(node)) rows.push({ kind: "remark", node });
    for (const row of variationRows(tree, alternativesTo(tree, node), isOpen)) rows.push(row);
  }
  return rows;
}
