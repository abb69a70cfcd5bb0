import { effect } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { ApiFailure, errorText, useFetched } from "../api";
import { type PageProps, replaceAddress } from "../shell";
import { EmptyState, LinkButton, Spinner } from "../ui";
import { draftKey, loadDraft, saveDraft } from "./drafts";
import { t } from "./phrases";
import { takeArrival } from "./records/opening";
import { addressFor, originIn, snapshotFor } from "./sources";
import { Study } from "./study";
import { Workspace } from "./Workspace";

/** Browsers limit how often a page may rewrite its address. */
const SETTLE_MS = 350;

/** Keeps the draft and the address in step with the study. Returns the way to stop. */
function keep(study: Study, key: string, query: URLSearchParams): () => void {
  const stored = study.tree.peek();
  const save = () => saveDraft(key, study.snapshot());
  const stopWatching = effect(() => {
    study.snapshot();
    const timer = setTimeout(() => {
      save();
      if (history.state?.study === key) replaceAddress(addressFor(study, query, stored));
    }, SETTLE_MS);
    return () => clearTimeout(timer);
  });
  addEventListener("pagehide", save);
  return () => {
    stopWatching();
    removeEventListener("pagehide", save);
    save();
  };
}

export function AnalysisPage(props: PageProps) {
  const [{ query, key, arrival }] = useState(() => ({ query: props.query, key: draftKey(), arrival: takeArrival() }));
  const { value: study, error } = useFetched(
    async () => new Study(arrival?.snapshot ?? loadDraft(key) ?? (await snapshotFor(query))),
    [],
  );
  useEffect(() => study && keep(study, key, query), [study]);

  if (study) return <Workspace {...{ study, arrival }} review={query.has("review")} />;
  if (!error) {
    return (
      <div class="empty-state">
        <Spinner />
      </div>
    );
  }
  return (
    <EmptyState icon="warning" title={t("cannotOpen")}>
      <div role="alert">
        <p>{errorText(error, originIn(query).variant)}</p>
        {error instanceof ApiFailure && error.illegal && <p class="small">{error.message}</p>}
      </div>
      <LinkButton href="/analysis">{t("newBoard")}</LinkButton>
    </EmptyState>
  );
}
