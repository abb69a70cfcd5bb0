import { useState } from "preact/hooks";
import { t as page } from "../phrases";
import type { Study } from "../study";
import { glyphsOf, numberedMove, percent, scoreText } from "../text";
import { nodeAt, ROOT } from "../tree";
import { t } from "./phrases";
import type { Reviewer } from "./reviewer";

const share = (fraction: number) => `${fraction * 100}%`;

/** Red's winning chances move by move. It fills in from the right as a review runs, and is a slider over the game. */
export function Graph({ study, reviewer }: { study: Study; reviewer: Reviewer }) {
  const [hovered, setHovered] = useState<number>();
  const progress = reviewer.standings.value;
  const line = progress ? study.mainLine.value : reviewer.line.value;
  if (!line) return null;

  const nodes = [nodeAt(study.tree.value, ROOT), ...line];
  const standings = progress ?? nodes.map((node) => node.standing);
  const plies = Math.max(1, standings.length - 1);
  const points = standings.flatMap((standing, ply) => (standing ? [{ x: ply / plies, y: 1 - standing.chances }] : []));
  const curve = points.map(({ x, y }) => `${x.toFixed(4)},${y.toFixed(4)}`).join(" ");
  const area = points[0] && `${points[0].x},0.5 ${curve} 1,0.5`;
  // In a variation, the marker stays where it left the game.
  const current = study.path.value.filter((node, index) => node.id === line[index]?.id).length;

  const describe = (ply: number) => {
    const [node, standing] = [nodes[ply], standings[ply]];
    const move = node?.step ? numberedMove(node, study.origin.variant) + glyphsOf(node) : t("start");
    return standing ? `${move} · ${scoreText(standing)} · ${percent(standing.chances)}` : move;
  };
  const onPointer = (event: PointerEvent & { currentTarget: HTMLElement }) => {
    const { left, width } = (event.currentTarget.firstElementChild ?? event.currentTarget).getBoundingClientRect();
    const ply = Math.round(Math.min(1, Math.max(0, (event.clientX - left) / width)) * plies);
    setHovered(ply);
    if (event.buttons === 1) study.goTo(nodes[ply]?.id);
  };

  return (
    <div
      class="review-graph"
      role="slider"
      tabIndex={0}
      aria-label={page("chances", { side: study.sideName("red") })}
      aria-valuemin={0}
      aria-valuemax={plies}
      aria-valuenow={current}
      aria-valuetext={describe(current)}
      onPointerDown={onPointer}
      onPointerMove={onPointer}
      onPointerLeave={() => setHovered(undefined)}
    >
      <div>
        {(["red", "black"] as const).map((side) => (
          <svg key={side} data-side={side} viewBox="0 0 1 1" preserveAspectRatio="none" aria-hidden="true">
            <polygon points={area} />
            <polyline points={curve} />
          </svg>
        ))}
        <span class="review-marker" style={{ left: share(current / plies) }} />
        {!progress &&
          line.map(
            ({ id, fault, standing }, index) =>
              fault &&
              standing && (
                <span
                  key={id}
                  class="review-dot"
                  data-verdict={fault.verdict}
                  style={{ left: share((index + 1) / plies), top: share(1 - standing.chances) }}
                />
              ),
          )}
      </div>
      {hovered !== undefined && (
        <span class="review-tip" style={{ left: share(hovered / plies), translate: share(-hovered / plies) }}>
          {describe(hovered)}
        </span>
      )}
    </div>
  );
}
