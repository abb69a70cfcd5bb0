/** The games, as Rust describes them. All that differs between games is read from here. */

import { signal } from "@preact/signals";
import type { Side, Switch, Variant, VariantInfo } from "../api";

const described = signal<readonly VariantInfo[]>([]);

export function setGames(games: readonly VariantInfo[]) {
  described.value = games;
}

/** Every game, the usual one first. There are none until `WithGames` has loaded them. */
export function allGames(): readonly VariantInfo[] {
  return described.value;
}

export function allVariants(): Variant[] {
  return allGames().map(({ variant }) => variant);
}

/** The game of that name, or else the usual one: an address may name anything. */
export function gameOf(variant?: Variant | null): VariantInfo {
  const game = allGames().find((game) => game.variant === variant) ?? allGames()[0];
  if (!game) throw new Error("a game is shown outside WithGames");
  return game;
}

export function usualVariant(): Variant {
  return gameOf().variant;
}

/** For `data-inked`, by which an element's side colours follow those of the pieces. */
export function inkedSide(variant: Variant): Side {
  return gameOf(variant).looks.usual.inked;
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
