import type { GuideEntry } from "../../api";
import { PieceArt } from "../art";
import { STEP } from "../geometry";
import type { Figure } from "../style";

const LINES = [-3, -2, -1, 0, 1, 2, 3].map((line) => `M-350 ${line * STEP}h700M${line * STEP}-350v700`).join("");

const dot =
  (name: string) =>
  ([x, y]: [number, number]) => <circle key={`${x} ${y}`} class={name} cx={x * STEP} cy={-y * STEP} r={22} />;

/** A piece on a scrap of board, with the points that it can reach. */
export function Sketch({ figure, entry }: { figure: Figure; entry: GuideEntry }) {
  const reach = Math.max(2, ...entry.steps.flat());
  const half = (reach + 0.5) * STEP;
  return (
    <svg class="guide-sketch" viewBox={`${-half} ${-half} ${2 * half} ${2 * half}`} aria-hidden="true">
      <path class="guide-lines" d={LINES} />
      {entry.steps.map(dot("guide-step"))}
      {entry.laterSteps.map(dot("guide-later-step"))}
      {entry.slides.map(([x, y]) => (
        <path
          key={`${x} ${y}`}
          class="guide-slide"
          d="M0 0V-220m-30 34 30-34 30 34"
          transform={`rotate(${(Math.atan2(x, y) * 180) / Math.PI})`}
        />
      ))}
      {entry.jumps && (
        <>
          <path class="guide-slide" d="M30-30q90-90 10-155" />
          <circle cy={-STEP} r={26} fill="#2d343b" />
          <circle class="guide-later-step" cy={-2 * STEP} r={34} />
          <circle cy={-2 * STEP} r={22} fill="#2d343b" />
        </>
      )}
      <g transform="scale(1.35)">
        <PieceArt figure={figure} />
      </g>
    </svg>
  );
}
