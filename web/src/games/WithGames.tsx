import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { call, errorText, useFetched } from "../api";
import { phrases } from "../i18n";
import { Button, EmptyState, Spinner, useLasting } from "../ui";
import { allGames, setGames } from ".";

const t = phrases({
  again: ["Try again", "重试", "重試", "もう一度試す", "다시 시도", "Thử lại"],
});

function Loading({ onRetry }: { onRetry: () => void }) {
  const { error } = useFetched((signal) => call("GET /variants", { signal }).then(setGames), []);
  const isSlow = useLasting(true);
  if (error === undefined) return <div class="empty-state">{isSlow && <Spinner />}</div>;
  return (
    <EmptyState icon="warning" title={errorText(error)}>
      <Button onClick={onRetry}>{t("again")}</Button>
    </EmptyState>
  );
}

/** Shows its children once the host has described its games, which it is asked for only until it has. */
export function WithGames({ children }: { children: ComponentChildren }) {
  const [tries, setTries] = useState(0);
  return allGames().length > 0 ? children : <Loading key={tries} onRetry={() => setTries(tries + 1)} />;
}
