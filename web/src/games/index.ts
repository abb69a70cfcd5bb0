/** The games, as Rust describes them. All that differs between games is read from here. */

import { signal } from "@preact/signals";
import type { Side, Switch, Variant, VariantInfo } from "../api";

const described = signal<readonly VariantInfo[]>([]);

/** The games from files that have been loaded. */
const fromFiles = signal<ReadonlyMap<Variant, VariantInfo>>(new Map());

export function addDescribed(game: VariantInfo) {
  fromFiles.value = new Map(fromFiles.peek()).set(game.variant, game);
}

export function isDescribed(variant: Variant): boolean {
  return gameOf(variant).variant === variant;
}

export function setGames(games: readonly VariantInfo[]) {
  described.value = games;
}

/** Every built-in game, the usual one first. There are none until `WithGames` has loaded them. */
export function allGames(): readonly VariantInfo[] {
  return described.value;
}

export function allVariants(): Variant[] {
  return allGames().map(({ variant }) => variant);
}

/** The game of that name, or else the usual one: an address may name anything. */
export function gameOf(variant?: Variant | null): VariantInfo {
  const game =
    allGames().find((game) => game.variant === variant) ?? fromFiles.value.get(variant ?? "") ?? allGames()[0];
  if (!game) throw new Error("a game is shown outside WithGames");
  return game;
}

export function usualVariant(): Variant {
  return gameOf().variant;
}

/** For `data-inked`, by which an element's side colours follow those of the pieces. */
export function inkedSide(variant: Variant): Side | "neither" {
  const { looks, file } = gameOf(variant);
  const art = file?.arts[0];
  return art && !art.pointed ? (art.inked ?? "neither") : looks.usual.inked;
}

/** A game's name in files' names. That of a game from a file is followed by a dot and the whole file. */
export function shortName(variant: Variant): string {
  return variant.split(".")[0] ?? variant;
}

/** The values in `name=value,name=value`, by name. */
export function parseRules(rules: string): Map<string, string> {
  const pairs = rules.split(",").map((pair) => pair.split("=").map((part) => part.trim()));
  return new Map(pairs.flatMap(([name, value]) => (name && value ? [[name, value]] : [])));
}

export function switchesOf(variant: Variant): Switch[] {
  const { switches, bookSwitches } = gameOf(variant);
  return [...switches, ...bookSwitches];
}

/** `name=value` for every switch of the game, whether `rules` changes it or not. */
export function settingsOf(variant: Variant, rules: string): string[] {
  const chosen = parseRules(rules.toLowerCase());
  return switchesOf(variant).map(({ name, value }) => `${name}=${chosen.get(name) ?? value}`);
}

/** What any game offers, once each. */
export function inAnyGame<T>(offered: (game: VariantInfo) => readonly T[]): T[] {
  return [...new Set(allGames().flatMap(offered))];
}
