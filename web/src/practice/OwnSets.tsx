import { useState } from "preact/hooks";
import { call, errorText, type SetSummary, useFetched } from "../api";
import { t as learning } from "../learn/phrases";
import { isGuest } from "../shell";
import type { Variant } from "../types";
import { Button, LinkButton, Notice, Progress } from "../ui";
import { problemAddress, setAddress } from "./addresses";
import { t as names } from "./names";
import { t } from "./phrases";
import { FilesDialog } from "./sources";
import { useMinute } from "./useMinute";
import "./practice.css";

export function SetProgress({ set: { solved, total, due } }: { set: SetSummary }) {
  const label = learning("doneOf", { done: solved, total });
  return (
    <>
      <div aria-hidden="true">
        <Progress value={solved / total} label={label} />
      </div>
      <p class="muted small">{due > 0 ? `${label} · ${t("dueCount", { count: due })}` : label}</p>
    </>
  );
}

function Section({ variant }: { variant: Variant }) {
  const [isAdding, setAdding] = useState(false);
  const { value, error } = useFetched((signal) => call("GET /practice/sets", { signal }), [useMinute(), isAdding]);
  const { sets = [], firstDue } = value ?? {};
  return (
    <section class="stack practice-sets" data-in-use={sets.length > 0}>
      <h2>{names("sets")}</h2>
      {error !== undefined && <Notice tone="error">{errorText(error)}</Notice>}
      {value && sets.length === 0 && <p class="muted small">{t("intro")}</p>}
      <div class="row">
        {firstDue && (
          <LinkButton kind="primary" icon="refresh" href={problemAddress(firstDue, true)}>
            {t("repeat", { count: sets.reduce((sum, { due }) => sum + due, 0) })}
          </LinkButton>
        )}
        <Button icon="plus" onClick={() => setAdding(true)}>
          {t("addSet")}
        </Button>
      </div>
      <div class="practice-cards">
        {sets.map((set) => (
          <a key={set.id} class="card learn-card" href={setAddress(set.id)}>
            <div class="learn-caption" data-complete={set.solved === set.total}>
              <h3>
                <bdi>{set.name || t("untitled")}</bdi>
              </h3>
              <SetProgress set={set} />
            </div>
          </a>
        ))}
      </div>
      {isAdding && <FilesDialog variant={variant} onClose={() => setAdding(false)} />}
    </section>
  );
}

/** The Learn page's list of the user's sets. Guests have none. */
export function OwnSets(props: { variant: Variant }) {
  return isGuest.value ? null : <Section {...props} />;
}
