import { type Inputs, useEffect, useState } from "preact/hooks";
import { call, useFetched } from "../api";
import { gameOf } from "../games";
import type { Variant } from "../types";
import { shownNames } from "./names";
import { upgraded } from "./upgrade";

export const FILTERS = [
  "player",
  "opponent",
  "side",
  "event",
  "result",
  "origin",
  "since",
  "until",
  "ecco",
  "folder",
  "file",
  "source",
] as const;
const MOST_PAGES = 1e9;
const TYPING_MS = 200;

export type FilterName = (typeof FILTERS)[number];

/** What the server's filter takes, but for the position. Empty text sets no condition. */
export type Filters = Record<FilterName, string>;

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

/** `view` says how the page shows it: `page`, whose games to `explore`, and which `half` on a narrow screen. */
export function libraryAddress(place: Place, filters: Filters = NO_FILTERS, view: Record<string, string> = {}): string {
  return `/library?${new URLSearchParams(withoutBlanks({ ...place, moves: place.moves.join(","), ...filters, ...view }))}`;
}

export function prepareAddress(variant: Variant, { player, side, since, until }: Filters): string {
  return `/library/prepare?${new URLSearchParams(withoutBlanks({ variant, player, side, since, until }))}`;
}

/** A date or a range of codes as far as it is whole, so that typing one raises no error. */
const typedDate = (date: string) => date.replace(/^\s*\d{1,3}$|[-./]0?$/, "");
const typedCodes = (codes: string) => codes.replace(/-[a-e]?\d?$/i, "");

/** The server's filter for the games of `variant` that pass `filters`. */
export function filterOf(filters: Filters, variant: Variant): Record<string, string> {
  const names = filters.player || filters.opponent ? JSON.stringify(shownNames(variant)) : "";
  const typed = { since: typedDate(filters.since), until: typedDate(filters.until), ecco: typedCodes(filters.ecco) };
  return withoutBlanks({ ...filters, ...typed, variant, names });
}

type Query = Readonly<Record<string, string | number>>;

export async function search(query: Query, signal: AbortSignal) {
  await upgraded();
  return call("GET /library/games", { query, signal });
}

/** The games that pass `query`, or nothing while there is none. */
export function useSearch(query: Query | undefined, inputs: Inputs = []) {
  const load = async (signal: AbortSignal) => query && { query, ...(await search(query, signal)) };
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
