import type { Interval } from "../api";
import { t } from "./phrases";

/** Red's score as the games add up, inside its narrowing interval. */
export function ScoreChart({ curve, side }: { curve: Interval[]; side: string }) {
  const games = curve.at(-1)?.samples ?? 0;
  if (curve.length < 2) return null;
  const along = (end: "low" | "value" | "high") =>
    curve.map((point) => `${point.samples / games},${1 - (point[end] ?? 0)}`);
  return (
    <figure class="lab-chart small numeric">
      <figcaption>{t("settling", { side })}</figcaption>
      <div class="lab-chart-scale muted">
        <span>100%</span>
        <span>50%</span>
        <span>0%</span>
      </div>
      <svg viewBox="0 0 1 1" preserveAspectRatio="none" role="img" aria-label={t("settling", { side })}>
        <polygon points={[...along("high"), ...along("low").reverse()].join(" ")} />
        <line x2="1" y1="0.5" y2="0.5" />
        <polyline points={along("value").join(" ")} />
      </svg>
      <div class="lab-chart-games muted">
        <span>0</span>
        <span>{games}</span>
      </div>
    </figure>
  );
}
