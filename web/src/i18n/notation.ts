import type { MoveText } from "../api";
import { settings } from "../settings";
import type { Variant } from "../types";
import { language } from "./phrases";
import { term } from "./terms";

export type NotationName = Exclude<keyof MoveText, "pass">;

/** The notation in which this user reads the moves of `variant`: the chosen one if it fits, or the language's own. */
export function notationFor(variant: Variant): NotationName {
  const chosen = settings.notation.value;
  const tongue = language.value;
  if (chosen === "iccs" || chosen === "algebraic") return chosen;
  if (variant === "janggi") {
    return chosen === "korean" || (chosen === "auto" && tongue === "ko") ? "korean" : "algebraic";
  }
  if (variant === "asakura") {
    return chosen === "japanese" || (chosen === "auto" && tongue === "ja") ? "japanese" : "algebraic";
  }
  if (chosen === "wxf" || chosen === "vietnamese") return chosen;
  if (tongue === "zh-Hans") return "chinese";
  if (chosen === "chinese" || tongue === "zh-Hant" || tongue === "ja") return "chinese-traditional";
  return tongue === "vi" ? "vietnamese" : "algebraic";
}

/** A move as this user reads it. A pass is a word, except in ICCS and in Korean notation, which have their own. */
export function moveText(text: MoveText, variant: Variant): string {
  const notation = notationFor(variant);
  return text.pass && notation !== "korean" && notation !== "iccs" ? term("pass") : text[notation];
}
