import { effect } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { errorPlace, errorText, useFetched } from "../api";
import { usualVariant } from "../games";
import { type PageProps, replaceAddress } from "../shell";
import { EmptyState, LinkButton, Spinner } from "../ui";
import { Draft } from "./drafts/draft";
import { draftFor } from "./drafts/visit";
import { newBoardLink } from "./links";
import { t } from "./phrases";
import { takeArrival } from "./records/opening";
import { addressFor, originIn } from "./sources";
import { Workspace } from "./Workspace";

/** Browsers limit how often a page may rewrite its address. */
const SETTLE_MS = 350;

/** Ties the entry of the tab's history to the draft, and keeps its address in step. Returns the way to stop. */
function show({ key, study, discarded }: Draft): () => void {
  history.replaceState({ ...history.state, study: key }, "");
  discarded.value = false;
  return effect(() => {
    const address = addressFor(study);
    const timer = setTimeout(() => history.state?.study === key && replaceAddress(address), SETTLE_MS);
    return () => clearTimeout(timer);
  });
}

export function AnalysisPage(props: PageProps) {
  const [{ query, arrival }] = useState(() => ({ query: props.query, arrival: takeArrival() }));
  const { value: draft, error } = useFetched(
    () => (arrival ? Draft.begin(arrival.snapshot) : draftFor(query, history.state?.study)),
    [],
  );
  useLayoutEffect(() => draft && show(draft), [draft]);

  if (draft) return <Workspace {...{ draft, arrival }} review={query.has("review")} />;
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
        <p class="small">{errorPlace(error)}</p>
      </div>
      <LinkButton href={newBoardLink(usualVariant())}>{t("newBoard")}</LinkButton>
    </EmptyState>
  );
}
