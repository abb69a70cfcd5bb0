import { useEffect, useRef, useState } from "preact/hooks";
import { t as reviewing } from "../analysis/review/phrases";
import { call, errorText, type Posed, useFetched } from "../api";
import { type Arrow, Board, parseMove } from "../board";
import { moveText, term } from "../i18n";
import { Hint } from "../learn/Exercise";
import { t as learning } from "../learn/phrases";
import { navigate, type PageProps } from "../shell";
import { Button, GameLayout, Icon, IconButton, LinkButton, Notice, SideDot, useLasting, word } from "../ui";
import { problemAddress, setAddress } from "./addresses";
import { Attempt } from "./attempt";
import { Confirm } from "./Confirm";
import { Heading, Loading } from "./Heading";
import { t as sets } from "./phrases";
import { SolutionPanel } from "./SolutionPanel";
import { t } from "./solving-phrases";
import { comebackText, taskText } from "./text";

/** A search takes no longer than this even on a slow phone, so the app has stalled. */
const PATIENCE_MS = 15_000;

function Feedback({ attempt, posed: { variant, solver } }: { attempt: Attempt; posed: Posed }) {
  const [turn, refusal, hint, dueIn] = [
    attempt.turn.value,
    attempt.refusal.value,
    attempt.hint.value,
    attempt.dueIn.value,
  ];
  const isWaiting = attempt.asked.value !== undefined;
  const [isSlow, isStalled] = [useLasting(isWaiting), useLasting(isWaiting, PATIENCE_MS)];
  if (isStalled) return <Notice tone="warning">{word("waiting")}</Notice>;
  if (isSlow) return <Notice>{t("thinking")}</Notice>;
  if (refusal) return <Notice tone="warning">{errorText(refusal.error, variant)}</Notice>;
  if (hint && !turn) {
    const { board, pass } = attempt.scene.value;
    if (hint.isGuess) return <Notice tone="warning">{t("guessHint")}</Notice>;
    return <Hint attempt={{ hint: hint.move, side: solver, board, pass, variant }} whole={hint.isWhole} />;
  }
  if (!turn) return null;
  switch (turn.judgement) {
    case "right":
      return <Notice tone="success">{turn.isAlternative ? t("alsoGood") : learning("keepGoing")}</Notice>;
    case "solved":
      return (
        <Notice tone="success">
          <strong>{learning("solved")}</strong> {dueIn !== null && comebackText(dueIn)}
        </Notice>
      );
    case "wrong": {
      const [move, reply] = [turn.played, turn.reply].map((step) => step && moveText(step.text, variant));
      return <Notice tone="warning">{move && reply ? t("refuted", { move, reply }) : learning("wrong")}</Notice>;
    }
    default:
      return <Notice>{t(turn.judgement)}</Notice>;
  }
}

function Problem({ id, posed, repeating }: { id: string; posed: Posed; repeating: boolean }) {
  const [attempt] = useState(() => new Attempt(id, posed));
  const [isDeleting, setDeleting] = useState(false);
  const controls = useRef<HTMLDivElement>(null);
  const { isSolved, isSolversTurn } = attempt;
  useEffect(() => attempt.stop, []);
  useEffect(() => {
    if (isSolved) controls.current?.querySelector("a")?.focus({ preventScroll: true });
  }, [isSolved]);

  const { variant, rules, solver, mistake, title, number, total } = posed;
  const { board, line, legal, pass } = attempt.scene.value;
  const [hint, unsaved] = [legal.length > 0 ? attempt.hint.value : undefined, attempt.unsaved.value];
  const hinted = parseMove(hint?.move, variant);
  const arrows: Arrow[] = [
    ...(mistake && line.length === 0 ? [{ move: mistake.move, brush: "red", weight: 0.6 } as const] : []),
    ...(hint?.isWhole ? [{ move: hint.move }] : []),
  ];
  const home = repeating ? "/learn" : setAddress(posed.set);
  const following = repeating ? posed.nextDue : posed.next;
  const next = following ? problemAddress(following, repeating) : home;
  const remove = async () => {
    await call("DELETE /practice/problems/{id}", { params: { id } });
    navigate(total > 1 || following ? next : "/learn", { replace: true });
  };

  return (
    <GameLayout
      top={
        <Heading back={home} title={title || posed.setName}>
          <span class="muted small numeric">{`${number}/${total}`}</span>
        </Heading>
      }
      board={
        <Board
          {...{ variant, rules }}
          fen={board.fen}
          royals={board.royals}
          check={board.check}
          lastMove={line.at(-1)}
          orientation={solver}
          movable={isSolversTurn ? solver : "none"}
          legalMoves={legal}
          pendingMove={legal.find((move) => move === attempt.asked.value?.move) ?? null}
          arrows={arrows.filter(({ move }) => move !== pass)}
          marks={hinted && "from" in hinted && !hint?.isWhole ? [{ point: hinted.from }] : []}
          onMove={attempt.play}
          onIllegalMove={attempt.play}
        />
      }
      status={
        <div class="stack learn-task">
          <strong class="learn-prompt learn-turn">
            <SideDot side={solver} variant={variant} />
            {taskText(posed)}
          </strong>
          <div class="stack learn-feedback" aria-live="polite">
            <Feedback {...{ attempt, posed }} />
            {unsaved && (
              <Notice tone="error">
                {t("unsaved")} {errorText(unsaved.error)}{" "}
                <Button size="small" onClick={attempt.save}>
                  {t("saveAgain")}
                </Button>
              </Notice>
            )}
          </div>
        </div>
      }
      controls={
        <div ref={controls} class="toolbar learn-controls">
          {attempt.lastSure.value ? (
            <Button key="back" icon="undo" onClick={attempt.takeBack}>
              {term("takeBack")}
            </Button>
          ) : (
            <IconButton icon="refresh" label={learning("restart")} onClick={attempt.restart} />
          )}
          {pass && (
            <Button kind="quiet" onClick={() => attempt.play(pass)}>
              {term("pass")}
            </Button>
          )}
          {!isSolved && (
            <Button kind="quiet" icon="hint" aria-disabled={!isSolversTurn} onClick={attempt.giveHint}>
              {attempt.hint.value ? learning("showMove") : term("hint")}
            </Button>
          )}
          <LinkButton kind={isSolved ? "primary" : "quiet"} href={next}>
            {isSolved && !following ? t("finish") : learning(isSolved ? "next" : "skip")}
            <Icon name="forward" />
          </LinkButton>
        </div>
      }
    >
      <div class="panel-scroll">
        <div class="panel-section stack">
          {isSolved || attempt.hasGivenUp.value ? (
            <SolutionPanel {...{ id, posed }} line={isSolved ? line : undefined} />
          ) : (
            <Button kind="quiet" icon="eye" onClick={attempt.giveUp}>
              {reviewing("showSolution")}
            </Button>
          )}
          <div class="practice-about">
            <p class="muted small">
              <a href={setAddress(posed.set)}>{posed.setName || sets("untitled")}</a>
              {title && ` · ${title}`}
            </p>
            <IconButton icon="trash" size="small" label={sets("deleteProblem")} onClick={() => setDeleting(true)} />
          </div>
        </div>
      </div>
      {isDeleting && (
        <Confirm title={sets("deleteProblem")} kind="danger" act={remove} onClose={() => setDeleting(false)}>
          {sets("deleteNote", { name: title || learning("puzzle", { number }) })}
        </Confirm>
      )}
    </GameLayout>
  );
}

export function ProblemPage({ params: { id = "" }, query }: PageProps) {
  const load = (signal: AbortSignal) => call("GET /practice/problems/{id}", { params: { id }, signal });
  const { value: posed, error } = useFetched(load, []);
  return posed ? <Problem {...{ id, posed }} repeating={query.has("repeat")} /> : <Loading error={error} />;
}
