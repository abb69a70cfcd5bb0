import type { PositionAnswer } from "../api/generated/analysis";
import { type CycleReplay, Ruling } from "../referee";
import type { Desk } from "./desk";
import { Resumed } from "./drafts/Resumed";
import { Problems } from "./records/Problems";
import { RetryCard } from "./review/RetryCard";
import { ReviewStatus } from "./review/ReviewStatus";
import { moveText } from "./text";

/** Whatever needs the user's attention, which the layout keeps in view. */
export function Status({ desk, position, replay }: { desk: Desk; position?: PositionAnswer; replay: CycleReplay }) {
  const { study, draft, reviewer, retry, arrival } = desk;
  const { variant } = study.origin;
  const explanation = position?.explanation;
  if (retry.active.value) return <RetryCard {...{ study, retry }} />;
  return (
    <>
      <ReviewStatus reviewer={reviewer} />
      <Resumed draft={draft} />
      <Problems problems={arrival?.problems ?? []} />
      {explanation && (
        <div class="analysis-ruling">
          <Ruling
            explanation={explanation}
            step={replay.step}
            onStep={replay.setStep}
            onReplay={replay.play}
            textOf={({ index }) => moveText(study.path.value[index]?.step, variant)}
          />
        </div>
      )}
    </>
  );
}
