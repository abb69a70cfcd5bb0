import type { ComponentType } from "preact";
import type { Variant } from "../types";
import type { IconName } from "../ui";

export interface UseProps {
  /** The search, as the library's routes take it. */
  query: Readonly<Record<string, string>>;
  variant: Variant;
  /** How many games it finds. */
  total: number;
  onClose: () => void;
}

/** Something to make of the games found. A feature lists its own as `export const uses` in `src/FEATURE/library-uses.ts`. */
export interface Use {
  /** Low orders come first. */
  order: number;
  icon: IconName;
  label: () => string;
  suits: (variant: Variant) => boolean;
  dialog: () => Promise<ComponentType<UseProps>>;
}

const features = import.meta.glob<Use[]>("../*/library-uses.ts", { eager: true, import: "uses" });

export function usesFor(variant: Variant): Use[] {
  const suited = Object.values(features).flatMap((uses) => uses.filter((use) => use.suits(variant)));
  return suited.sort((one, other) => one.order - other.order);
}
