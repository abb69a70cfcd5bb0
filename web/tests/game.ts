import { expect, type Locator, type Page } from "@playwright/test";
import { clickMove } from "./board";

/** The moves in the list of a game's page. */
export function listedMoves(page: Page): Locator {
  return page.locator(".play-moves button");
}

export function ruling(page: Page): Locator {
  return page.locator(".ruling");
}

export function button(page: Page, name: string): Locator {
  return page.getByRole("button", { name, exact: true });
}

/** Plays moves, waiting for the server to confirm each. */
export async function play(page: Page, moves: string, make = clickMove) {
  for (const move of moves.split(" ")) {
    await expect(page.locator(".play-turn")).toBeVisible();
    const played = await listedMoves(page).count();
    await make(page, move);
    await expect(listedMoves(page).nth(played)).toBeAttached();
  }
}

/** Chooses among the lobby's radio buttons, and starts the game. */
export async function startFromLobby(page: Page, ...choices: string[]) {
  for (const name of choices) await page.getByRole("radio", { name, exact: true }).first().check();
  await button(page, "Start the game").click();
  await expect(page.locator(".play-status")).toBeVisible();
}

export async function resign(page: Page) {
  await button(page, "Resign").click();
  await page.getByRole("dialog").getByRole("button", { name: "Resign" }).click();
}
