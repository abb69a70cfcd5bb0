import { errorText } from "../api";
import { Button, Notice, useLasting, word } from "../ui";
import type { Bench } from "./bench";
import { showLine } from "./FileEditor";
import { definitionErrorText } from "./faults";
import { t } from "./phrases";

/** Whether the game can be played, and if not why. It stays in view and moves no control. */
export function Status({ bench }: { bench: Bench }) {
  const isSlow = useLasting(bench.isBehind.value);
  const { fault, fix } = bench.view.value ?? {};
  const failure = bench.failure.value;
  const isFine = !fault && failure === undefined && !isSlow;
  return (
    <div class="workshop-status" data-fine={isFine} data-testid="workshop-status">
      {failure !== undefined ? (
        <Notice tone="error">{errorText(failure)}</Notice>
      ) : isSlow ? (
        <Notice tone="warning">{word("waiting")}</Notice>
      ) : fault ? (
        <Notice tone="warning">
          {definitionErrorText(fault)}{" "}
          <span class="workshop-remedies">
            {fix && (
              <Button size="small" disabled={bench.isBehind.value} onClick={() => bench.edit(fix)}>
                {t("doThat")}
              </Button>
            )}
            <Button size="small" kind="quiet" onClick={() => showLine(fault.line)}>
              {t("showLine")}
            </Button>
          </span>
        </Notice>
      ) : (
        fault === null && <Notice tone="success">{t("playable")}</Notice>
      )}
    </div>
  );
}
