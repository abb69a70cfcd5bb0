import { useState } from "preact/hooks";
import { gameOf } from "../../games";
import { term } from "../../i18n";
import { t as practice } from "../../practice/names";
import { PractiseDialog } from "../../practice/PractiseDialog";
import { SIDES, type Side } from "../../types";
import { Button, Notice, SideDot } from "../../ui";
import { shownName } from "../records/played";
import type { Study } from "../study";
import {
  chancesOf,
  glyphsOf,
  MOVE_GLYPHS,
  moverOf,
  moveText,
  numberedMove,
  percent,
  VERDICT_NAGS,
  VERDICTS,
} from "../text";
import { nodeAt, type TreeNode } from "../tree";
import { t } from "./phrases";
import { faultsToRetry, type Retry } from "./retry";
import type { Reviewer } from "./reviewer";

interface Props {
  study: Study;
  reviewer: Reviewer;
  retry: Retry;
}

function SideSummary({ study, retry, side, line }: Props & { side: Side; line: readonly TreeNode[] }) {
  const accuracy = study.content.value.review?.accuracy[side];
  const [isKeeping, setKeeping] = useState(false);
  const toRetry = faultsToRetry(line, side);
  const name = shownName(study, side) || study.sideName(side);
  return (
    <section class="review-side" aria-label={study.sideName(side)}>
      <h3 title={name}>
        <SideDot side={side} />
        <bdi>{name}</bdi>
      </h3>
      <p class="review-accuracy">
        <strong>{typeof accuracy === "number" ? percent(accuracy / 100) : "–"}</strong> {t("accuracy")}
      </p>
      {VERDICTS.map((verdict) => {
        const isOfKind = (node: TreeNode) => node.fault?.verdict === verdict && moverOf(node.board) === side;
        const faults = line.filter(isOfKind);
        const afterCursor = line.slice(study.path.value.length).find(isOfKind);
        return (
          <button
            key={verdict}
            type="button"
            class="review-count"
            data-verdict={verdict}
            disabled={faults.length === 0}
            onClick={() => study.goTo((afterCursor ?? faults[0])?.id)}
          >
            <span aria-hidden="true">{MOVE_GLYPHS.get(VERDICT_NAGS[verdict])}</span>
            <span>{term(verdict)}</span> <strong>{faults.length}</strong>
          </button>
        );
      })}
      <Button
        size="small"
        icon="refresh"
        kind={side === study.orientation.value ? "primary" : "plain"}
        disabled={toRetry.length === 0}
        onClick={() => retry.start(toRetry)}
      >
        {t("tryAgain")}
      </Button>
      {!gameOf(study.origin.variant).file && (
        <Button size="small" kind="quiet" disabled={toRetry.length === 0} onClick={() => setKeeping(true)}>
          {practice("practiseLater")}
        </Button>
      )}
      {isKeeping && (
        <PractiseDialog study={study} recipe={{ kind: "mistakes", side }} onClose={() => setKeeping(false)} />
      )}
    </section>
  );
}

function FaultRow({ study, node }: { study: Study; node: TreeNode }) {
  const { variant } = study.origin;
  const side = moverOf(node.board);
  const chances = [nodeAt(study.tree.value, node.parent), node].map(
    ({ standing }) => standing && percent(chancesOf(standing, side)),
  );
  return (
    <li>
      <button type="button" aria-current={node.id === study.cursor.value} onClick={() => study.goTo(node.id)}>
        <SideDot side={side} />
        <strong data-verdict={node.fault?.verdict}>{numberedMove(node, variant) + glyphsOf(node)}</strong>
        <span>{t("better", { move: moveText(node.fault?.better, variant) })}</span>
        <span class="muted numeric">{chances.join(" → ")}</span>
      </button>
    </li>
  );
}

export function ReviewTab(props: Props) {
  const { study, reviewer } = props;
  const running = reviewer.running.value;
  const line = reviewer.line.value;
  const hasMoves = study.mainLine.value.length > 0;

  if (!line || running) {
    return (
      <div class="panel-scroll review-invitation">
        <p class="muted">{t(hasMoves ? "invitation" : "needsMoves")}</p>
        <Button kind="primary" icon="analysis" disabled={!hasMoves || running} onClick={() => reviewer.start()}>
          {t("startReview")}
        </Button>
      </div>
    );
  }
  const faults = line.filter((node) => node.fault);
  return (
    <div class="panel-scroll review-report">
      {reviewer.isOutdated.value && (
        <Notice tone="warning">
          {t("outdated")}{" "}
          <Button size="small" onClick={() => reviewer.start()}>
            {t("startReview")}
          </Button>
        </Notice>
      )}
      <div class="review-sides">
        {SIDES.map((side) => (
          <SideSummary key={side} {...props} {...{ side, line }} />
        ))}
      </div>
      {faults.length > 0 ? (
        <ol class="review-faults" aria-label={t("turningPoints")}>
          {faults.map((node) => (
            <FaultRow key={node.id} {...{ study, node }} />
          ))}
        </ol>
      ) : (
        <p class="analysis-hint">{t("flawless")}</p>
      )}
      {!study.content.value.review?.deep && (
        <Button kind="quiet" size="small" icon="search" onClick={() => reviewer.start(true)}>
          {t("reviewDeeper")}
        </Button>
      )}
    </div>
  );
}
