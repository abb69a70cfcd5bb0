import { useEffect, useRef } from "preact/hooks";
import { Button, Icon, IconButton, type IconName, Progress, Spinner, type Tone, word } from "../../ui";
import type { Study } from "../study";
import { glyphsOf, moverOf, moveText, numberedMove } from "../text";
import type { TreeNode } from "../tree";
import { t } from "./phrases";
import type { Phase, Retry } from "./retry";

interface Message {
  icon?: IconName;
  tone?: Tone;
  title: string;
  text: string;
}

function messageOf(study: Study, played: TreeNode, phase: Phase): Message {
  const { variant } = study.origin;
  const best = moveText(played.fault?.better, variant);
  switch (phase.name) {
    case "seeking": {
      const text = t("findBetter", { side: study.sideName(moverOf(played.board)) });
      if (phase.failed) {
        return { icon: "close", tone: "error", title: t("notGood", { move: moveText(phase.failed, variant) }), text };
      }
      return { icon: "hint", title: t("wasPlayed", { move: numberedMove(played, variant) + glyphsOf(played) }), text };
    }
    case "judging":
      return { title: t("judging"), text: moveText(phase.attempt, variant) };
    case "solved": {
      const isBest = phase.attempt.move === played.fault?.better.move;
      return {
        icon: "check",
        tone: "success",
        title: t("goodMove"),
        text: isBest ? t("isBest") : t("best", { move: best }),
      };
    }
    case "shown":
      return { icon: "eye", title: t("solution"), text: t("best", { move: best }) };
  }
}

export function RetryCard({ study, retry }: { study: Study; retry: Retry }) {
  const card = useRef<HTMLElement>(null);
  const drill = retry.drill.value;
  const played = retry.fault.value;
  const isOpen = Boolean(played) && (drill?.phase.name === "seeking" || drill?.phase.name === "judging");
  // The button that had the focus is gone with each change, and the keyboard must not lose its place.
  useEffect(() => {
    const target = card.current?.querySelector<HTMLElement>('[data-kind="primary"]') ?? card.current;
    target?.focus({ preventScroll: true });
  }, [isOpen, played]);
  if (!drill) return null;

  const count = drill.faults.length;
  const message: Message = played
    ? messageOf(study, played, drill.phase)
    : { icon: "flag", tone: "success", title: t("allDone"), text: t("solvedCount", { solved: drill.solved, count }) };
  return (
    <section ref={card} class="review-retry" aria-label={t("tryAgain")} tabIndex={-1}>
      <header>
        <h2>{t("tryAgain")}</h2>
        <span class="muted numeric">{`${Math.min(drill.index + 1, count)} / ${count}`}</span>
        <IconButton icon="close" label={word("close")} onClick={retry.stop} />
      </header>
      <Progress value={drill.index / count} label={t("tryAgain")} />
      <div class="review-message" role="status" data-tone={message.tone ?? "info"}>
        <span>{message.icon ? <Icon name={message.icon} /> : <Spinner />}</span>
        <strong>{message.title}</strong>
        <p class="muted">{message.text}</p>
      </div>
      <div class="toolbar">
        {isOpen && <Button onClick={retry.showSolution}>{t("showSolution")}</Button>}
        {isOpen && <Button onClick={retry.next}>{t("skip")}</Button>}
        {!isOpen && (
          <Button kind="primary" onClick={played ? retry.next : retry.stop}>
            {played ? t("next") : t("backToReview")}
          </Button>
        )}
      </div>
    </section>
  );
}
