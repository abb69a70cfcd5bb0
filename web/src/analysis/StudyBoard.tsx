import { useRef } from "preact/hooks";
import type { PositionAnswer } from "../api/generated/analysis";
import { type Arrow, Board, type Brush, type Mark, parseMove } from "../board";
import type { CycleReplay } from "../referee";
import type { Desk } from "./desk";
import { engineArrows } from "./engine/arrows";
import { MOVE_GLYPHS, moveNag } from "./text";
import type { TreeNode } from "./tree";

const NAG_BRUSHES: Record<number, Brush> = { 1: "green", 2: "yellow", 3: "green", 4: "red", 5: "purple", 6: "blue" };
/** How far a wheel or a touchpad travels for one move. */
const WHEEL_STEP = 50;

interface Props {
  desk: Desk;
  position?: PositionAnswer;
  replay: CycleReplay;
}

function glyphMarks(node: TreeNode): Mark[] {
  const [nag, point] = [moveNag(node), parseMove(node.step?.move)?.to];
  return nag && point ? [{ point, text: MOVE_GLYPHS.get(nag), brush: NAG_BRUSHES[nag] }] : [];
}

function arrowOf(move: string | undefined, brush: Brush, weight?: number): Arrow[] {
  return move ? [{ move, brush, weight }] : [];
}

/** While trying again, the board takes attempts and gives nothing away. */
function retryProps({ retry, study }: Desk, position?: PositionAnswer) {
  const phase = retry.drill.value?.phase;
  const played = retry.fault.value;
  if (phase && "attempt" in phase) return { ...phase.attempt.board, lastMove: phase.attempt.move };
  const { board, step } = study.node.value;
  const shown = { ...board, lastMove: step?.move };
  if (!played || phase?.name !== "seeking" || !position) return shown;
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
  const better = parseMove(node.fault?.better.move);
  return {
    ...shown,
    movable: position && !position.explanation ? ("both" as const) : ("none" as const),
    legalMoves: position?.legal,
    onMove: study.play,
    onIllegalMove: study.play,
    arrows: [
      ...replay.arrows,
      ...engineArrows(study, engine),
      ...(better && "from" in better ? arrowOf(node.fault?.better.move, "green", 0.7) : []),
      ...arrowOf(hovered.value, "green"),
    ],
    // An arrow would draw the better drop in the colour of the side that is to move now.
    marks: [...replay.marks, ...glyphMarks(node), ...(better && "drop" in better ? [{ point: better.to }] : [])],
  };
}

export function StudyBoard(props: Props) {
  const { study, retry } = props.desk;
  const travelled = useRef(0);
  const onWheel = (event: WheelEvent) => {
    const pageScrolls = document.documentElement.scrollHeight > innerHeight + 1;
    if (pageScrolls || event.ctrlKey || retry.active.value) return;
    travelled.current += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * WHEEL_STEP;
    if (Math.abs(travelled.current) < WHEEL_STEP) return;
    (travelled.current > 0 ? study.forward : study.back)();
    travelled.current = 0;
  };
  const shown = retry.active.value ? retryProps(props.desk, props.position) : studyProps(props);
  return (
    <div class="analysis-board" onWheel={onWheel}>
      <Board {...study.origin} {...shown} orientation={study.orientation.value} />
    </div>
  );
}
