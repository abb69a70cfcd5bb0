import { useEffect, useMemo, useState } from "preact/hooks";
import { errorText, type Step } from "../../api";
import type { LineView, StandingView } from "../../api/generated/analysis";
import { Diagram } from "../../board";
import { engineWord, useOwnEngines } from "../../engines";
import { language } from "../../i18n";
import { Button, IconButton, Switch } from "../../ui";
import { bound } from "../desk";
import { t } from "../phrases";
import type { Study } from "../study";
import { moverOf, moveText, numberText, scoreText } from "../text";
import { EnginesButton } from "./EnginesButton";
import { engineSettings, type LiveEngine } from "./live";

interface LineProps {
  study: Study;
  line: LineView;
  playable: boolean;
  onPreview: (step: Step | undefined) => void;
}

/** Chances this close to even favour nobody. */
const LEVEL = 0.02;

function sideAhead({ chances }: StandingView) {
  if (Math.abs(chances - 0.5) < LEVEL) return undefined;
  return chances > 0.5 ? "red" : "black";
}

/** The keyboard stops once on each line, at its first move. */
function Line({ study, line, playable, onPreview }: LineProps) {
  return (
    <li class="analysis-line" onPointerLeave={() => onPreview(undefined)}>
      <strong class="analysis-score" data-ahead={sideAhead(line.standing)}>
        {scoreText(line.standing)}
      </strong>
      <span>
        {line.steps.map((step, index) => (
          <button
            key={index}
            type="button"
            tabIndex={index === 0 ? 0 : -1}
            disabled={!playable}
            onPointerEnter={(event) => event.pointerType === "mouse" && onPreview(step)}
            onClick={() => {
              onPreview(undefined);
              study.follow(line.steps.slice(0, index + 1));
            }}
          >
            {(index === 0 || moverOf(step.board) === "red") && <span class="muted">{numberText(step.board)} </span>}
            {moveText(step, study.origin.variant)}
          </button>
        ))}
      </span>
    </li>
  );
}

function statusOf(engine: LiveEngine): string {
  const search = engine.search.value;
  if (!engineSettings.on.value) return t("engineOff");
  if (!engine.active.value) return t("enginePaused");
  if (faultOf(engine)) return "";
  const trouble = engine.troubleText(t("reconnecting"));
  if (trouble || !search) return trouble ?? t("thinking");
  const depth = t("depth", { depth: search.depth });
  const speed = search.nodesPerSecond.toLocaleString(language.value, { notation: "compact" });
  return search.done || search.nodesPerSecond === 0 ? depth : `${depth} · ${t("speed", { speed })}`;
}

/** What an engine of the user's has done wrong, which takes the place of its lines. */
function faultOf(engine: LiveEngine) {
  return engine.name.value ? engine.trouble.value?.error : undefined;
}

const nameOf = (engine: LiveEngine) => engine.name.value || engineWord("builtIn");

function Lines({
  engine,
  label,
  ...shared
}: Omit<LineProps, "line" | "playable"> & { engine: LiveEngine; label: string }) {
  const fault = faultOf(engine);
  if (fault) {
    return (
      <div class="analysis-fault" role="alert">
        <p>{errorText(fault)}</p>
        <IconButton size="small" icon="refresh" label={engineWord("retry")} onClick={engine.restart} />
      </div>
    );
  }
  return (
    <ol class="analysis-lines" aria-label={label} style={{ "--lines": engineSettings.lines.value }}>
      {engine.search.value?.lines.map((line, index) => (
        <Line key={index} {...shared} line={line} playable={!engine.threat.value} />
      ))}
    </ol>
  );
}

/** The engine's switch, its evaluation and its lines, and those of one that it is compared with. */
export function EngineBox({ study, engine }: { study: Study; engine: LiveEngine }) {
  const [preview, setPreview] = useState<{ key: string; step?: Step }>();
  const hasOwnEngines = useOwnEngines().length > 0;
  const rival = useMemo(() => engine.rival(), [engine]);
  useEffect(() => rival.run(), [rival]);
  const key = study.key.value;
  const search = engine.search.value;
  const threat = engine.threat.value;
  const running = engine.active.value;
  const standing = search?.lines[0]?.standing ?? study.node.value.standing;
  const previewed = running && preview?.key === key ? preview.step : undefined;
  const onPreview = (step?: Step) => setPreview({ key, step });
  const title = hasOwnEngines ? nameOf(engine) : t("engine");
  // Beside a third button, the word would leave no room for the engine's name.
  const deeper = hasOwnEngines ? (
    <IconButton icon="plus" label={t("deeper")} onClick={engine.goDeeper} />
  ) : (
    <Button size="small" icon="plus" onClick={engine.goDeeper}>
      {t("deeper")}
    </Button>
  );
  return (
    <section
      class="analysis-engine"
      aria-label={t("engine")}
      data-running={running && !search?.done}
      data-comparing={rival.active.value}
    >
      <header>
        <Switch label={t("engine")} hideLabel {...bound(engineSettings.on)} />
        {standing && <strong class="analysis-evaluation">{scoreText(standing)}</strong>}
        <div class="analysis-status">
          <span>{threat ? t("threat") : title}</span>
          <span class="muted numeric">{statusOf(engine)}</span>
        </div>
        {running && search?.done && !engine.deep.value && deeper}
        {hasOwnEngines && <EnginesButton variant={study.origin.variant} />}
        <IconButton
          icon="target"
          label={t("showThreat")}
          aria-pressed={threat}
          disabled={!running || study.node.value.board.check}
          onClick={engine.toggleThreat}
        />
      </header>
      {running && <Lines {...{ study, engine, onPreview }} label={t("engineLines")} />}
      {rival.active.value && (
        <>
          <p class="analysis-rival">
            <bdi>{nameOf(rival)}</bdi> <span class="muted numeric">{statusOf(rival)}</span>
          </p>
          <Lines {...{ study, onPreview }} engine={rival} label={nameOf(rival)} />
        </>
      )}
      {previewed && (
        <div class="analysis-preview">
          <Diagram
            {...study.origin}
            {...previewed.board}
            lastMove={previewed.move}
            orientation={study.orientation.value}
          />
        </div>
      )}
    </section>
  );
}
