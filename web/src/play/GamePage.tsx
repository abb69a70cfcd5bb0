import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Action, errorText, type Move, type Warning } from "../api";
import { type Arrow, Board, type Mark } from "../board";
import { gameOf } from "../games";
import { WithGame } from "../games/WithGames";
import { moveText, term } from "../i18n";
import { MoveWarning, Ruling, useCycleReplay } from "../referee";
import { isGuest, type PageProps } from "../shell";
import { opposite, type Side } from "../types";
import { EmptyState, GameLayout, IconButton, LinkButton, Notice, Spinner, useShortcuts } from "../ui";
import { FinishedActions, onlySide, ownSide, PlayingActions } from "./Actions";
import { GameHeader } from "./GameHeader";
import { GameStatus } from "./GameStatus";
import { guestGame } from "./GuestHome";
import { MoveButtons, MoveList } from "./MoveList";
import { GuestName } from "./NamesButton";
import { PassButton } from "./PassButton";
import { PendingNotice } from "./PendingNotice";
import { PlayerBar } from "./PlayerBar";
import { t } from "./phrases";
import { useAnnouncements } from "./useAnnouncements";
import { type LiveGame, useLiveGame } from "./useLiveGame";

export function GamePage({ params, query }: PageProps) {
  const id = params.id ?? "";
  const table = useLiveGame(id, query.get("key"));
  const { live, offline, failure } = table;
  useEffect(() => {
    if (live && isGuest.value) guestGame.value = location.pathname + location.search;
  }, [Boolean(live)]);
  if (failure) {
    return (
      <EmptyState icon="warning" title={t("cannotOpen")}>
        <p>{errorText(failure)}</p>
        {!isGuest.value && <LinkButton href="/">{t("newGame")}</LinkButton>}
      </EmptyState>
    );
  }
  if (live)
    return (
      <WithGame variant={live.game.variant}>
        <Game {...table} {...{ id, live }} greet={query.has("invite")} />
      </WithGame>
    );
  return <div class="play-loading">{offline ? <Notice tone="warning">{t("reconnecting")}</Notice> : <Spinner />}</div>;
}

/** The point that made the last attempt illegal, such as a blocked leg or a checking piece. */
function blame({ refusal }: LiveGame): Mark[] {
  const why = refusal?.illegal;
  return why && "point" in why ? [{ point: why.point, brush: "red" }] : [];
}

/** Whether an action ends the game or winds it back, so that no move should follow until it is answered. */
function bars(action: Action): boolean {
  return (
    action.type === "resign" || action.type === "accept" || (action.type === "offer" && action.offer === "take-back")
  );
}

interface GameProps extends ReturnType<typeof useLiveGame> {
  id: string;
  live: LiveGame;
  /** Whether to show the invitation at once. */
  greet: boolean;
}

function Game({ id, live, offline, pending, greet, send, explain, withdraw }: GameProps) {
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
  // At once: a later effect would wipe out the warning about a premove.
  useLayoutEffect(() => {
    setWarning(undefined);
    // Someone who only watches may go on browsing.
    if (ownSide(game)) setBrowsed(undefined);
  }, [position.fen, steps.length, Boolean(explanation)]);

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

  const acting = { game, send, pending: pending.map(({ action }) => action) };
  const sentMove = acting.pending.find((action) => action.type === "move")?.move;
  const plies = steps.length + (sentMove ? 1 : 0);

  const home = onlySide(game) ?? "red";
  const orientation = flipped ? opposite(home) : home;
  const playing = atEnd && !explanation && !game.arranging && !acting.pending.some(bars) && ownSide(game);
  const advice: Arrow[] = playing && hint && hint !== position.pass?.move ? [{ move: hint, brush: "green" }] : [];
  const ruling = atEnd || replay.ply !== undefined ? replay : { arrows: [], marks: [] };
  const texts = steps.map(({ text }) => moveText(text, variant));
  const bar = (side: Side) => (
    <PlayerBar {...{ game, side, heardAt }} board={shown}>
      <GuestName {...acting} side={side} />
    </PlayerBar>
  );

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
          onIllegalMove={explain}
          pendingMove={(atEnd && (sentMove ?? warning?.move)) || null}
        />
      }
      status={
        <GameStatus
          {...acting}
          ruling={
            explanation && (
              <Ruling
                explanation={explanation}
                step={replay.step}
                onStep={replay.setStep}
                onReplay={replay.play}
                textOf={({ index }) => texts[index]}
              />
            )
          }
        >
          <PendingNotice {...{ pending, offline }} onWithdraw={withdraw} />
          {playing && hint && hint === position.pass?.move && (
            <Notice>
              {term("hint")} · {term("pass")}
            </Notice>
          )}
        </GameStatus>
      }
      controls={
        !(game.arranging && game.yours[game.arranging]) && (
          <div class="toolbar play-actions">
            {gameOf(variant).passes && !explanation && ownSide(game) && <PassButton {...acting} onMove={play} />}
            {explanation ? (
              <FinishedActions {...acting} {...{ id, plies }} />
            ) : (
              <PlayingActions {...acting} plies={plies} />
            )}
          </div>
        )
      }
    >
      {playing && steps.length === 0 && myTurn && <p class="panel-section muted small">{t("noMoves")}</p>}
      <MoveList start={game.start} {...{ texts, ply }} onShow={show} />
      <div class="panel-section toolbar play-browse">
        <IconButton icon="flip" label={term("flipBoard")} onClick={() => setFlipped(!flipped)} />
        <MoveButtons ply={ply} plies={steps.length} onShow={show} />
      </div>
      <GameHeader {...acting} {...{ id, greet }} plies={steps.length} />
      {warning && (
        <MoveWarning
          {...{ warning, variant }}
          onConfirm={() => submit(warning.move)}
          onCancel={() => setWarning(undefined)}
        />
      )}
    </GameLayout>
  );
}
