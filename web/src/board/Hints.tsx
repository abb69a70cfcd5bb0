import type { Signal } from "@preact/signals";
import { PieceIcon, useStyle } from "./art";
import { fromWindow, type Place, placeOf, pointNear, STEP, sizeOf } from "./geometry";
import type { Figure } from "./style";

const centre = ({ x, y }: Place) => ({ cx: x, cy: y });

/** A halo under the piece on `point`. */
export function Halo({ point }: { point: string }) {
  return <circle class="board-halo" r={55} {...centre(placeOf(point, useStyle()))} />;
}

/** A dot on each empty point that the held piece can reach, and a ring round each piece that it can take. */
export function Targets(props: { targets: readonly string[]; figures: ReadonlyMap<string, Figure> }) {
  const style = useStyle();
  return (
    <g>
      {props.targets.map((point) => {
        const look = props.figures.has(point) ? { class: "board-capture", r: 48 } : { class: "board-target", r: 14 };
        return <circle key={point} {...look} {...centre(placeOf(point, style))} />;
      })}
    </g>
  );
}

interface DragProps {
  cursor: Signal<Place>;
  board: Element;
}

/** Shows where a dragged piece would land, wider than the finger that hides it. */
export function Landing({ cursor, board, targets }: DragProps & { targets?: readonly string[] }) {
  const style = useStyle();
  const point = pointNear(fromWindow(cursor.value, board, style), style);
  if (!point || (targets && !targets.includes(point))) return null;
  return <circle class="board-landing" r={72} {...centre(placeOf(point, style))} />;
}

export function DraggedPiece({ cursor, board, figure }: DragProps & { figure: Figure }) {
  const { x, y } = cursor.value;
  const width = `${(board.clientWidth * STEP * 1.12) / sizeOf(useStyle()).width}px`;
  return (
    <div class="board-dragged" style={{ width, transform: `translate(${x}px, ${y}px)` }}>
      <PieceIcon piece={figure} crowned={figure.crowned} />
    </div>
  );
}
