import { usualVariant } from "../games";
import { gameName, sideName } from "../i18n";
import { faultText, illegalText } from "../referee/refusals";
import type { Side, Variant } from "../types";
import type { CauseView, ProblemView } from "./generated/problem";
import { cause, fileKind, place, unit } from "./problemPhrases";

/** The values that name something, in the user's language. */
function namedValues({ kind, values: [a = "", b = "", c = ""] }: CauseView, variant: Variant) {
  switch (kind) {
    case "guessed-turn":
      return { a: sideName(a as Side, variant), b, c };
    case "guessed-game":
      return { a: gameName(a), b, c };
    case "over-limit":
      return { a: Number(a), b: unit(b as Parameters<typeof unit>[0]), c };
    case "other-format":
      return { a: fileKind(a as Parameters<typeof fileKind>[0]), b, c };
    default:
      // A binary file has no text to quote.
      return { a: a || "?", b, c };
  }
}

/** What is wrong with a record, a FEN or a set of rules, in the user's language. */
export function causeText(view: CauseView, variant = usualVariant()): string {
  const faults = view.faults.map((fault) => faultText(fault, variant));
  return [cause(view.kind, namedValues(view, variant)), ...faults].join(" ");
}

/** A fault in a file: its place, and then its cause. */
export function problemText({ game, ply, inVariation, line, illegal, detail, variant }: ProblemView): string {
  const why = [causeText(detail, variant), illegal && illegalText(illegal[1], variant)].filter(Boolean).join(" ");
  if (detail.kind === "no-game" || detail.kind === "other-format") return why;
  const where = [
    place("game", { game: String(game) }),
    ply && place(inVariation ? "variationPly" : "ply", { ply }),
    line && place("line", { line }),
  ];
  return `${where.filter(Boolean).join(" · ")}: ${why}`;
}
