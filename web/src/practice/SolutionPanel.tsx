import { Fragment } from "preact";
import { addressOf } from "../analysis/links";
import { prose } from "../analysis/text";
import { call, errorText, type Posed, useFetched } from "../api";
import { pack } from "../embed/packing";
import { term } from "../i18n";
import { LinkButton, Notice } from "../ui";
import { t } from "./solving-phrases";
import { inLine } from "./text";

export function solutionOf(id: number | string, { lead }: Posed, signal: AbortSignal) {
  const body = { line: lead ? [lead.move] : [] };
  return call("POST /practice/problems/{id}/solution", { params: { id }, body, signal });
}

/** The record's line with its comments. `line` is the way that the solver has found, if any. */
export function SolutionPanel({ id, posed, line }: { id: string; posed: Posed; line?: readonly string[] }) {
  const { variant, rules, fen, solver: side, number } = posed;
  const load = async (signal: AbortSignal) => {
    const solution = await solutionOf(id, posed, signal);
    if (solution.author !== "record") {
      const moves = line ?? [...(posed.lead ? [posed.lead] : []), ...solution.steps].map(({ move }) => move);
      return { ...solution, link: addressOf("/analysis", { variant, rules, fen, moves: moves.join(","), side }) };
    }
    const query = { from: number, to: number };
    const file = await call("GET /practice/sets/{id}/file", { params: { id: posed.set }, query, signal });
    return { ...solution, link: addressOf("/analysis", { record: await pack(await file.text()), ply: 1, side }) };
  };
  const { value, error } = useFetched(load, []);
  if (error !== undefined) return <Notice tone="error">{errorText(error)}</Notice>;
  if (!value) return null;
  const comments = value.comments.map(prose);
  return (
    <section class="stack practice-solution">
      <h2>
        {t("solution")} {value.author !== "record" && <small class="muted">({t(value.author)})</small>}
      </h2>
      {prose(posed.remark) && <p class="muted">{prose(posed.remark)}</p>}
      <p>
        {value.steps.map((step, ply) => (
          <Fragment key={ply}>
            <b>{inLine(step, ply === 0 || Boolean(comments[ply - 1]), variant)}</b>{" "}
            {comments[ply] && <span class="muted">{comments[ply]} </span>}
          </Fragment>
        ))}
      </p>
      <LinkButton icon="analysis" href={value.link}>
        {term("analysis")}
      </LinkButton>
    </section>
  );
}
