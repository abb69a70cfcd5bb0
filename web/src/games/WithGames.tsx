import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { ApiFailure, call, errorText, useFetched } from "../api";
import type { Variant } from "../types";
import { Button, EmptyState, LinkButton, Spinner, useLasting } from "../ui";
import { allGames, setGames, shortName } from ".";
import { useGame } from "./loading";
import { t } from "./phrases";

function Awaited({ error, onRetry }: { error: unknown; onRetry: () => void }) {
  const isSlow = useLasting(true);
  if (error === undefined) return <div class="empty-state">{isSlow && <Spinner />}</div>;
  return (
    <EmptyState icon="warning" title={errorText(error)}>
      <Button onClick={onRetry}>{t("again")}</Button>
    </EmptyState>
  );
}

function Loading({ onRetry }: { onRetry: () => void }) {
  const { error } = useFetched((signal) => call("GET /variants", { signal }).then(setGames), []);
  return <Awaited {...{ error, onRetry }} />;
}

/** Shows its children once the host has described its built-in games, which it is asked for only until it has. */
export function WithGames({ children }: { children: ComponentChildren }) {
  const [tries, setTries] = useState(0);
  return allGames().length > 0 ? children : <Loading key={tries} onRetry={() => setTries(tries + 1)} />;
}

/** Shows its children once `gameOf` knows this game. A plain name that is no game's is left for them to deal with. */
export function WithGame({ variant, children }: { variant: Variant | null; children: ComponentChildren }) {
  const [tries, setTries] = useState(0);
  const { isLoaded, error } = useGame(variant, tries);
  const isUnknown = error instanceof ApiFailure && error.code === "not-found";
  if (isLoaded || !variant || (isUnknown && shortName(variant) === variant)) return children;
  if (!isUnknown) return <Awaited error={error} onRetry={() => setTries(tries + 1)} />;
  return (
    <EmptyState icon="warning" title={t("damaged")}>
      <LinkButton href="/">{t("home")}</LinkButton>
    </EmptyState>
  );
}
