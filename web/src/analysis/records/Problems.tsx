import { useState } from "preact/hooks";
import { type ProblemView, problemText } from "../../api";
import { IconButton, Notice, word } from "../../ui";
import { t } from "./phrases";

/** What could not be read of the record on the board. */
export function Problems({ problems }: { problems: readonly ProblemView[] }) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed || problems.length === 0) return null;
  return (
    <div class="analysis-problems">
      <Notice tone="warning">
        <details>
          <summary>{t("problems")}</summary>
          <ul class="muted small">
            {problems.map((problem, index) => (
              <li key={index}>{problemText(problem)}</li>
            ))}
          </ul>
        </details>
      </Notice>
      <IconButton size="small" icon="close" label={word("close")} onClick={() => setDismissed(true)} />
    </div>
  );
}
