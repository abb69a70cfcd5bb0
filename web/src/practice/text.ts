import { moverOf, numberText } from "../analysis/text";
import type { Posed, Step } from "../api";
import { language, moveText, sideName } from "../i18n";
import type { Variant } from "../types";
import { t } from "./solving-phrases";

export function taskText({ goal, solver, variant, mistake }: Posed): string {
  const side = sideName(solver, variant);
  return goal === "better"
    ? t(goal, { side, move: mistake ? moveText(mistake.text, variant) : "" })
    : t(goal, { side });
}

/** A move of a line, with its number where a reader expects one. */
export function inLine(step: Step, isFirst: boolean, variant: Variant): string {
  const text = moveText(step.text, variant);
  return isFirst || moverOf(step.board) === "red" ? `${numberText(step.board)}\u00a0${text}` : text;
}

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
] as const;

export function comebackText(seconds: number): string {
  const [unit, length] = UNITS.find(([, length]) => seconds >= length) ?? (["minute", 60] as const);
  const when = new Intl.RelativeTimeFormat(language.value).format(Math.max(Math.round(seconds / length), 1), unit);
  return t("comesBack", { when });
}
