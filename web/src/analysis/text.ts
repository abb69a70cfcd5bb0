import type { BoardView, Step } from "../api";
import type { StandingView } from "../api/generated/analysis";
import { language, moveText as textIn } from "../i18n";
import { opposite, type Side, type Variant } from "../types";
import { DRAWING } from "./drawing/strokes";
import type { TreeNode, Verdict } from "./tree";

/** The annotations that judge a move, by their numbers in PGN. */
export const MOVE_GLYPHS = new Map([
  [3, "!!"],
  [1, "!"],
  [5, "!?"],
  [6, "?!"],
  [2, "?"],
  [4, "??"],
]);

const POSITION_GLYPHS = new Map([
  [10, "="],
  [13, "∞"],
  [14, "+="],
  [15, "=+"],
  [16, "±"],
  [17, "∓"],
  [18, "+−"],
  [19, "−+"],
]);

export const VERDICT_NAGS: Record<Verdict, number> = { inaccuracy: 6, mistake: 2, blunder: 4 };
export const VERDICTS = Object.keys(VERDICT_NAGS) as readonly Verdict[];

export function moveNag({ notes }: TreeNode): number | undefined {
  return notes.nags.find((nag) => MOVE_GLYPHS.has(nag));
}

export function glyphsOf(node: TreeNode): string {
  const judgements = node.notes.nags.flatMap((nag) => POSITION_GLYPHS.get(nag) ?? []);
  return [MOVE_GLYPHS.get(moveNag(node) ?? 0) ?? "", ...judgements].join(" ");
}

export function moveText(step: Pick<Step, "text"> | undefined, variant: Variant): string {
  return step ? textIn(step.text, variant) : "";
}

/** Who made the move that led to a board. */
export function moverOf(after: BoardView): Side {
  return opposite(after.turn);
}

export function moveNumberOf(after: BoardView): number {
  return after.moveNumber - (moverOf(after) === "black" ? 1 : 0);
}

/** `12.` before Red's move and `12…` before Black's. */
export function numberText(after: BoardView): string {
  return `${moveNumberOf(after)}${moverOf(after) === "red" ? "." : "…"}`;
}

export function numberedMove({ step, board }: TreeNode, variant: Variant): string {
  return `${numberText(board)} ${moveText(step, variant)}`;
}

const COMMAND = new RegExp(`${DRAWING.source}|${/\[%\w+ [^\][]{0,200}\] ?/.source}`, "g");
const EVALUATION = /\[%eval ([^\][,]{1,12})[^\][]{0,12}\] ?/;

/** A comment without the commands, such as `[%eval +0.35]`, that programs keep in it. */
export function prose(comment: string): string {
  return comment.replace(COMMAND, "").trim();
}

/** The comment with other prose and the same commands. */
export function withProse(comment: string, text: string): string {
  return (comment.match(COMMAND) ?? []).map((command) => `${command.trim()} `).join("") + text;
}

/** As `prose`, but keeping the spaces that the user is in the middle of typing. */
export function editableProse(comment: string): string {
  return comment.replace(COMMAND, "");
}

/** The review's evaluation, or one that came with the record. */
export function evaluationOf(node: TreeNode): string | undefined {
  const text = node.standing?.text ?? EVALUATION.exec(node.notes.comment)?.[1];
  return text && scoreText({ text });
}

/** With a real minus, which is as wide as the plus. */
export function scoreText({ text }: { text: string }): string {
  return text.replace(/^(#?)-/, "$1−");
}

export function chancesOf({ chances }: StandingView, side: Side): number {
  return side === "red" ? chances : 1 - chances;
}

export function percent(fraction: number): string {
  return fraction.toLocaleString(language.value, { style: "percent" });
}
