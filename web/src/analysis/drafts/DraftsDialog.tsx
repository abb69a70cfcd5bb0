import { useState } from "preact/hooks";
import { useFetched } from "../../api";
import { gameName, language } from "../../i18n";
import { Dialog, IconButton, toast } from "../../ui";
import { addressOf } from "../links";
import { t as page } from "../phrases";
import { t as records } from "../records/phrases";
import { tagIn } from "../study";
import { type Card, setDiscarded, unsavedCards } from "./draft";
import { t } from "./phrases";

function Row({ card }: { card: Card }) {
  const [isGone, setGone] = useState(false);
  const { key, tags, origin, plies, time } = card;
  const players = [tagIn(tags, "Red"), tagIn(tags, "Black")].filter(Boolean).join(" – ");
  const when = new Date(time).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "short" });
  const toggle = async () => {
    if (await setDiscarded(card, !isGone)) setGone(!isGone);
    else toast(t("inOtherTab"), "warning");
  };
  return (
    <li data-gone={isGone}>
      <a href={addressOf("/analysis", { draft: key })}>
        <bdi>{tagIn(tags, "Title") || players || gameName(origin.variant)}</bdi>
        <small class="muted">{`${records("plies", { count: plies })} · ${when}`}</small>
      </a>
      <IconButton icon={isGone ? "undo" : "trash"} label={isGone ? page("undo") : t("discard")} onClick={toggle} />
    </li>
  );
}

/** The unsaved work other than what is on the board. */
export function DraftsDialog({ current, onClose }: { current: string; onClose: () => void }) {
  const cards = useFetched(unsavedCards, []).value?.filter(({ key }) => key !== current);
  return (
    <Dialog title={t("drafts")} onClose={onClose}>
      <p class="muted small">{t(cards?.length === 0 ? "none" : "kept")}</p>
      <ul class="analysis-drafts">
        {cards?.map((card) => (
          <Row key={card.key} card={card} />
        ))}
      </ul>
    </Dialog>
  );
}
