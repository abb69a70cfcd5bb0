import { useEffect, useState } from "preact/hooks";
import { host } from "#host";
import { download, errorText, type LabChoices, type LabView } from "../api";
import { gameOf } from "../games";
import { gameName, language } from "../i18n";
import { t as playing } from "../play/phrases";
import { switchTexts } from "../referee";
import { NeedsProgram, type PageProps } from "../shell";
import { Badge, Button, EmptyState, LinkButton, Notice, Progress, Spinner } from "../ui";
import { title } from "../workshop/title";
import { ChoicesForm, usualChoices } from "./ChoicesForm";
import { FigureCards } from "./FigureCards";
import { t } from "./phrases";
import { SavedRuns } from "./SavedRuns";
import { isRunning, useLab } from "./useLab";

/** On a phone the run is below the form, out of sight. */
function showRun() {
  requestAnimationFrame(() => document.querySelector(".lab-run")?.scrollIntoView({ block: "nearest" }));
}

export function LabPage(props: PageProps) {
  return (
    <div class="page">
      <header>
        <h1>{t("lab")}</h1>
        <p class="muted">
          {t("purpose")} {t("invent")} <a href="/workshop">{title("workshop")}</a>
        </p>
      </header>
      {host.native ? (
        <Lab {...props} />
      ) : (
        <NeedsProgram what="lab">
          <LinkButton icon="play" href="/">
            {playing("newGame")}
          </LinkButton>
        </NeedsProgram>
      )}
    </div>
  );
}

function Lab({ query }: PageProps) {
  const { view, error, busy, start, stop } = useLab(query.get("run"));
  const [wanted] = useState(query.get("variant"));
  const opened = query.has("run") && Boolean(view);
  useEffect(() => {
    if (opened) showRun();
  }, [opened]);
  const startAndShow = async (choices: LabChoices) => {
    await start(choices);
    showRun();
  };
  return (
    <>
      {error !== undefined && <Notice tone="error">{errorText(error)}</Notice>}
      {view === undefined ? (
        <Spinner />
      ) : (
        <div class="lab-layout">
          <ChoicesForm
            latest={wanted ? usualChoices(gameOf(wanted).variant) : view?.choices}
            disabled={busy}
            onStart={startAndShow}
          />
          <div class="stack">
            {view ? (
              <RunCard view={view} onStop={stop} />
            ) : (
              <EmptyState icon="lab" title={t("noRun")}>
                <p>{t("noRunPromise")}</p>
                <p>{t("noRunHint")}</p>
              </EmptyState>
            )}
            <SavedRuns shown={view} />
            {view && (
              <FigureCards variant={view.choices.start.variant} figures={view.figures} parent={view.parent?.figures} />
            )}
          </div>
        </div>
      )}
    </>
  );
}

const report = (runs: { run: string } | { all: true }) =>
  download("GET /lab/report", { query: { ...runs, language: language.value } });

function RunCard({ view, onStop }: { view: LabView; onStop: () => void }) {
  const { choices, parent } = view;
  const [running, failure] = [isRunning(view), view.failure ?? parent?.failure];
  const both = (count: (run: LabView) => number) => count(view) + (parent ? count(parent) : 0);
  const [played, total, games] = [
    both((run) => run.played),
    both((run) => run.total),
    both((run) => run.choices.games),
  ];
  const { variant, rules, fen } = choices.start;
  const state = running ? "running" : played < total ? "stopped" : "finished";
  return (
    <section class="card stack lab-run">
      <div class="row">
        <h2>{gameName(variant)}</h2>
        {parent && <Badge>{t("withParent", { game: gameName(gameOf(variant).file?.parent ?? "") })}</Badge>}
        {switchTexts(rules).map((text) => (
          <Badge key={text}>{text}</Badge>
        ))}
      </div>
      <Progress value={played / total} label={t(state)} />
      <p class="numeric" data-testid="lab-progress">
        {t(state)} · {t("progress", { played, total })}
        {total > games && <span class="muted"> {t("withDoubling", { count: total - games })}</span>}
      </p>
      {failure && <Notice tone="error">{errorText(failure)}</Notice>}
      <div class="row">
        {running && (
          <Button icon="pause" onClick={onStop}>
            {t("stop")}
          </Button>
        )}
        <LinkButton icon="play" href={`/?${new URLSearchParams({ variant, rules, ...(fen.trim() && { fen }) })}`}>
          {t("playThese")}
        </LinkButton>
        <Button icon="download" onClick={() => report({ run: view.id })}>
          {t("report")}
        </Button>
        <Button icon="download" onClick={() => report({ all: true })}>
          {t("compare")}
        </Button>
      </div>
      <p class="muted small">{t("savedIn", { folder: view.folder })}</p>
    </section>
  );
}
