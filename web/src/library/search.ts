import { type Inputs, useEffect, useState } from "preact/hooks";
import { call, useFetched } from "../api";
import { gameOf } from "../games";
import type { Variant } from "../types";
import { shownNames } from "./names";

const FILTERS = ["player", "opponent", "side", "event", "result", "origin", "source"] as const;
const MOST_PAGES = 1e9;
const TYPING_MS = 200;

/** What the server's filter takes, but for the position. Empty text sets no condition. */
export type Filters = Record<(typeof FILTERS)[number], string>;

/** A position: a start and the moves played from it. */
export interface Place {
  variant: Variant;
  rules: string;
  fen: string;
  moves: readonly string[];
}

export function filtersOf(query: URLSearchParams): Filters {
  return Object.fromEntries(FILTERS.map((name) => [name, query.get(name) ?? ""])) as Filters;
}

export const NO_FILTERS = filtersOf(new URLSearchParams());

export function placeOf(query: URLSearchParams): Place {
  return {
    variant: gameOf(query.get("variant")).variant,
    rules: query.get("rules") ?? "",
    fen: query.get("fen") ?? "",
    moves: query.get("moves")?.split(",").filter(Boolean) ?? [],
  };
}

export function withoutBlanks(values: Readonly<Record<string, string>>): Record<string, string> {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => value.trim() !== ""));
}

/** The page of results that an address names, from 1. */
export function pageOf(query: URLSearchParams): number {
  const page = Number(query.get("page"));
  return Number.isInteger(page) && page > 1 && page < MOST_PAGES ? page : 1;
}

export function libraryAddress(place: Place, filters: Filters = NO_FILTERS, page = 1): string {
  const values = { ...place, moves: place.moves.join(","), ...filters, page: page > 1 ? String(page) : "" };
  return `/library?${new URLSearchParams(withoutBlanks(values))}`;
}

/** The server's filter for the games of `variant` that pass `filters`. */
export function filterOf(filters: Filters, variant: Variant): Record<string, string> {
  const names = filters.player || filters.opponent ? JSON.stringify(shownNames(variant)) : "";
  return withoutBlanks({ ...filters, variant, names });
}

/** The games that pass `query`, or nothing while there is none. */
export function useSearch(query: Readonly<Record<string, string | number>> | undefined, inputs: Inputs = []) {
  const load = async (signal: AbortSignal) =>
    query && { query, ...(await call("GET /library/games", { query, signal })) };
  return useFetched(load, [JSON.stringify(query), ...inputs]);
}

/** `value` once it has stopped changing. */
export function useSettled<T>(value: T): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), TYPING_MS);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}
