import { useState } from "preact/hooks";
import type { OpeningLine, Tally, Topic } from "../../api";
import { Diagram } from "../../board";
import { moveText } from "../../i18n";
import { openingName } from "../../openings";
import { opposite, type Variant } from "../../types";
import { Button } from "../../ui";
import { percent, ResultBar } from "../MoveTable";
import { t as library } from "../phrases";
import { addressOf, type Subject } from "./links";
import { t } from "./phrases";

const FIRST_TOPICS = 3;

export function lineText({ steps }: OpeningLine, variant: Variant): string {
  const number = (turn: string, moveNumber: number) => (turn === "black" ? `${moveNumber}.\u00a0` : "");
  return steps.map(({ text, board }) => number(board.turn, board.moveNumber) + moveText(text, variant)).join(" ");
}

/** How some games went for the player. */
export function Results({ variant, side, tally, score }: Subject & { tally: Tally; score: number | null }) {
  const [won, lost] = side === "red" ? [tally.redWins, tally.blackWins] : [tally.blackWins, tally.redWins];
  return (
    <div class="prepare-record numeric">
      <p>
        {score !== null && <strong>{t("scores", { score: percent(score) })}</strong>}
        <span class="muted small">{library("games", { count: tally.games })}</span>
        <span class="muted small">{t("results", { won, drawn: tally.draws, lost })}</span>
      </p>
      <ResultBar {...{ tally, variant }} />
    </div>
  );
}

/** An opening or a position, pictured from the side of the one who prepares. */
function TopicCard({ subject, topic }: { subject: Subject; topic: Topic }) {
  const { variant, side } = subject;
  const { ecco, line, shared } = topic;
  const last = line.steps.at(-1);
  const [fen, moves] = [line.start.fen, line.steps.map(({ move }) => move)];
  const games = shared === null ? { ecco: ecco ?? "" } : { fen, moves: moves.slice(0, shared) };
  return (
    <li>
      {ecco && <h4>{`${ecco} ${openingName(ecco)}`}</h4>}
      <Diagram {...(last?.board ?? line.start)} variant={variant} orientation={opposite(side)} lastMove={last?.move} />
      <div>
        <p class="muted small">{lineText(line, variant)}</p>
        <Results {...subject} {...topic} />
        <p class="row small">
          <a href={addressOf(subject, { fen, moves, explores: true })}>{t("explore")}</a>
          <a href={addressOf(subject, games)}>{library("gameList")}</a>
        </p>
      </div>
    </li>
  );
}

export function Topics({ subject, topics, label }: { subject: Subject; topics: readonly Topic[]; label: string }) {
  const [showsAll, setShowsAll] = useState(false);
  return (
    <>
      <ul class="prepare-topics" aria-label={label}>
        {topics.slice(0, showsAll ? undefined : FIRST_TOPICS).map((topic, rank) => (
          <TopicCard key={rank} {...{ subject, topic }} />
        ))}
      </ul>
      {topics.length > FIRST_TOPICS && (
        <Button kind="quiet" icon={showsAll ? "up" : "down"} onClick={() => setShowsAll(!showsAll)}>
          {t(showsAll ? "fewer" : "more")}
        </Button>
      )}
    </>
  );
}
