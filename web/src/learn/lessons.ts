import type { Lesson as Described } from "../api";
import { gameOf } from "../games";
import { pieceName, term } from "../i18n";
import type { Variant } from "../types";
import { t } from "./phrases";

export type Lesson = Described & { variant: Variant };

export function lessonsOf(variant: Variant): Lesson[] {
  return gameOf(variant).lessons.map((lesson) => ({ ...lesson, variant }));
}

export function lessonTitle({ title, group, role, variant }: Lesson): string {
  const piece = pieceName({ side: "red", role }, variant);
  return title ? term(title) : group === "endings" ? t("endingsOf", { piece }) : piece;
}

/** Steps count from 1 in addresses. */
export const lessonAddress = (lesson: Lesson, index = 0) => `/learn/${lesson.id}?step=${index + 1}`;
