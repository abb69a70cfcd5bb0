import { useState } from "preact/hooks";
import type { PositionAnswer } from "../api/generated/analysis";
import { type CycleReplay, Ruling } from "../referee";
import { IconButton, Notice, Tabs, word } from "../ui";
import { type Desk, showReview, type TabName } from "./desk";
import { EngineBox } from "./engine/EngineBox";
import { MoveList } from "./moves/MoveList";
import { Fork, MoveTools } from "./moves/MoveTools";
import { t } from "./phrases";
import { t as records } from "./records/phrases";
import { Graph } from "./review/Graph";
import { RetryCard } from "./review/RetryCard";
import { ReviewTab } from "./review/ReviewTab";
import { moveText } from "./text";

const TABS: readonly TabName[] = ["moves", "review"];
const MOST_PROBLEMS_SHOWN = 3;

function Problems({ problems }: { problems: readonly string[] }) {
  const [dismissed, setDismissed] = useState(false);
  if (dismissed || problems.length === 0) return null;
  return (
    <div class="analysis-problems">
      <Notice tone="warning">
        {records("problems")}
        {problems.slice(0, MOST_PROBLEMS_SHOWN).map((problem) => (
          <p key={problem} class="muted small" lang="en">
            {problem}
          </p>
        ))}
      </Notice>
      <IconButton size="small" icon="close" label={word("close")} onClick={() => setDismissed(true)} />
    </div>
  );
}

export function Panel({ desk, position, replay }: { desk: Desk; position?: PositionAnswer; replay: CycleReplay }) {
  const { study, engine, reviewer, retry, tab } = desk;
  const { variant } = study.origin;
  const explanation = position?.explanation;
  if (retry.active.value) return <RetryCard {...{ study, retry }} />;
  const choose = (name: TabName) => {
    tab.value = name;
    if (name === "review") showReview(desk);
  };
  return (
    <>
      <Problems problems={desk.arrival?.problems ?? []} />
      {explanation ? (
        <div class="analysis-ruling">
          <Ruling
            {...{ explanation, variant }}
            step={replay.step}
            onStep={replay.setStep}
            onReplay={replay.play}
            textOf={({ index }) => moveText(study.path.value[index]?.step, variant)}
          />
        </div>
      ) : (
        <EngineBox {...{ study, engine }} />
      )}
      <Tabs
        label={t("moves")}
        tabs={TABS.map((value) => ({ value, label: t(value) }))}
        value={tab.value}
        onChange={choose}
      >
        {tab.value === "moves" && (
          <>
            <MoveList study={study} />
            <Fork study={study} />
            <MoveTools study={study} commenting={desk.commenting} />
          </>
        )}
        {tab.value === "review" && <ReviewTab {...{ study, reviewer, retry }} />}
      </Tabs>
      <Graph {...{ study, reviewer }} />
    </>
  );
}
