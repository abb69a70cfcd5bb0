import type { PositionAnswer } from "../api/generated/analysis";
import { Veil } from "../practice/Veil";
import { type CycleReplay, Ruling } from "../referee";
import { Waiting } from "../ui";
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
  const waiting = (!position || study.pendingMove.value) && <Waiting key={study.key.value} />;
  if (retry.active.value) {
    return (
      <>
        {waiting}
        <RetryCard {...{ study, retry }} />
      </>
    );
  }
  return (
    <>
      {!reviewer.progress.value?.delay && waiting}
      <ReviewStatus reviewer={reviewer} />
      {study.veiled.value && <Veil desk={desk} />}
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
