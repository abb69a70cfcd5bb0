import type { Arrow } from "../../board";
import type { Study } from "../study";
import { chancesOf } from "../text";
import { engineSettings, type LiveEngine } from "./live";

/** A line that gives away this much more than the best gets no arrow. */
const WORST_SHOWN = 0.12;

/** The engine's choices, each the thinner the worse it is. */
export function engineArrows(study: Study, engine: LiveEngine): Arrow[] {
  const [best, ...others] = engine.lines.value;
  const move = best?.steps[0]?.move;
  if (!best || !move || !engineSettings.arrows.value) return [];
  const { turn } = study.node.value.board;
  const lesser = others.flatMap(({ standing, steps: [first] }): Arrow[] => {
    const loss = chancesOf(best.standing, turn) - chancesOf(standing, turn);
    if (!first || loss > WORST_SHOWN) return [];
    return [{ move: first.move, brush: "blue", weight: 0.5 - (0.4 * Math.max(0, loss)) / WORST_SHOWN }];
  });
  return [...lesser, { move, brush: "blue" }];
}
