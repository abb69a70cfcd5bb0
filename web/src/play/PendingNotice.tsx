import { useEffect, useRef } from "preact/hooks";
import type { Action, Offer } from "../api";
import { term } from "../i18n";
import { Button, Notice, toast, useLasting, word } from "../ui";
import type { Pending } from "./outbox";
import { t } from "./phrases";

export function offerName(offer: Offer): string {
  return term(({ draw: "draw", "take-back": "takeBack", rematch: "rematch" } as const)[offer]);
}

function actionName(action: Action): string | undefined {
  switch (action.type) {
    case "move":
      return t("yourMove");
    case "arrange":
      return t(action.formation);
    case "resign":
    case "hint":
      return term(action.type);
    case "offer":
      return offerName(action.offer);
    case "accept":
    case "decline":
    case "withdraw":
      return t(action.type);
    case "pause":
      return t(action.paused ? "pause" : "resume");
    default:
      return undefined;
  }
}

const namesOf = (pending: readonly Pending[]) => pending.map(({ action }) => actionName(action)).join(" · ");

/** Actions that were never sent go with the page, which therefore does not go without a word. */
function useFarewell(unsent: readonly Pending[]) {
  const latest = useRef(unsent);
  latest.current = unsent;
  useEffect(() => {
    const ask = (event: Event) => latest.current.length > 0 && event.preventDefault();
    addEventListener("beforeunload", ask);
    return () => {
      removeEventListener("beforeunload", ask);
      if (latest.current.length > 0) toast(t("neverSent", { actions: namesOf(latest.current) }), "warning");
    };
  }, []);
}

/** Says that the connection is lost, and what the server has yet to answer. */
export function PendingNotice(props: { pending: readonly Pending[]; offline: boolean; onWithdraw: () => void }) {
  const { pending, offline } = props;
  const slow = useLasting(pending.length > 0);
  const unsent = pending.filter(({ sendings }) => sendings === 0);
  useFarewell(unsent);
  if (!slow && !offline) return null;
  return (
    <Notice tone="warning">
      <div class="play-offer play-pending">
        <p>
          {offline ? t("reconnecting") : word("waiting")}{" "}
          {pending.length > 0 && <b>{t("pending", { actions: namesOf(pending) })}</b>}
        </p>
        {unsent.length > 0 && (
          <Button size="small" onClick={props.onWithdraw}>
            {t("withdraw")}
          </Button>
        )}
      </div>
    </Notice>
  );
}
