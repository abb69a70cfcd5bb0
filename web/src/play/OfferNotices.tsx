import { useEffect } from "preact/hooks";
import type { Action, MadeOffer } from "../api";
import { playSound } from "../board";
import { Button, Notice } from "../ui";
import { type Acting, onlySide } from "./Actions";
import { offerName } from "./PendingNotice";
import { t } from "./phrases";

function OfferNotice({ game, pending, send, made }: Acting & { made: MadeOffer }) {
  const { by, offer, declined } = made;
  const asked = by !== onlySide(game) && !declined;
  useEffect(() => {
    if (asked) playSound("start");
  }, [asked]);

  const answered = pending.some((action) => "offer" in action && action.offer === offer);
  const answer = (type: "accept" | "decline" | "withdraw") => (
    <Button
      kind={type === "accept" ? "primary" : "plain"}
      size="small"
      disabled={answered}
      onClick={() => send({ type, offer } as Action)}
    >
      {t(type)}
    </Button>
  );
  return (
    <Notice tone={declined ? "warning" : "info"}>
      <div class="play-offer">
        {asked ? (
          <p>{t(`offers-${offer}`)}</p>
        ) : (
          <p>
            <b>{offerName(offer)}</b> · {t(declined ? "declined" : "awaiting")}
          </p>
        )}
        {asked && answer("accept")}
        {!declined && answer(asked ? "decline" : "withdraw")}
      </div>
    </Notice>
  );
}

/** The offers that a player has made or has to answer. */
export function OfferNotices(acting: Acting) {
  const side = onlySide(acting.game);
  const offers = acting.game.offers.filter(({ by, declined }) => side && (by === side || !declined));
  return (
    <>
      {offers.map((made) => (
        <OfferNotice key={made.by + made.offer} {...acting} made={made} />
      ))}
    </>
  );
}
