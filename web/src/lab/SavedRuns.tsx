import { call, type LabView, type RunSummary, useFetched } from "../api";
import { shortName } from "../games";
import { useGame } from "../games/loading";
import { gameName, language } from "../i18n";
import { switchTexts } from "../referee";
import { t } from "./phrases";

function Run({ run, current }: { run: RunSummary; current: boolean }) {
  const { start, nodes, network } = run.choices;
  const { isLoaded } = useGame(start.variant);
  const details = [
    t("progress", { played: run.played, total: run.total }),
    `${t("nodes")}: ${nodes.toLocaleString(language.value)}`,
    network && t("network"),
    start.fen,
  ];
  return (
    <a href={`/lab?${new URLSearchParams({ run: run.id })}`} aria-current={current}>
      <strong>
        {[isLoaded ? gameName(start.variant) : shortName(start.variant), ...switchTexts(start.rules)].join(" · ")}
      </strong>
      <span class="muted small numeric">{details.filter(Boolean).join(" · ")}</span>
    </a>
  );
}

/** Links to the runs in the data folder, once there is another than the one `shown`. */
export function SavedRuns({ shown }: { shown: LabView | null }) {
  const load = (signal: AbortSignal) => call("GET /lab/runs", { signal });
  const { value: runs = [] } = useFetched(load, [shown?.id]);
  if (runs.every(({ id }) => id === shown?.id)) return null;
  return (
    <nav class="card lab-saved" aria-label={t("savedRuns")}>
      <h2>{t("savedRuns")}</h2>
      {runs.map((run) => (
        <Run
          key={run.id}
          run={[shown, shown?.parent].find((fresh) => fresh?.id === run.id) ?? run}
          current={run.id === shown?.id}
        />
      ))}
    </nav>
  );
}
