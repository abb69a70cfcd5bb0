import type { CycleMove, Explanation } from "../api";
import { Badge, Button, SideDot } from "../ui";
import { t } from "./ruling-phrases";
import { conductText, detailsText, reasonText, resultText } from "./rulings";
import { cycleMoves } from "./useCycleReplay";

const TONES = { check: "error", "mate-threat": "error", chase: "warning", idle: undefined } as const;

interface RulingProps {
  explanation: Explanation;
  /** From `useCycleReplay`, as are `onStep` and `onReplay`. */
  step?: number;
  onStep?: (step: number) => void;
  onReplay?: () => void;
  /** A move in the user's notation. */
  textOf?: (move: CycleMove) => string | undefined;
}

/** How a game ended and why; after a repetition, what each of its moves did. */
export function Ruling({ explanation, step, onStep, onReplay, textOf }: RulingProps) {
  const { outcome, variant } = explanation;
  const details = detailsText(explanation);
  const moves = cycleMoves(explanation);
  return (
    <div class="ruling" data-reason={outcome.reason}>
      <div role="status">
        <h2>
          {resultText(outcome, variant)}
          <span class="ruling-score">{outcome.result.replaceAll("1/2", "½").replace("-", "–")}</span>
        </h2>
        <p>{reasonText(outcome, variant)}</p>
      </div>
      {details && <p class="muted small">{details}</p>}
      {moves.length > 0 && (
        <>
          <div class="ruling-cycle-head">
            <h3>{t("cycle")}</h3>
            {onReplay && (
              <Button kind="quiet" size="small" icon="play" onClick={onReplay}>
                {t("replay")}
              </Button>
            )}
          </div>
          <ol class="ruling-cycle">
            {moves.map((move, index) => (
              <li key={move.index}>
                <button type="button" aria-current={index === step} onClick={() => onStep?.(index)}>
                  <SideDot side={move.side} />
                  <b>{textOf?.(move) ?? move.move}</b>
                  <Badge tone={TONES[move.conduct.kind]}>{t(move.conduct.kind)}</Badge>
                  <span class="muted small">{conductText(move.conduct, variant)}</span>
                </button>
              </li>
            ))}
          </ol>
        </>
      )}
    </div>
  );
}
