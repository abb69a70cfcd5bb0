// A whole game in an address: a link to the analysis board, and a board for other people's pages.
import type { Exhibit, Frame } from "../../embed/exhibit";
import { pack } from "../../embed/packing";
import { gameOf } from "../../games";
import { gameName } from "../../i18n";
import { drawingOf } from "../drawing/strokes";
import { addressOf } from "../links";
import { rowsOf } from "../moves/rows";
import type { Study } from "../study";
import { glyphsOf, moverOf, moveText, numberText, prose } from "../text";
import { nodeAt, ROOT, type TreeNode } from "../tree";
import { textOf, writeRecord } from "./exporting";

/** The native program reads no longer address, and few chat programs or blogs would take one. */
export const MOST_CHARACTERS = 60_000;
/** Far more than fit, so that a huge tree is turned down without being written. */
const MOST_NODES = 20_000;

/** The shorter format, unless that would lose something. */
async function recordText(study: Study, signal: AbortSignal): Promise<string> {
  const short = await writeRecord(study, { format: "pgn", notation: "iccs" }, signal);
  return textOf(short.losses.length === 0 ? short : await writeRecord(study, { format: "json" }, signal));
}

/** The nodes as the move list has them, each with the depth of the paragraph that it begins. */
function inReadingOrder(study: Study): { node: TreeNode; depth?: number }[] {
  const tree = study.tree.value;
  const listed: { node: TreeNode; depth?: number }[] = [{ node: nodeAt(tree, ROOT) }];
  let isInMainLine = false;
  for (const row of rowsOf(tree, new Set(tree.keys()))) {
    if (row.kind === "remark") continue;
    const nodes = row.kind === "pair" ? [row.first, ...(row.second ? [row.second] : [])] : row.nodes;
    const depth = row.kind === "variation" ? row.depth : isInMainLine ? undefined : 0;
    for (const [index, node] of nodes.entries()) listed.push({ node, depth: index === 0 ? depth : undefined });
    isInMainLine = row.kind === "pair";
  }
  return listed;
}

function exhibitOf(study: Study, record: string): Exhibit {
  const { variant, rules } = study.origin;
  const listed = inReadingOrder(study);
  const places = new Map(listed.map(({ node }, index) => [node.id, index]));
  const frames = listed.map(({ node, depth }): Frame => {
    const { step, board, notes, written = "" } = node;
    const { arrows, marks } = drawingOf(notes.comment);
    return {
      parent: places.get(node.parent) ?? 0,
      fen: board.fen,
      royals: board.royals,
      check: board.check || undefined,
      depth,
      leadIn: prose(notes.leadIn) || undefined,
      comment: prose(`${written}\n${notes.comment}`) || undefined,
      ...(arrows.length + marks.length > 0 && { arrows, marks }),
      ...(step && {
        move: step.move,
        number: numberText(board),
        isNumbered: moverOf(board) === "red" || undefined,
        text: moveText(step, variant) + glyphsOf(node),
      }),
    };
  });
  const players = [study.tag("Red"), study.tag("Black")].filter(Boolean).join(" – ");
  const title = [players || study.tag("Title") || study.tag("Event") || gameName(variant), study.tag("Result")];
  return {
    variant,
    game: gameOf(variant).file && gameOf(variant),
    rules,
    orientation: study.orientation.value,
    title: title.filter(Boolean).join(" · "),
    frames,
    first: places.get(study.cursor.value) ?? 0,
    record,
  };
}

function snippetOf(address: string, title: string): string {
  const frame = document.createElement("iframe");
  const attributes = { src: address, title, width: "720", height: "520", loading: "lazy" };
  for (const [name, value] of Object.entries(attributes)) frame.setAttribute(name, value);
  // Setting a style would go against the page's own content security policy.
  return frame.outerHTML.replace(/><\/iframe>$/, ' style="max-width:100%;border:0"$&');
}

/** The path that opens the game and, given a site, the HTML that shows it. Either is left out if it is too long. */
export async function wholeGame(study: Study, site: string | undefined, signal: AbortSignal) {
  if (study.tree.value.length > MOST_NODES) return {};
  const record = await recordText(study, signal);
  const [branch] = study.branches.value;
  const ply = branch ? study.path.value.indexOf(branch) : study.path.value.length;
  const side = study.orientation.value === "red" ? undefined : study.orientation.value;
  const path = addressOf("/analysis", { record: await pack(record), ply, side });
  const exhibit = exhibitOf(study, record);
  const snippet = site && snippetOf(`${site}embed.html#${await pack(JSON.stringify(exhibit))}`, exhibit.title);
  const ifShort = (text?: string) => (text && text.length <= MOST_CHARACTERS ? text : undefined);
  return { path: ifShort(path), snippet: ifShort(snippet) };
}
