import type { ComponentType } from "preact";
import type { Variant } from "../types";

/** What another feature shows on the Learn page, below the lessons. Guests see it too, unless it renders nothing. */
export interface LearnSection {
  order: number;
  /** Renders a `<section class="stack">` with an `<h2>`, for the game on show. */
  component: ComponentType<{ variant: Variant }>;
}

const features = import.meta.glob<LearnSection[]>("../*/learn.{ts,tsx}", { eager: true, import: "sections" });

export const sections = Object.values(features)
  .flat()
  .sort((a, b) => a.order - b.order);
