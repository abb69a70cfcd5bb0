/** Games from files are described when a page first needs them. */

import { call, useFetched, type VariantInfo } from "../api";
import { installArt } from "../board/fileArt";
import type { Variant } from "../types";
import { addDescribed, isDescribed } from ".";

async function adopt(game: VariantInfo) {
  await installArt(game.file?.arts ?? []);
  addDescribed(game);
}

/** After this, `gameOf` knows the game. */
export async function loadGame(variant: Variant) {
  if (isDescribed(variant)) return;
  // Another version may have packed the same file otherwise.
  await adopt({ ...(await call("GET /variants/{id}", { params: { id: variant } })), variant });
}

/** Reads a game's file. With `keep` it joins the user's own games, in place of any with its name. */
export async function addGame(text: string, keep = false): Promise<Variant> {
  const game = await call("POST /variants", { body: { text, keep } });
  await adopt(game);
  return game.variant;
}

/** Loads a game, again whenever `tries` changes. */
export function useGame(variant: Variant | null, tries = 0) {
  const { error } = useFetched(async () => variant && loadGame(variant), [variant, tries]);
  return { isLoaded: !variant || isDescribed(variant), error };
}
