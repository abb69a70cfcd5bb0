import { signal } from "@preact/signals";
import type { Brush, Stroke } from "../../board";
import type { Study } from "../study";
import { withNode } from "../tree";
import { withoutDrawing, withStroke } from "./strokes";

/** While it has a colour, a finger or the left button draws. The right button always does. */
export const pen = signal<Brush | undefined>(undefined);

/** Each change is a step of its own for undo. */
function change(study: Study, edit: (comment: string) => string) {
  const { id, notes } = study.node.value;
  study.edit({ tree: withNode(study.tree.value, id, { notes: { ...notes, comment: edit(notes.comment) } }) });
}

export function draw(study: Study, stroke: Stroke) {
  change(study, (comment) => withStroke(comment, stroke, stroke.brush ?? pen.value ?? "green"));
}

export const erase = (study: Study) => change(study, withoutDrawing);
