import type { ComponentChildren } from "preact";
import { useContext } from "preact/hooks";
import type { Side } from "../types";
import { ArrowArt, MarkArt } from "./annotations";
import { StyleContext } from "./art";
import { HEIGHT, placeOf, translation, WIDTH } from "./geometry";
import { parseMove } from "./position";
import type { DiagramProps } from "./props";
import type { Figure } from "./style";

interface SceneProps extends Pick<DiagramProps, "lastMove" | "check" | "arrows" | "marks"> {
  figures: ReadonlyMap<string, Figure>;
  turn: Side;
  orientation: Side;
  /** The pieces, drawn over the highlights and under the arrows. */
  children: ComponentChildren;
}

/** Everything that lies on the wood. */
export function Scene({ figures, turn, orientation, lastMove, check, arrows = [], marks = [], children }: SceneProps) {
  const last = parseMove(lastMove);
  const moved = last && figures.get(last.to);
  const { sizes } = useContext(StyleContext);
  const scale = (moved && sizes?.[moved.role]) ?? 1;
  const checked = [...figures].find(([, { side, role, crowned }]) => side === turn && (crowned || role === "general"));
  return (
    <svg class="board-scene" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      {last && "from" in last && <use href="#last-from" {...placeOf(last.from, orientation)} />}
      {last && (
        <use
          href="#last-to"
          data-last-move={lastMove}
          transform={`${translation(placeOf(last.to, orientation))} scale(${scale})`}
        />
      )}
      {check && checked && <use href="#check" data-check={checked[0]} {...placeOf(checked[0], orientation)} />}
      {children}
      {arrows.map((arrow) => (
        <ArrowArt key={`${arrow.move} ${arrow.brush}`} {...{ arrow, turn, orientation }} />
      ))}
      {marks.map((mark) => (
        <MarkArt key={`${mark.point} ${mark.shape} ${mark.text}`} {...{ mark, orientation }} />
      ))}
    </svg>
  );
}
