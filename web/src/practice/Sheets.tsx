import type { Posed, Solution } from "../api";
import { Diagram, PieceIcon, parseFen } from "../board";
import { moveText, pieceName, term } from "../i18n";
import { opposite, type Role, type Side } from "../types";
import { t } from "./phrases";
import { t as solving } from "./solving-phrases";
import { inLine, taskText } from "./text";

export interface Printed {
  posed: Posed;
  solution?: Solution;
}

/** A repertoire's lines all start alike, so paper asks for the last move of each. */
export function atLastMove(posed: Posed, solution: Solution): Required<Printed> {
  const lead = solution.steps.at(-2);
  if (!lead) return { posed, solution };
  return { posed: { ...posed, lead, board: lead.board }, solution: { ...solution, steps: solution.steps.slice(-1) } };
}

function Hand({ posed: { board, variant }, side }: { posed: Posed; side: Side }) {
  const held = Object.entries(parseFen(board.fen, variant).hands[side]) as [Role, number][];
  if (!held.some(([, count]) => count > 0)) return null;
  return (
    <p class="practice-hand">
      {term("hand")}
      {held.map(
        ([role, count]) =>
          count > 0 && (
            <span key={role} data-side={side} role="img" aria-label={`${pieceName({ side, role }, variant)} ×${count}`}>
              <PieceIcon piece={{ side, role }} variant={variant} />
              {count > 1 && `×${count}`}
            </span>
          ),
      )}
    </p>
  );
}

function Figure({ posed }: { posed: Posed }) {
  const { number, title, variant, rules, board, solver, lead } = posed;
  return (
    <figure>
      <figcaption>
        <b>{number}.</b> <bdi>{title}</bdi>
      </figcaption>
      <Hand posed={posed} side={opposite(solver)} />
      <div class="practice-diagram">
        <Diagram {...{ variant, rules }} fen={board.fen} royals={board.royals} orientation={solver} coordinates />
      </div>
      <Hand posed={posed} side={solver} />
      <p>
        {lead && `(${moveText(lead.text, variant)}) `}
        {taskText(posed)}
      </p>
    </figure>
  );
}

/** Pages of diagrams to write under, and the answers on pages of their own. */
export function Sheets({ name, printed, perPage }: { name: string; printed: readonly Printed[]; perPage: number }) {
  const pages = Array.from({ length: Math.ceil(printed.length / perPage) }, (_, page) =>
    printed.slice(page * perPage, (page + 1) * perPage),
  );
  return (
    <div class="practice-sheets">
      {pages.map((page, index) => (
        <section key={page[0]?.posed.number} class="practice-sheet" data-count={perPage}>
          <header>
            <h2>{name}</h2>
            <span class="practice-blank">{t("pupil")}</span>
            <span class="practice-blank">{t("date")}</span>
            <span class="numeric">{`${index + 1}/${pages.length}`}</span>
          </header>
          {page.map(({ posed }) => (
            <Figure key={posed.number} posed={posed} />
          ))}
        </section>
      ))}
      {printed.some(({ solution }) => solution) && (
        <section class="practice-answers">
          <h2>{`${name} · ${t("answers")}`}</h2>
          {printed.map(({ posed: { number, variant }, solution }) => (
            <p key={number}>
              <b>{number}</b>
              <span>
                {solution?.steps.map((step, ply) => (
                  <span key={ply}>{inLine(step, ply === 0, variant)}</span>
                ))}
                {solution && solution.author !== "record" && <i>({solving(solution.author)})</i>}
              </span>
            </p>
          ))}
        </section>
      )}
    </div>
  );
}
