import { useState } from "preact/hooks";
import type { Action, GameView, Offer } from "../api";
import { sideName, term } from "../i18n";
import { opposite, type Side } from "../types";
import { Button, LinkButton } from "../ui";
import { Confirm } from "./Confirm";
import { t } from "./phrases";

export interface Acting {
  game: GameView;
  send: (action: Action) => void;
}

/** The side for which this page speaks: the side to move, if it plays both. */
export function ownSide({ yours, position }: GameView): Side | undefined {
  return [position.turn, opposite(position.turn)].find((side) => yours[side]);
}

/** The one side that this page plays, if there is just one. */
export function onlySide(game: GameView): Side | undefined {
  return game.yours.red && game.yours.black ? undefined : ownSide(game);
}

export function rematchAddress({ rematch }: GameView): string | undefined {
  return rematch ? `/game/${rematch.id}${rematch.key ? `?key=${rematch.key}` : ""}` : undefined;
}

/** What a player can do while the game goes on. */
export function PlayingActions({ game, send }: Acting) {
  const [asking, setAsking] = useState<"resign" | "draw">();
  const side = ownSide(game);
  if (!side) {
    if (!game.owner || game.players.red.kind !== "computer" || game.players.black.kind !== "computer") return null;
    return (
      <Button
        kind="quiet"
        icon={game.paused ? "play" : "pause"}
        onClick={() => send({ type: "pause", paused: !game.paused })}
      >
        {t(game.paused ? "resume" : "pause")}
      </Button>
    );
  }
  const offer = (offer: Offer) => () => send({ type: "offer", offer });
  const close = () => setAsking(undefined);
  return (
    <>
      <Button kind="quiet" icon="undo" disabled={!game.mayOffer.includes("take-back")} onClick={offer("take-back")}>
        {term("takeBack")}
      </Button>
      {game.mayHint && (
        <Button
          kind="quiet"
          icon="hint"
          disabled={side !== game.position.turn || game.arranging !== null}
          onClick={() => send({ type: "hint" })}
        >
          {term("hint")}
        </Button>
      )}
      <Button kind="quiet" icon="draw" onClick={onlySide(game) ? offer("draw") : () => setAsking("draw")}>
        {term("offerDraw")}
      </Button>
      <Button kind="quiet" icon="flag" onClick={() => setAsking("resign")}>
        {term("resign")}
      </Button>
      {asking === "draw" && (
        <Confirm action={term("draw")} question={t("askDraw")} onConfirm={offer("draw")} onClose={close} />
      )}
      {asking === "resign" && (
        <Confirm
          action={term("resign")}
          question={t("askResign", { side: sideName(side, game.variant) })}
          onConfirm={() => send({ type: "resign" })}
          onClose={close}
        />
      )}
    </>
  );
}

/** Where to go from a finished game. */
export function FinishedActions({ id, game, send }: Acting & { id: string }) {
  const rematch = rematchAddress(game);
  return (
    <>
      {game.mayOffer.includes("take-back") && (
        <Button kind="quiet" icon="undo" onClick={() => send({ type: "offer", offer: "take-back" })}>
          {term("takeBack")}
        </Button>
      )}
      {game.mayOffer.includes("rematch") && (
        <Button kind="quiet" icon="refresh" onClick={() => send({ type: "offer", offer: "rematch" })}>
          {term("rematch")}
        </Button>
      )}
      {rematch && (
        <LinkButton kind="quiet" icon="forward" href={rematch}>
          {t("toRematch")}
        </LinkButton>
      )}
      {game.owner && (
        <>
          <LinkButton
            kind="quiet"
            icon="analysis"
            href={`/analysis?game=${id}&review=1&side=${onlySide(game) ?? "red"}`}
          >
            {term("review")}
          </LinkButton>
          <LinkButton kind="quiet" icon="plus" href="/">
            {t("newGame")}
          </LinkButton>
        </>
      )}
    </>
  );
}
