import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { LessonStep } from "../api";
import type { Attempt } from "../api/generated/learn";
import { Board, type Mark, parseFen, parseMove } from "../board";
import { pieceName, term } from "../i18n";
import { outcomeText } from "../referee";
import { isGuest } from "../shell";
import {
  Button,
  classes,
  EmptyState,
  GameLayout,
  Icon,
  IconButton,
  LinkButton,
  Notice,
  Spinner,
  useLasting,
  word,
} from "../ui";
import { Contrast } from "./Contrast";
import { t } from "./phrases";
import { useProgress } from "./progress";
import { useAttempt } from "./useAttempt";

interface ExerciseProps extends Partial<LessonStep> {
  id: string;
  title: string;
  prompt: ComponentChildren;
  /** Where to go once it is solved. */
  next: string;
  /** A wrong move was played or a hint asked for. */
  onMiss?: () => void;
  onSolved?: () => void;
  /** What stands below the controls. */
  children: ComponentChildren;
}

interface HintProps {
  attempt: Pick<Attempt, "hint" | "pass" | "board" | "side" | "variant">;
  whole: boolean;
}

/** At first only the piece, then its move. What the board marks is spelled out for screen readers. */
export function Hint({ attempt: { hint, pass, board, side, variant }, whole }: HintProps) {
  const move = parseMove(hint, variant);
  const role = move && ("from" in move ? parseFen(board.fen, variant).pieces.get(move.from)?.role : move.drop);
  if (hint === pass) return <Notice>{term("pass")}</Notice>;
  if (!move || !role) return null;
  const piece = pieceName({ side, role }, variant);
  const origin = "from" in move ? move.from : term("hand");
  return (
    <Notice>
      {whole ? t("hintMove") : t("hintPiece", { piece })}
      <span class={classes((whole || "from" in move) && "visually-hidden")}>
        {whole ? ` (${piece}: ${origin} → ${move.to})` : ` (${origin})`}
      </span>
    </Notice>
  );
}

function Success({ attempt, moves, isPuzzle }: { attempt: Attempt; moves: number; isPuzzle: boolean }) {
  const { outcome, par, variant, startFen, line, side } = attempt;
  const analysis = new URLSearchParams({ variant, fen: startFen, moves: line.join(","), side });
  return (
    <Notice tone="success">
      <strong>{t("solved")}</strong>
      {par !== null && moves > par && <p>{t("shorter", { moves, par })}</p>}
      {(outcome || isPuzzle) && (
        <p>
          {outcome && outcomeText(outcome, variant)}{" "}
          {!isGuest.value && <a href={`/analysis?${analysis}`}>{term("analysis")}</a>}
        </p>
      )}
    </Notice>
  );
}

/** A lesson's step or a puzzle: the board, what to do on it, and how it is going. */
export function Exercise(props: ExerciseProps) {
  const { id, title, prompt, crosses = [], guided, next, onMiss, onSolved, children } = props;
  const { state, refusal, pendingMove, waiting, play, restart } = useAttempt(id);
  const slow = useLasting(waiting);
  useProgress();
  const [asked, setAsked] = useState({ fen: "", times: 0 });
  const controls = useRef<HTMLDivElement>(null);
  const solved = state?.attempt.status === "solved";
  useEffect(() => {
    if (solved) controls.current?.querySelector("a")?.focus({ preventScroll: true });
    if (solved) onSolved?.();
  }, [solved]);
  useEffect(() => {
    if (!solved && (state?.missed || asked.times > 0)) onMiss?.();
  }, [state?.missed, asked]);
  if (!state) return <Waiting problem={refusal} />;

  const { attempt, moves, missed } = state;
  const { board, hint, pass, stars, variant, side } = attempt;
  const task = state.before ?? attempt;
  const hints = guided ? 2 : asked.fen === task.board.fen ? asked.times : 0;
  const hinted = parseMove(hint, variant);
  const isHunt = attempt.par !== null;
  // A star or a cross would hide the piece under it.
  const { pieces } = parseFen(board.fen, variant);
  const marks: Mark[] = [
    ...stars.map(
      (point): Mark => (pieces.has(point) ? { point, text: "★", brush: "yellow" } : { point, shape: "star" }),
    ),
    ...(solved ? [] : crosses).map(
      (point): Mark => ({ point, shape: pieces.has(point) ? "ring" : "cross", brush: "red" }),
    ),
    ...(hints === 1 && hinted && "from" in hinted ? [{ point: hinted.from }] : []),
  ];

  /** What came of the last move. A hint stands beside it, so that neither hides the other. */
  const verdict = () => {
    if (slow) return <Notice tone="warning">{word("waiting")}</Notice>;
    if (solved) return <Success attempt={attempt} moves={moves.length} isPuzzle={onSolved !== undefined} />;
    if (refusal) return <Notice tone="warning">{refusal}</Notice>;
    const { distance } = task;
    if (missed && distance)
      return <Notice tone="warning">{t("mateIn" in distance ? "givesUpWin" : "givesUpDraw")}</Notice>;
    if (distance)
      return (
        <Notice>
          {"mateIn" in distance
            ? t("mateInAtBest", { moves: distance.mateIn })
            : t("toHold", { moves: distance.toHold })}
        </Notice>
      );
    if (missed) return <Notice tone="warning">{t(isHunt ? "outOfReach" : "wrong")}</Notice>;
    return moves.length > 0 && !isHunt && !guided && <Notice tone="success">{t("keepGoing")}</Notice>;
  };

  return (
    <GameLayout
      top={
        <div class="learn-heading">
          <a href="/learn" aria-label={t("allLessons")} title={t("allLessons")}>
            <Icon name="back" />
          </a>
          <h1>{title}</h1>
        </div>
      }
      board={
        <Board
          {...{ variant, marks, pendingMove }}
          fen={board.fen}
          royals={board.royals}
          check={board.check}
          lastMove={attempt.lastMove}
          orientation={side}
          movable={attempt.legal.length > 0 ? side : "none"}
          legalMoves={attempt.legal}
          arrows={hints > 1 && hint && hint !== pass ? [{ move: hint }] : []}
          onMove={play}
          onIllegalMove={play}
        />
      }
      status={
        <div class="stack learn-task" data-exercise={id}>
          <p class="learn-prompt">{prompt}</p>
          <div class="stack learn-feedback" aria-live="polite">
            {stars.length > 0 && <p class="visually-hidden">{t("stars", { points: stars.join(", ") })}</p>}
            {verdict()}
            {hints > 0 && task.hint && <Hint attempt={task} whole={hints > 1} />}
          </div>
        </div>
      }
      controls={
        <div ref={controls} class="toolbar learn-controls">
          <IconButton icon="refresh" label={t("restart")} onClick={restart} />
          {pass && !isHunt && (
            <Button kind="quiet" onClick={() => play(pass)}>
              {term("pass")}
            </Button>
          )}
          {!solved && !guided && (
            <Button kind="quiet" icon="hint" onClick={() => hint && setAsked({ fen: board.fen, times: hints + 1 })}>
              {hints === 0 ? term("hint") : t("showMove")}
            </Button>
          )}
          <LinkButton kind={solved ? "primary" : "quiet"} href={next}>
            {t(solved ? "next" : "skip")}
            <Icon name="forward" />
          </LinkButton>
        </div>
      }
    >
      <Contrast attempt={attempt} />
      <div class="panel-scroll">{children}</div>
    </GameLayout>
  );
}

/** What stands in an exercise's place while it loads, or if it cannot. */
export function Waiting({ problem }: { problem?: string }) {
  return (
    <div class="page">
      {problem ? (
        <EmptyState icon="learn" title={problem}>
          <LinkButton href="/learn">{t("allLessons")}</LinkButton>
        </EmptyState>
      ) : (
        <Spinner />
      )}
    </div>
  );
}
