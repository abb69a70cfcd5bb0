import { settings } from "../settings";
import type { Variant } from "../types";
import { language } from "./phrases";

export type NotationName = "chinese" | "chinese-traditional" | "wxf" | "algebraic" | "iccs" | "japanese";

/** The notation in which this user reads the moves of `variant`: the chosen one if it fits, or the language's own. */
export function notationFor(variant: Variant): NotationName {
  const chosen = settings.notation.value;
  const tongue = language.value;
  if (chosen === "iccs" || chosen === "algebraic") return chosen;
  if (variant === "asakura") {
    return chosen === "japanese" || (chosen === "auto" && tongue === "ja") ? "japanese" : "algebraic";
  }
  if (chosen === "wxf") return chosen;
  if (tongue === "zh-Hans") return "chinese";
  if (chosen === "chinese" || tongue === "zh-Hant" || tongue === "ja") return "chinese-traditional";
  return tongue === "vi" ? "wxf" : "algebraic";
}

/** What this user calls a point such as `h2`: algebraic notation, and the board's edge with it, counts ranks from 1. */
export function pointName(point: string, variant: Variant): string {
  return notationFor(variant) === "algebraic" ? point.charAt(0) + (Number(point.slice(1)) + 1) : point;
}
