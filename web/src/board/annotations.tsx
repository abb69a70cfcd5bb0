import type { Side } from "../types";
import { PieceArt, useStyle } from "./art";
import { placeOf, translation } from "./geometry";
import { parseMove } from "./position";
import type { Arrow, Mark } from "./props";

export function ArrowArt({ arrow, turn }: { arrow: Arrow; turn: Side }) {
  const style = useStyle();
  const move = parseMove(arrow.move, style.variant);
  if (!move) return null;
  const weight = Math.min(1, Math.max(0, arrow.weight ?? 1));
  const to = placeOf(move.to, style);
  const shared = { "data-arrow": arrow.move, "data-brush": arrow.brush ?? "green", opacity: 0.4 + 0.4 * weight };
  if ("drop" in move) {
    return (
      <g {...shared} transform={translation(to)}>
        <circle r={42} fill="currentColor" />
        <g transform="scale(.72)">
          <PieceArt figure={{ side: turn, role: move.drop }} />
        </g>
      </g>
    );
  }
  const from = placeOf(move.from, style);
  const tip = Math.hypot(to.x - from.x, to.y - from.y) - 6;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const half = 4 + 5 * weight;
  const wing = 2 * half + 6;
  const neck = tip - 1.6 * wing;
  return (
    <path
      {...shared}
      fill="currentColor"
      transform={`${translation(from)} rotate(${degrees})`}
      d={`M30 ${-half}H${neck}V${-wing}L${tip} 0 ${neck} ${wing}V${half}H30a${half} ${half} 0 0 1 0 ${-2 * half}z`}
    />
  );
}

const SHAPES = {
  ring: <circle r={48} fill="none" stroke="currentColor" stroke-width={8} opacity={0.85} />,
  dot: <circle r={15} fill="currentColor" opacity={0.85} />,
  star: <path class="board-star" d="M0-32 9-11l23 2L15 6l5 23L0 17l-20 12 5-23-17-15 23-2z" />,
  cross: (
    <path d="M-20-20 20 20m0-40-40 40" stroke="currentColor" stroke-width={11} stroke-linecap="round" opacity={0.85} />
  ),
};

export function MarkArt({ mark }: { mark: Mark }) {
  const style = useStyle();
  const brush = mark.brush ?? (mark.shape === "cross" ? "red" : "green");
  return (
    <g data-mark={mark.point} data-brush={brush} transform={translation(placeOf(mark.point, style))}>
      {mark.text ? (
        <g class="board-badge" transform="translate(34 -34)">
          <circle r={22} />
          <text y={9}>{mark.text}</text>
        </g>
      ) : (
        SHAPES[mark.shape ?? "ring"]
      )}
    </g>
  );
}
