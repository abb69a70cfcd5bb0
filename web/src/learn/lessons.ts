import type { Lesson as Described } from "../api";
import { gameOf } from "../games";
import { pieceName, term } from "../i18n";
import type { Variant } from "../types";

export type Lesson = Described & { variant: Variant };

export function lessonsOf(variant: Variant): Lesson[] {
  return gameOf(variant).lessons.map((lesson) => ({ ...lesson, variant }));
}

export function lessonTitle({ title, role, variant }: Lesson): string {
  return title ? term(title) : pieceName({ side: "red", role }, variant);
}

/** Steps count from 1 in addresses. */
export const lessonAddress = (lesson: Lesson, index = 0) => `/learn/${lesson.id}?step=${index + 1}`;
