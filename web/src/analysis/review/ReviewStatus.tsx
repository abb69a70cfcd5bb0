import { errorText } from "../../api";
import { term } from "../../i18n";
import { Button, Notice, Progress, word } from "../../ui";
import { ActionNotice } from "../ActionNotice";
import { t } from "./phrases";
import type { Reviewer } from "./reviewer";

/** How far the review has come, what holds it up, or why it came to nothing. */
export function ReviewStatus({ reviewer }: { reviewer: Reviewer }) {
  const [progress, failure] = [reviewer.progress.value, reviewer.failure.value];
  if (failure) {
    return (
      <ActionNotice
        tone="warning"
        text={failure.error ? errorText(failure.error) : t("discarded")}
        onClose={reviewer.stop}
      >
        <Button size="small" onClick={() => reviewer.start(failure.deep)}>
          {t("startAgain")}
        </Button>
      </ActionNotice>
    );
  }
  if (!progress) return null;
  const { done, count, delay, engine } = progress;
  return (
    <>
      <div class="review-progress">
        <p class="numeric small">{[engine, t("reviewing", { done, count })].filter(Boolean).join(" · ")}</p>
        <Button size="small" onClick={reviewer.stop}>
          {word("cancel")}
        </Button>
        <Progress value={done / count} label={term("review")} />
      </div>
      {delay && <Notice tone={delay === "queued" ? "info" : "warning"}>{t(delay)}</Notice>}
    </>
  );
}
