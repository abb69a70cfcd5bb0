import type { ComponentChildren } from "preact";
import type { Side } from "../types";
import { ArrowArt, MarkArt } from "./annotations";
import { useStyle } from "./art";
import { placeOf, translation, viewBoxOf } from "./geometry";
import { parseMove } from "./position";
import type { DiagramProps } from "./props";
import { type Figure, scaleOf } from "./style";

interface SceneProps extends Pick<DiagramProps, "lastMove" | "check" | "arrows" | "marks"> {
  figures: ReadonlyMap<string, Figure>;
  turn: Side;
  /** The pieces, drawn over the highlights and under the arrows. */
  children: ComponentChildren;
}

/** Everything that lies on the wood. */
export function Scene({ figures, turn, lastMove, check, arrows = [], marks = [], children }: SceneProps) {
  const style = useStyle();
  const last = parseMove(lastMove, style.variant);
  const moved = last && figures.get(last.to);
  const scale = moved ? scaleOf(moved.role, style) : 1;
  const checked = [...figures].find(([, { side, royal }]) => side === turn && royal);
  const own = style.file ? `${style.art}-` : "";
  return (
    <svg class="board-scene" viewBox={viewBoxOf(style)} aria-hidden="true">
      {last && "from" in last && <use href={`#${own}last-from`} {...placeOf(last.from, style)} />}
      {last && (
        <use
          href={`#${own}last-to`}
          data-last-move={lastMove}
          transform={`${translation(placeOf(last.to, style))} scale(${scale})`}
        />
      )}
      {check && checked && <use href="#check" data-check={checked[0]} {...placeOf(checked[0], style)} />}
      {children}
      {arrows.map((arrow) => (
        <ArrowArt key={`${arrow.move} ${arrow.brush}`} {...{ arrow, turn }} />
      ))}
      {marks.map((mark) => (
        <MarkArt key={`${mark.point} ${mark.shape} ${mark.text}`} mark={mark} />
      ))}
    </svg>
  );
}
