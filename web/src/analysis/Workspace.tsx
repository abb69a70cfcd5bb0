import { computed, signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { Tables } from "../endings/tables";
import { useCycleReplay } from "../referee";
import { GameLayout, useShortcuts } from "../ui";
import { Controls, TitleBar } from "./bars";
import { Dialogs } from "./Dialogs";
import type { Desk, DialogName, TabName } from "./desk";
import type { Draft } from "./drafts/draft";
import { PenTools } from "./drawing/PenTools";
import { EvalBar } from "./engine/EvalBar";
import { LiveEngine } from "./engine/live";
import { Panel } from "./Panel";
import { DropTarget } from "./records/DropTarget";
import type { Arrival } from "./records/opening";
import { Retry } from "./review/retry";
import { Reviewer } from "./review/reviewer";
import { Status } from "./Status";
import { StudyBoard } from "./StudyBoard";
import { ObstacleDialog } from "./saving/ObstacleDialog";
import { Saver } from "./saving/saver";
import { shortcutsOf } from "./shortcuts";
import { usePosition } from "./usePosition";

/** The shortcuts that give no solution away. */
const DISCREET_KEYS = ["ArrowLeft", "Home", "f", "z", "w", "o", "s", "?"];

interface Props {
  draft: Draft;
  arrival?: Arrival;
  /** Whether to review the game at once. */
  review: boolean;
}

function deskFor({ draft, arrival, review }: Props): Desk {
  const { study } = draft;
  const [reviewer, retry] = [new Reviewer(study), new Retry(study)];
  const isEngineNeededElsewhere = computed(() => reviewer.running.value || retry.active.value || study.veiled.value);
  return {
    study,
    draft,
    saver: new Saver(study),
    arrival,
    reviewer,
    retry,
    engine: new LiveEngine(study, isEngineNeededElsewhere),
    tables: new Tables(study),
    tab: signal<TabName>(review ? "review" : "moves"),
    dialog: signal<DialogName | undefined>(arrival?.choosing ? "games" : undefined),
    commenting: signal(false),
    hovered: signal<string | undefined>(undefined),
  };
}

export function Workspace(props: Props) {
  const { study } = props.draft;
  const desk = useMemo(() => deskFor(props), [study]);
  const { engine, reviewer, retry, tables } = desk;
  const position = usePosition(study);
  const replay = useCycleReplay(position?.explanation);

  useEffect(() => engine.run(), [engine]);
  useEffect(() => tables.run(), [tables]);
  useEffect(() => {
    if (position) tables.apply.value = position.thin;
  }, [tables, position]);
  useEffect(() => {
    if (props.review && reviewer.isOutdated.peek()) reviewer.start();
    return reviewer.abandon;
  }, [reviewer]);
  const usable = shortcutsOf(desk).filter(({ key }) => !study.veiled.value || DISCREET_KEYS.includes(key));
  const keys = Object.fromEntries(usable.map(({ key, act }) => [key, act]));
  useShortcuts(retry.active.value ? { f: study.flip, Escape: retry.stop } : keys);

  return (
    <div class="analysis">
      <GameLayout
        top={<TitleBar desk={desk} />}
        gauge={<EvalBar {...{ study, engine }} result={position?.explanation?.outcome.result} />}
        board={<StudyBoard {...{ desk, position, replay }} />}
        status={<Status {...{ desk, position, replay }} />}
        controls={
          <>
            {!retry.active.value && <PenTools study={study} />}
            <Controls {...{ desk, position }} />
          </>
        }
      >
        <Panel {...{ desk, position }} />
      </GameLayout>
      <Dialogs desk={desk} />
      <ObstacleDialog study={study} saver={desk.saver} />
      <DropTarget origin={study.origin} />
    </div>
  );
}
