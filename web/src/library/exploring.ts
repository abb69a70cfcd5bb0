import type { Inputs } from "preact/hooks";
import { call, type FoundGame, type Opening, useFetched } from "../api";
import { hasOpenings } from "../openings";
import { storedChoice } from "../settings";
import type { Variant } from "../types";
import { type FilterName, type Filters, filterOf, NO_FILTERS, search, useSearch } from "./search";

export const COLLECTIONS = ["masters", "library"] as const;
/** Whose games an explorer counts. */
export type Collection = (typeof COLLECTIONS)[number];

/** The filters that both explorers have. */
export const SHARED_FILTERS = ["player", "side", "opponent", "result", "since", "until", "ecco"] as const;

/** Empty until the user has chosen. */
export const chosenCollection = storedChoice("explorer", ["", ...COLLECTIONS]);

/** The masters stand in while the library has no game of that origin, or by default of any. Undefined until that is known. */
export function useCollection(
  variant: Variant,
  chosen: Collection | "",
  inputs: Inputs = [],
  origin?: "imported",
): Collection | undefined {
  const isOpen = hasOpenings(variant) && !chosen;
  const { value, error } = useSearch(
    isOpen ? { variant, fen: "", limit: 0, ...(origin && { origin }) } : undefined,
    inputs,
  );
  if (!hasOpenings(variant)) return "library";
  if (chosen) return chosen;
  if (value) return value.total > 0 ? "library" : "masters";
  return error === undefined ? undefined : "library";
}

export function filtersFor(collection: Collection | undefined, filters: Filters): Filters {
  if (collection !== "masters") return filters;
  return { ...NO_FILTERS, ...Object.fromEntries(SHARED_FILTERS.map((name: FilterName) => [name, filters[name]])) };
}

export interface Exploration {
  variant: Variant;
  rules: string;
  fen: string;
  collection: Collection | undefined;
  filters: Filters;
  /** How many of the library's latest games to list. */
  limit: number;
}

interface Explored {
  asked: Exploration;
  opening: Opening | null;
  games: readonly FoundGame[];
}

export function useExplored(asked: Exploration, inputs: Inputs = []) {
  const { variant, rules, fen, collection, limit } = asked;
  const query = { ...filterOf(filtersFor(collection, asked.filters), variant), rules, fen, mirrors: "true" };
  const load = async (signal: AbortSignal): Promise<Explored | undefined> => {
    if (collection === "library") return { asked, ...(await search({ ...query, limit }, signal)) };
    return collection && { asked, opening: await call("GET /openings/masters", { query, signal }), games: [] };
  };
  return useFetched(load, [collection, JSON.stringify(query), ...inputs]);
}
