import { useState } from "preact/hooks";
import type { Action, GameView, Offer } from "../api";
import { sideName, term } from "../i18n";
import { opposite, type Side } from "../types";
import { Button, LinkButton } from "../ui";
import { Confirm } from "./Confirm";
import { isComputer } from "./names";
import { t } from "./phrases";

export interface Acting {
  game: GameView;
  /** The actions that the server has not answered yet. */
  pending: readonly Action[];
  send: (action: Action) => void;
}

interface Offering extends Acting {
  /** The number of moves, with a pending one. */
  plies: number;
}

export function isSpectator(game: GameView): boolean {
  return !game.owner && !ownSide(game);
}

function isPending({ pending }: Acting, what: Action["type"] | Offer): boolean {
  return pending.some((action) => (action.type === "offer" ? action.offer : action.type) === what);
}

function TakeBackButton(props: Offering) {
  const { game, plies, send } = props;
  return (
    <Button
      kind="quiet"
      icon="undo"
      disabled={!game.mayOffer.includes("take-back") || isPending(props, "take-back")}
      onClick={() => send({ type: "offer", offer: "take-back", ply: plies })}
    >
      {term("takeBack")}
    </Button>
  );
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
export function PlayingActions(props: Offering) {
  const { game, send } = props;
  const [asking, setAsking] = useState<"resign" | "draw">();
  const side = ownSide(game);
  if (!side) {
    if (!game.owner || !isComputer(game.players.red) || !isComputer(game.players.black)) return null;
    return (
      <Button
        kind="quiet"
        icon={game.paused ? "play" : "pause"}
        disabled={isPending(props, "pause")}
        onClick={() => send({ type: "pause", paused: !game.paused })}
      >
        {t(game.paused ? "resume" : "pause")}
      </Button>
    );
  }
  const offerDraw = () => send({ type: "offer", offer: "draw" });
  const close = () => setAsking(undefined);
  return (
    <>
      <TakeBackButton {...props} />
      {game.mayHint && (
        <Button
          kind="quiet"
          icon="hint"
          disabled={side !== game.position.turn || game.arranging !== null || isPending(props, "move")}
          onClick={() => send({ type: "hint" })}
        >
          {term("hint")}
        </Button>
      )}
      <Button
        kind="quiet"
        icon="draw"
        disabled={isPending(props, "draw")}
        onClick={onlySide(game) ? offerDraw : () => setAsking("draw")}
      >
        {term("offerDraw")}
      </Button>
      <Button kind="quiet" icon="flag" disabled={isPending(props, "resign")} onClick={() => setAsking("resign")}>
        {term("resign")}
      </Button>
      {asking === "draw" && (
        <Confirm action={term("draw")} question={t("askDraw")} onConfirm={offerDraw} onClose={close} />
      )}
      {asking === "resign" && (
        <Confirm
          action={term("resign")}
          question={t("askResign", { side: sideName(side, game.variant) })}
          onConfirm={() => send({ type: "resign", side })}
          onClose={close}
        />
      )}
    </>
  );
}

/** Where to go from a finished game. */
export function FinishedActions(props: Offering & { id: string }) {
  const { id, game, send } = props;
  const rematch = !isSpectator(game) && rematchAddress(game);
  return (
    <>
      {game.mayOffer.includes("take-back") && <TakeBackButton {...props} />}
      {game.mayOffer.includes("rematch") && (
        <Button
          kind="quiet"
          icon="refresh"
          disabled={isPending(props, "rematch")}
          onClick={() => send({ type: "offer", offer: "rematch" })}
        >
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
