import { useEffect, useState } from "preact/hooks";
import { type Action, errorText, type GameView, type Move, type Warning } from "../api";
import { type Arrow, Board, type Mark } from "../board";
import { notationFor, sideName, term } from "../i18n";
import { RepetitionWarning, Ruling, useCycleReplay } from "../referee";
import { isGuest, type PageProps } from "../shell";
import { opposite, type Side } from "../types";
import { Badge, EmptyState, GameLayout, IconButton, LinkButton, Notice, Spinner, useShortcuts } from "../ui";
import { FinishedActions, onlySide, ownSide, PlayingActions } from "./Actions";
import { FormationPicker } from "./FormationPicker";
import { GameHeader } from "./GameHeader";
import { MoveButtons, MoveList } from "./MoveList";
import { OfferNotice } from "./OfferNotice";
import { PassButton } from "./PassButton";
import { PlayerBar } from "./PlayerBar";
import { t } from "./phrases";
import { useAnnouncements } from "./useAnnouncements";
import { type LiveGame, useLiveGame } from "./useLiveGame";

export function GamePage({ params, query }: PageProps) {
  const id = params.id ?? "";
  const { live, offline, failure, send } = useLiveGame(id, query.get("key"));
  if (failure) {
    return (
      <EmptyState icon="warning" title={t("cannotOpen")}>
        <p>{errorText(failure)}</p>
        {!isGuest.value && <LinkButton href="/">{t("newGame")}</LinkButton>}
      </EmptyState>
    );
  }
  if (live) return <Game {...{ id, live, offline, send }} greet={query.has("invite")} />;
  return <div class="play-loading">{offline ? <Notice tone="warning">{t("reconnecting")}</Notice> : <Spinner />}</div>;
}

function Turn({ game }: { game: GameView }) {
  const { turn, check, pass } = game.position;
  const side = sideName(game.arranging ?? turn, game.variant);
  const toMove = onlySide(game) === turn ? t("yourTurn") : t("toMove", { side });
  const text = game.arranging ? t("arranging", { side }) : toMove;
  return (
    <p class="play-turn" role="status">
      <b>{game.paused ? t("paused") : text}</b>
      {check && <Badge tone="error">{term("check")}</Badge>}
      {pass?.outcome?.reason === "bikjang" && <Badge tone="warning">{term("bikjang")}</Badge>}
    </p>
  );
}

/** The point that made the last attempt illegal, such as a blocked leg or a checking piece. */
function blame({ refusal }: LiveGame): Mark[] {
  const why = refusal?.illegal;
  return why && "point" in why ? [{ point: why.point, brush: "red" }] : [];
}

interface GameProps {
  id: string;
  live: LiveGame;
  offline: boolean;
  /** Whether to show the invitation at once. */
  greet: boolean;
  send: (action: Action) => void;
}

function Game({ id, live, offline, greet, send }: GameProps) {
  const { game, steps, heardAt, hint } = live;
  const { variant, rules, position } = game;
  const { explanation } = position;
  const [flipped, setFlipped] = useState(false);
  const [browsed, setBrowsed] = useState<number>();
  const [warning, setWarning] = useState<Warning>();
  const replay = useCycleReplay(explanation, { autoplay: true });
  useAnnouncements(live);
  useShortcuts({ f: () => setFlipped(!flipped) });

  const myTurn = game.yours[position.turn];
  useEffect(() => {
    setWarning(undefined);
    // Someone who only watches may go on browsing.
    if (ownSide(game)) setBrowsed(undefined);
  }, [position.fen, steps.length]);

  const ply = Math.min(replay.ply ?? browsed ?? steps.length, steps.length);
  const atEnd = ply === steps.length;
  const shown = steps[ply - 1]?.board ?? game.start;
  const show = (target: number) => {
    replay.setStep(undefined);
    setBrowsed(target < steps.length ? target : undefined);
  };

  const submit = (move: Move) => {
    setWarning(undefined);
    send({ type: "move", ply: steps.length, move });
  };
  const play = (move: Move) => {
    const danger = position.warnings.find((warning) => warning.move === move);
    if (danger) setWarning(danger);
    else submit(move);
  };

  const home = onlySide(game) ?? "red";
  const orientation = flipped ? opposite(home) : home;
  const playing = atEnd && !explanation && !game.arranging && ownSide(game);
  const advice: Arrow[] = playing && hint && hint !== position.pass?.move ? [{ move: hint, brush: "green" }] : [];
  const ruling = atEnd || replay.ply !== undefined ? replay : { arrows: [], marks: [] };
  const texts = steps.map(({ text }) => text[notationFor(variant)]);
  const bar = (side: Side) => <PlayerBar {...{ game, side, heardAt }} board={shown} />;

  return (
    <GameLayout
      top={bar(opposite(orientation))}
      bottom={bar(orientation)}
      board={
        <Board
          {...{ variant, rules, orientation }}
          fen={shown.fen}
          royals={shown.royals}
          check={shown.check}
          lastMove={steps[ply - 1]?.move}
          arrows={[...advice, ...ruling.arrows]}
          marks={playing ? blame(live) : ruling.marks}
          movable={playing ? (onlySide(game) ?? "both") : "none"}
          legalMoves={playing && myTurn ? position.legal : []}
          premoves={Boolean(onlySide(game))}
          onMove={play}
          onIllegalMove={submit}
        />
      }
      controls={
        game.arranging && game.yours[game.arranging] ? (
          <FormationPicker {...{ game, send }} side={game.arranging} />
        ) : (
          <div class="toolbar play-actions">
            {variant === "janggi" && !explanation && ownSide(game) && <PassButton game={game} onMove={play} />}
            {explanation ? <FinishedActions {...{ id, game, send }} /> : <PlayingActions {...{ game, send }} />}
          </div>
        )
      }
    >
      <div class="panel-section stack play-status">
        {offline && <Notice tone="warning">{t("reconnecting")}</Notice>}
        {game.trouble && <Notice tone="error">{errorText(game.trouble)}</Notice>}
        <OfferNotice {...{ game, send }} />
        {explanation ? (
          <Ruling
            explanation={explanation}
            step={replay.step}
            onStep={replay.setStep}
            onReplay={replay.play}
            textOf={({ index }) => texts[index]}
          />
        ) : (
          <Turn game={game} />
        )}
        {playing && hint && hint === position.pass?.move && (
          <Notice>
            {term("hint")} · {term("pass")}
          </Notice>
        )}
        {playing && steps.length === 0 && myTurn && <p class="muted small">{t("noMoves")}</p>}
      </div>
      <MoveList start={game.start} {...{ texts, ply }} onShow={show} />
      <div class="panel-section toolbar play-browse">
        <IconButton icon="flip" label={term("flipBoard")} onClick={() => setFlipped(!flipped)} />
        <MoveButtons ply={ply} plies={steps.length} onShow={show} />
      </div>
      <GameHeader {...{ id, game, greet }} plies={steps.length} />
      {warning && (
        <RepetitionWarning
          warning={warning}
          onConfirm={() => submit(warning.move)}
          onCancel={() => setWarning(undefined)}
        />
      )}
    </GameLayout>
  );
}
