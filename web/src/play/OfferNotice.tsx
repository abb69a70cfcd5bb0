import { useEffect, useRef } from "preact/hooks";
import { playSound } from "../board";
import { Button, Notice } from "../ui";
import { type Acting, onlySide } from "./Actions";
import { t } from "./phrases";

/** An open offer, for the player who made it or has to answer it. */
export function OfferNotice({ game, send }: Acting) {
  const element = useRef<HTMLDivElement>(null);
  const side = onlySide(game);
  const made = side && game.offer;
  const asked = made && made.by !== side && !made.declined ? made.offer : undefined;
  useEffect(() => {
    if (!asked) return;
    playSound("start");
    element.current?.scrollIntoView({ block: "nearest" });
  }, [asked]);

  if (!made || (made.by !== side && made.declined)) return null;
  if (made.declined) return <Notice tone="warning">{t("declined")}</Notice>;
  return (
    <Notice>
      <div ref={element} class="play-offer">
        <p>{asked ? t(`offers-${asked}`) : t("awaiting")}</p>
        {asked && (
          <Button kind="primary" size="small" onClick={() => send({ type: "accept", offer: asked })}>
            {t("accept")}
          </Button>
        )}
        <Button size="small" onClick={() => send({ type: "decline" })}>
          {t(asked ? "decline" : "withdraw")}
        </Button>
      </div>
    </Notice>
  );
}
