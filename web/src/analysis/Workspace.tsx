import { computed, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { useCycleReplay } from "../referee";
import { GameLayout, useShortcuts } from "../ui";
import { Controls, TitleBar } from "./bars";
import { Dialogs } from "./Dialogs";
import type { Desk, DialogName, TabName } from "./desk";
import { EvalBar } from "./engine/EvalBar";
import { LiveEngine } from "./engine/live";
import { Panel } from "./Panel";
import { DropTarget } from "./records/DropTarget";
import type { Arrival } from "./records/opening";
import { Retry } from "./review/retry";
import { Reviewer } from "./review/reviewer";
import { StudyBoard } from "./StudyBoard";
import { shortcutsOf } from "./shortcuts";
import type { Study } from "./study";
import { usePosition } from "./usePosition";

interface Props {
  study: Study;
  arrival?: Arrival;
  /** Whether to review the game at once. */
  review: boolean;
}

function deskFor({ study, arrival, review }: Props): Desk {
  const [reviewer, retry] = [new Reviewer(study), new Retry(study)];
  const isEngineNeededElsewhere = computed(() => reviewer.running.value || retry.active.value);
  return {
    study,
    arrival,
    reviewer,
    retry,
    engine: new LiveEngine(study, isEngineNeededElsewhere),
    tab: signal<TabName>(review ? "review" : "moves"),
    dialog: signal<DialogName | undefined>(arrival?.choosing ? "games" : undefined),
    commenting: signal(false),
    hovered: signal<string | undefined>(undefined),
  };
}

export function Workspace(props: Props) {
  const { study } = props;
  const desk = useMemo(() => deskFor(props), [study]);
  const { engine, reviewer, retry } = desk;
  const position = usePosition(study);
  const replay = useCycleReplay(position?.explanation);

  useEffect(() => engine.run(), [engine]);
  useEffect(() => {
    if (props.review && !reviewer.line.peek()) reviewer.start();
    return reviewer.stop;
  }, [reviewer]);
  const keys = Object.fromEntries(shortcutsOf(desk).map(({ key, act }) => [key, act]));
  useShortcuts(retry.active.value ? { f: study.flip, Escape: retry.stop } : keys);

  return (
    <div class="analysis">
      <GameLayout
        top={<TitleBar desk={desk} />}
        gauge={<EvalBar {...{ study, engine }} result={position?.explanation?.outcome.result} />}
        board={<StudyBoard {...{ desk, position, replay }} />}
        controls={<Controls {...{ desk, position }} />}
      >
        <Panel {...{ desk, position, replay }} />
      </GameLayout>
      <Dialogs desk={desk} />
      <DropTarget origin={study.origin} />
    </div>
  );
}
