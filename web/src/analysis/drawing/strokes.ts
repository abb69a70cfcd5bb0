// Arrows and rings live in a move's comment, as `[%cal Gh2e2]` and `[%csl Re4]`, so whatever keeps a comment keeps them.
import type { Arrow, Brush, Mark, Stroke } from "../../board";
import { isPoint } from "../../board/geometry";

const LETTERS = { green: "G", red: "R", blue: "B", yellow: "Y", purple: "P" } as const satisfies Record<Brush, string>;
/** As many as a picture shows. */
const MOST_STROKES = 256;

/** Records change a comment's brackets to the wide ones where they could be taken for tags. */
export const DRAWING = /[[〔［]%c[as]l(?:\s([^\][〔〕［］]*))?[\]〕］] ?/g;
const SHAPE = /^(?:[a-i]\d0?|[A-Z]@)?[a-i]\d0?$/;

/** Each is a colour's letter, and a move or a point. What this cannot draw is kept all the same. */
const entriesOf = (comment: string) =>
  [...comment.matchAll(DRAWING)].flatMap(([, list = ""]) => list.split(/[\s,]+/)).filter(Boolean);

function shapeOf(entry: string): string {
  return entry.slice(1).replace(/^([a-i]\d+)\1$/, "$1");
}

function withEntries(comment: string, entries: readonly string[]): string {
  const command = (name: string, list: readonly string[]) => (list.length > 0 ? `[%${name} ${list.join(",")}] ` : "");
  const isRing = (entry: string) => isPoint(entry.slice(1));
  const arrows = entries.filter((entry) => !isRing(entry));
  return command("csl", entries.filter(isRing)) + command("cal", arrows) + comment.replace(DRAWING, "");
}

export function drawingOf(comment: string): { arrows: Arrow[]; marks: Mark[] } {
  const brushes = new Map<string, Brush>();
  for (const entry of entriesOf(comment)) {
    const brush = (Object.keys(LETTERS) as Brush[]).find((name) => entry.startsWith(LETTERS[name]));
    if (brush && SHAPE.test(shapeOf(entry)) && brushes.size < MOST_STROKES) brushes.set(shapeOf(entry), brush);
  }
  const all = [...brushes];
  return {
    arrows: all.filter(([shape]) => !isPoint(shape)).map(([move, brush]) => ({ move, brush })),
    marks: all.filter(([shape]) => isPoint(shape)).map(([point, brush]) => ({ point, brush })),
  };
}

/** Drawing a stroke again removes it, or in another colour recolours it. */
export function withStroke(comment: string, { from, to }: Stroke, brush: Brush): string {
  const shape = from === to ? to : from + to;
  const entries = entriesOf(comment);
  const others = entries.filter((entry) => shapeOf(entry) !== shape);
  return withEntries(comment, entries.includes(LETTERS[brush] + shape) ? others : [...others, LETTERS[brush] + shape]);
}

export const hasDrawing = (comment: string) => entriesOf(comment).length > 0;

export const withoutDrawing = (comment: string) => withEntries(comment, []);

export const onlyDrawing = (comment: string) => withEntries("", entriesOf(comment));
