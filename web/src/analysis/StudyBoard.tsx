import type { PositionAnswer } from "../api/generated/analysis";
import { type Arrow, Board, type Brush, type DiagramProps, type Mark, parseMove, type Stroke } from "../board";
import type { CycleReplay } from "../referee";
import type { Variant } from "../types";
import type { Desk } from "./desk";
import { draw, pen } from "./drawing/pen";
import { drawingOf } from "./drawing/strokes";
import { engineArrows } from "./engine/arrows";
import { MOVE_GLYPHS, moveNag } from "./text";
import type { TreeNode } from "./tree";

const NAG_BRUSHES: Record<number, Brush> = { 1: "green", 2: "yellow", 3: "green", 4: "red", 5: "purple", 6: "blue" };

interface Props {
  desk: Desk;
  position?: PositionAnswer;
  replay: CycleReplay;
}

function glyphMarks(node: TreeNode, variant: Variant): Mark[] {
  const [nag, point] = [moveNag(node), parseMove(node.step?.move, variant)?.to];
  return nag && point ? [{ point, text: MOVE_GLYPHS.get(nag), brush: NAG_BRUSHES[nag] }] : [];
}

function arrowOf(move: string | undefined, brush: Brush, weight?: number): Arrow[] {
  return move ? [{ move, brush, weight }] : [];
}

/** A move of the side that is not to move. As an arrow, its drop would be drawn in the wrong colour. */
function outOfTurn(
  move: string | undefined,
  variant: Variant,
  brush: Brush,
  weight?: number,
): { arrows: Arrow[]; marks: Mark[] } {
  const parsed = parseMove(move, variant);
  if (parsed && "drop" in parsed) return { arrows: [], marks: [{ point: parsed.to, brush }] };
  return { arrows: arrowOf(move, brush, weight), marks: [] };
}

/** While trying again, the board takes attempts and gives nothing away. */
function retryProps({ retry, study }: Desk, position?: PositionAnswer) {
  const phase = retry.drill.value?.phase;
  const played = retry.fault.value;
  if (phase && "attempt" in phase) return { ...phase.attempt.board, lastMove: phase.attempt.move };
  const { board, step } = study.node.value;
  const shown = { ...board, lastMove: step?.move };
  if (!played || !retry.isSeeking.value || !position) return shown;
  return {
    ...shown,
    movable: "both" as const,
    legalMoves: position.legal,
    onMove: retry.attempt,
    onIllegalMove: retry.attempt,
    arrows: arrowOf(played.step?.move, "red", 0.6),
  };
}

function studyProps({ desk: { study, engine, hovered }, position, replay }: Props) {
  const replayed = replay.ply === undefined ? undefined : study.path.value[replay.ply - 1];
  const node = replayed ?? study.node.value;
  const shown = { ...node.board, lastMove: node.step?.move, arrows: replay.arrows, marks: replay.marks };
  if (replayed) return shown;
  const { variant } = study.origin;
  const better = outOfTurn(node.fault?.better.move, variant, "green", 0.7);
  const threat = outOfTurn(engine.threatened.value, variant, "red");
  const isVeiled = study.veiled.value;
  const drawn = drawingOf(isVeiled ? "" : node.notes.comment);
  return {
    ...shown,
    ...(!isVeiled && { pen: pen.value, onDraw: (stroke: Stroke) => draw(study, stroke) }),
    movable: position && !position.explanation ? ("both" as const) : ("none" as const),
    legalMoves: position?.legal,
    onMove: study.play,
    onIllegalMove: study.play,
    arrows: [
      ...replay.arrows,
      ...engineArrows(study, engine),
      ...better.arrows,
      ...threat.arrows,
      ...drawn.arrows,
      ...arrowOf(hovered.value, "green"),
    ],
    marks: [
      ...replay.marks,
      ...(isVeiled ? [] : glyphMarks(node, variant)),
      ...better.marks,
      ...threat.marks,
      ...drawn.marks,
    ],
  };
}

/** A pass goes nowhere, so it gets a ring round the general in place of an arrow. */
function withPassesRinged({ arrows = [], marks = [] }: Pick<DiagramProps, "fen" | "arrows" | "marks">) {
  const isPass = ({ move }: Arrow) => move === move.slice(move.length / 2).repeat(2);
  const rings = arrows.filter(isPass).map(({ move, brush }) => ({ point: move.slice(move.length / 2), brush }));
  return { arrows: arrows.filter((arrow) => !isPass(arrow)), marks: [...marks, ...rings] };
}

export function StudyBoard(props: Props) {
  const { study, retry } = props.desk;
  const shown = retry.active.value ? retryProps(props.desk, props.position) : studyProps(props);
  const asked = study.pendingMove.value;
  const step = (direction: number) => (direction > 0 ? study.forward() : study.back());
  return (
    <Board
      {...study.origin}
      {...shown}
      {...withPassesRinged(shown)}
      pendingMove={props.position?.legal.find((move) => move === asked) ?? null}
      orientation={study.orientation.value}
      onWheel={retry.active.value || study.veiled.value ? undefined : step}
    />
  );
}
