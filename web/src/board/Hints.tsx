import type { Signal } from "@preact/signals";
import type { Side } from "../types";
import { PieceIcon } from "./art";
import { fromWindow, type Place, placeOf, pointNear, STEP, WIDTH } from "./geometry";
import type { Figure } from "./style";

const centre = ({ x, y }: Place) => ({ cx: x, cy: y });

/** A halo under the piece on `point`. */
export function Halo({ point, orientation }: { point: string; orientation: Side }) {
  return <circle class="board-halo" r={55} {...centre(placeOf(point, orientation))} />;
}

/** A dot on each empty point that the held piece can reach, and a ring round each piece that it can take. */
export function Targets(props: {
  targets: readonly string[];
  figures: ReadonlyMap<string, Figure>;
  orientation: Side;
}) {
  return (
    <g>
      {props.targets.map((point) => {
        const look = props.figures.has(point) ? { class: "board-capture", r: 48 } : { class: "board-target", r: 14 };
        return <circle key={point} {...look} {...centre(placeOf(point, props.orientation))} />;
      })}
    </g>
  );
}

interface DragProps {
  cursor: Signal<Place>;
  board: Element;
}

/** Shows where a dragged piece would land, wider than the finger that hides it. */
export function Landing({
  cursor,
  board,
  orientation,
  targets,
}: DragProps & { orientation: Side; targets?: readonly string[] }) {
  const point = pointNear(fromWindow(cursor.value, board), orientation);
  if (!point || (targets && !targets.includes(point))) return null;
  return <circle class="board-landing" r={72} {...centre(placeOf(point, orientation))} />;
}

export function DraggedPiece({ cursor, board, figure }: DragProps & { figure: Figure }) {
  const { x, y } = cursor.value;
  const width = `${(board.clientWidth * STEP * 1.12) / WIDTH}px`;
  return (
    <div class="board-dragged" style={{ width, transform: `translate(${x}px, ${y}px)` }}>
      <PieceIcon piece={figure} crowned={figure.crowned} />
    </div>
  );
}
