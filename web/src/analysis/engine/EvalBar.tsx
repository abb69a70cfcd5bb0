import { useRef } from "preact/hooks";
import type { GameResult } from "../../api";
import { t } from "../phrases";
import type { Study } from "../study";
import { percent } from "../text";
import type { LiveEngine } from "./live";

const RESULT_CHANCES: Record<GameResult, number> = { "1-0": 1, "0-1": 0, "1/2-1/2": 0.5 };

/** Red's share of the winning chances, growing from Red's end of the board. */
export function EvalBar({ study, engine, result }: { study: Study; engine: LiveEngine; result?: GameResult }) {
  const standing = engine.lines.value[0]?.standing ?? study.node.value.standing;
  const known = result ? RESULT_CHANCES[result] : standing?.chances;
  // Between two searches the bar stays where it was instead of jumping to the middle.
  const last = useRef(0.5);
  last.current = known ?? last.current;
  const label = t("chances", { side: study.sideName("red") });
  return (
    // biome-ignore lint/a11y/useSemanticElements: a <meter> can be neither upright nor animated in every browser
    <div
      class="analysis-bar"
      role="meter"
      aria-label={label}
      aria-valuemin={0}
      aria-valuemax={100}
      aria-valuenow={Math.round(last.current * 100)}
      title={`${label}: ${percent(last.current)}`}
      data-orientation={study.orientation.value}
      data-idle={known === undefined && !engine.active.value}
    >
      <div style={{ scale: `1 ${last.current}` }} />
    </div>
  );
}
