import type { Attempt } from "../api/generated/learn";
import { Diagram } from "../board";
import { gameName } from "../i18n";

/** Where a piece may go in each of two games, side by side. */
export function Contrast({ attempt: { contrast, startFen } }: { attempt: Attempt }) {
  if (contrast.length === 0) return null;
  return (
    <div class="panel-section learn-contrast">
      {contrast.map(({ variant, points }) => (
        <figure key={variant}>
          <Diagram fen={startFen} variant={variant} marks={points.map((point) => ({ point, shape: "dot" }))} />
          <figcaption class="small">
            {gameName(variant)}
            <span class="visually-hidden">: {points.join(", ")}</span>
          </figcaption>
        </figure>
      ))}
    </div>
  );
}
