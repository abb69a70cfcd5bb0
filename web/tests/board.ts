import type { Locator, Page } from "@playwright/test";
import { GAMES } from "../src/api/generated/games";
import { parseMove } from "../src/board/position";
import { setGames, usualVariant } from "../src/games";
import type { Role, Side } from "../src/types";

setGames(GAMES);

/** A point of the board. Its `data-piece` is such as `red cannon` or `black prince`. */
export function point(page: Page, name: string): Locator {
  return page.locator(`[data-point="${name}"]`);
}

/** A place in a hand. Its `data-count` says how many pieces lie there. */
export function inHand(page: Page, side: Side, role: Role): Locator {
  return page.locator(`[data-hand="${side} ${role}"]`);
}

/** A spare piece of the editor. */
export function spare(page: Page, side: Side, role: Role): Locator {
  return page.locator(`[data-spare="${side} ${role}"]`);
}

/** Where a move such as `h2e2` or `B@e5` starts and ends, once the user may pick that piece up. */
export function ends(page: Page, text: string): [Locator, Locator] {
  const move = parseMove(text, usualVariant());
  if (!move) throw new Error(`${text} is not a move`);
  const origin = "from" in move ? `[data-point="${move.from}"]` : `[data-hand$=" ${move.drop}"]`;
  return [page.locator(`${origin}[data-movable]`), point(page, move.to)];
}

/** Plays a move with two clicks. */
export async function clickMove(page: Page, move: string) {
  for (const end of ends(page, move)) await end.click();
}

/** Plays a move by dragging. */
export async function dragMove(page: Page, move: string) {
  const [from, to] = ends(page, move);
  await from.dragTo(to);
}
