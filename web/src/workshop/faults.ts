import type { DefinitionCause, DefinitionError } from "../api";
import { language } from "../i18n";
import { advice, cause, place } from "./fault-phrases";

/** The values that each kind brings are its phrase's blanks. */
type Blanks = never;

function causeText(why: DefinitionCause): string {
  // The app's own words say more, but only in English.
  if (language.value === "en" && why.kind === "wrongValue") return `Expected ${why.expected}.`;
  if (language.value === "en" && why.kind === "notation") return `“${why.term}” is no move: ${why.why}.`;
  return cause(why.kind, why as Blanks);
}

/** A fault in a game's file: its place, its cause and what to try. */
export function definitionErrorText({
  line,
  key,
  inheritedFrom: game,
  cause: why,
  suggestion,
}: DefinitionError): string {
  const where = [place("line", { line: String(line) }), game ? place("inherited", { key, game }) : key];
  return `${where.filter(Boolean).join(" · ")}: ${causeText(why)} ${advice(suggestion.kind, suggestion as Blanks)}`;
}
