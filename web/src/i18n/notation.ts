import { settings } from "../settings";
import type { Variant } from "../types";
import { language } from "./phrases";

export type NotationName = "chinese" | "chinese-traditional" | "wxf" | "algebraic" | "iccs" | "japanese" | "korean";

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
  if (chosen === "wxf") return chosen;
  if (tongue === "zh-Hans") return "chinese";
  if (chosen === "chinese" || tongue === "zh-Hant" || tongue === "ja") return "chinese-traditional";
  return tongue === "vi" ? "wxf" : "algebraic";
}
