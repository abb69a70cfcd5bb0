import type { FirstMoves, Repertoire } from "../../api";
import { moveText, sideName } from "../../i18n";
import { LinkButton, SideDot } from "../../ui";
import { GameList } from "../GameList";
import { percent, ResultBar } from "../MoveTable";
import { t as library } from "../phrases";
import { addressOf, type Subject } from "./links";
import { t } from "./phrases";
import { lineText, Results, Topics } from "./Topics";

const MOST_FIRST_MOVES = 4;

/** Their first move in one position. */
function FirstMoveTable({ subject, choice: { line, opening } }: { subject: Subject; choice: FirstMoves }) {
  const { variant } = subject;
  const moves = line.steps.map(({ move }) => move);
  return (
    <table class="library-moves numeric">
      <caption class="muted small">
        {line.steps.length > 0 ? t("against", { move: lineText(line, variant) }) : t("firstMove")}
        {` · ${library("games", { count: opening.tally.games })}`}
      </caption>
      <tbody>
        {opening.moves.slice(0, MOST_FIRST_MOVES).map(({ move, text, tally }) => (
          <tr key={move}>
            <th scope="row">
              <a href={addressOf(subject, { fen: line.start.fen, moves: [...moves, move], explores: true })}>
                {moveText(text, variant)}
              </a>
            </th>
            <td class="muted">{percent(tally.games / opening.tally.games)}</td>
            <td>{tally.games}</td>
            <td>
              <ResultBar {...{ tally, variant }} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** All about a player's games with one colour. */
export function Colour({ repertoire, ...subject }: Subject & { repertoire: Repertoire }) {
  const { variant, side } = subject;
  const { total, repeats, tally, choices, openings, weak, losses } = repertoire;
  const read = tally.games + repeats;
  const title = t("with", { side: sideName(side, variant) });
  return (
    <section class="card prepare-colour" data-side={side} aria-label={title}>
      <header class="stack">
        <h2>
          <SideDot {...{ side, variant }} /> {title}
        </h2>
        {total === 0 ? <p class="muted">{library("games", { count: 0 })}</p> : <Results {...subject} {...repertoire} />}
        {total > read && <p class="muted small">{t("onlyLatest", { count: read, total })}</p>}
        {repeats > 0 && <p class="muted small">{t("repeats", { count: repeats })}</p>}
        {total > 0 && (
          <div class="row">
            <LinkButton size="small" icon="search" href={addressOf(subject, { explores: true })}>
              {t("explore")}
            </LinkButton>
            <LinkButton size="small" icon="library" href={addressOf(subject, {})}>
              {library("gameList")}
            </LinkButton>
          </div>
        )}
      </header>
      {openings.length > 0 && (
        <>
          <h3>{t("weak")}</h3>
          {weak.length === 0 && <p class="prepare-none muted">{t("noWeak")}</p>}
          <Topics subject={subject} topics={weak} label={t("weak")} />
          <h3>{t("plays")}</h3>
          {choices.map((choice, rank) => (
            <FirstMoveTable key={rank} {...{ subject, choice }} />
          ))}
          <Topics subject={subject} topics={openings} label={t("plays")} />
        </>
      )}
      {losses.length > 0 && (
        <>
          <h3>{t("losses")}</h3>
          <GameList games={losses.map((game) => ({ ...game, occurrence: null }))} variant={variant} />
        </>
      )}
    </section>
  );
}
