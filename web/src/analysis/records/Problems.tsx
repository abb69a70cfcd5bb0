import { useState } from "preact/hooks";
import type { ProblemView } from "../../api/generated/analysis";
import { illegalText } from "../../referee";
import type { Variant } from "../../types";
import { IconButton, Notice, word } from "../../ui";
import { t } from "./phrases";

function problemText({ game, ply, inVariation, line, cause, illegal }: ProblemView, variant: Variant): string {
  const place = [
    t("gameNumber", { number: game }),
    ply && t(inVariation ? "variationPly" : "ply", { ply }),
    line && t("line", { line }),
  ];
  return `${place.filter(Boolean).join(" · ")}: ${illegal ? `${illegal[0]} – ${illegalText(illegal[1], variant)}` : cause}`;
}

/** What could not be read of the record on the board. */
export function Problems({ problems, variant }: { problems: readonly ProblemView[]; variant: Variant }) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed || problems.length === 0) return null;
  return (
    <div class="analysis-problems">
      <Notice tone="warning">
        <details>
          <summary>{t("problems")}</summary>
          <ul class="muted small">
            {problems.map((problem, index) => (
              <li key={index}>{problemText(problem, variant)}</li>
            ))}
          </ul>
        </details>
      </Notice>
      <IconButton size="small" icon="close" label={word("close")} onClick={() => setDismissed(true)} />
    </div>
  );
}
