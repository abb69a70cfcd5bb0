import type { MoveText, NotationInfo } from "../api";
import { gameOf } from "../games";
import { settings } from "../settings";
import type { Variant } from "../types";
import { language } from "./phrases";
import { term } from "./terms";

/** The notation in which this user reads the moves of `variant`: the chosen one if it suits, or the language's own. */
export function notationFor(variant: Variant): NotationInfo {
  const { notations } = gameOf(variant);
  const chosen = notations.filter(({ choice }) => choice === settings.notation.value);
  const candidates = chosen.length > 0 ? chosen : notations;
  return candidates.find(({ usualIn }) => usualIn.includes(language.value)) ?? (candidates.at(-1) as NotationInfo);
}

/** A move as this user reads it. */
export function moveText(text: MoveText, variant: Variant): string {
  const { name, writesPass } = notationFor(variant);
  if (text.pass && !writesPass) return term("pass");
  // A draft that an earlier version kept lacks the newer notations.
  return (
    text[name] ??
    gameOf(variant)
      .notations.map((other) => text[other.name])
      .findLast(Boolean) ??
    ""
  );
}
