import type { Page } from "@playwright/test";
import type { Phrase, VariantInfo } from "../src/api";
import { GAMES } from "../src/api/generated/games";
import { listed } from "./analysis-page";
import { clickMove, point, spare } from "./board";
import { button, listedMoves, play, startFromLobby } from "./game";
import { expect, NATIVE, test } from "./server";

const [xiangqi, , janggi] = GAMES as [VariantInfo, VariantInfo, VariantInfo];
const phrase = (text: string) => Array(6).fill(text) as Phrase;

/** Has the host offer a game that the page has never heard of, and play it by the rules of `model`. */
async function offer(page: Page, game: VariantInfo, model: VariantInfo) {
  const inward = (text: string) => text.replaceAll(game.variant, model.variant);
  const outward = (text: string) => text.replaceAll(`"${model.variant}"`, `"${game.variant}"`);
  await page.route("**/api/**", async (route) => {
    const request = route.request();
    if (request.url().endsWith("/variants")) return route.fulfill({ json: [...GAMES, game] });
    const postData = inward(request.postData() ?? "") || undefined;
    const response = await route.fetch({ url: inward(request.url()), postData });
    await route.fulfill({ response, body: outward(await response.text()) });
  });
  await page.routeWebSocket("**/api/**", (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((text) => server.send(inward(String(text))));
    server.onMessage((text) => socket.send(outward(String(text))));
  });
}

test.afterEach(({ page }) => page.unrouteAll({ behavior: "ignoreErrors" }));

test("a game that only the host knows of is set up, played and analysed", NATIVE, async ({ page }) => {
  const bare = { about: null, intro: null, lessons: [], guide: { ideas: [], entries: [] } };
  const sides = { red: phrase("South"), black: phrase("North") };
  await offer(page, { ...janggi, ...bare, variant: "newcomer", title: phrase("Newcomer"), sides }, janggi);
  await page.goto("/");
  await startFromLobby(page, "Newcomer", "Same screen");
  await expect(page.getByRole("heading", { name: "Newcomer" })).toBeVisible();
  for (const side of ["North", "South"]) {
    await page
      .getByRole("group", { name: `Choose ${side}'s set-up` })
      .getByRole("button", { name: "Inner" })
      .click();
  }
  await expect(page.locator('.board-scene use[href^="#janggi-disc"]')).toHaveCount(32);
  await play(page, "a3b3");
  await button(page, "Pass").click();
  await expect(listedMoves(page)).toHaveText(["ab3", "Pass"]);
  await expect(point(page, "b3")).toHaveAccessibleName("b3, South soldier");

  await button(page, "Analysis").click();
  await clickMove(page, "b0c2");
  await expect(listed(page, "2. Hc2")).toBeVisible();
  await expect(page.locator(".board-widget")).toHaveAttribute("data-variant", "newcomer");
  await button(page, "Share and export").click();
  await page.getByRole("tab", { name: "Record" }).click();
  await expect(page.getByRole("dialog").getByRole("radio")).toHaveCount(2);
  await expect(page.getByRole("textbox", { name: "Game record" })).toHaveValue(/2\. Hc2/);

  await page.goto("/learn");
  await expect(page.getByRole("radio")).toHaveCount(GAMES.length);
});

test("a board has the size, the pieces and the letters that the host gives it", NATIVE, async ({ page }) => {
  const pieces = xiangqi.pieces.slice(0, 2).map((piece, at) => ({ ...piece, letters: "GT".charAt(at) }));
  const notations = xiangqi.notations.map((notation) => ({ ...notation, coordinates: [] }));
  const small = { variant: "small", files: "abcde", ranks: 5, fen: "2g2/5/5/5/TG3 w - - 0 1", pieces, notations };
  await offer(page, { ...xiangqi, ...small }, xiangqi);
  await page.goto("/editor?variant=small");
  await expect(page.locator("[data-point]")).toHaveCount(25);
  await expect(page.locator("[data-spare]")).toHaveCount(4);
  const { width, height } = (await page.locator(".board").boundingBox()) ?? { width: 0, height: 1 };
  expect(width / height).toBeCloseTo(1);

  await spare(page, "black", "chariot").click();
  await point(page, "e3").click();
  await page.getByRole("button", { name: /^Mirror/ }).click();
  await expect(page.getByRole("textbox", { name: "FEN" })).toHaveValue("2g2/t4/5/5/3GT w - - 0 1");
});

test("a page whose games could not be fetched says so, and tries again", NATIVE, async ({ page }) => {
  await page.route("**/api/variants", (route) => route.abort(), { times: 1 });
  await page.goto("/analysis");
  await button(page, "Try again").click();
  await expect(point(page, "e0")).toHaveAttribute("data-piece", "red general");
});

test("a notation applies to the games that it suits, and the others keep the language's own", async ({ page }) => {
  const firstMove = async (address: string) => {
    await page.goto(address);
    return page.getByRole("region", { name: "Moves" }).getByRole("button").first();
  };
  await page.goto("/");
  await button(page, "Settings").click();
  await page.getByLabel("Notation").selectOption("japanese");
  await expect(page.getByText("Applies to Xiangqi and Asakura xiangqi.")).toBeVisible();
  await expect(await firstMove("/analysis?moves=h2e2")).toContainText("５八炮右");
  await expect(await firstMove("/analysis?variant=janggi&moves=b0c2")).toContainText("Hc2");

  await button(page, "Settings").click();
  await page.getByLabel("Notation").selectOption("chinese");
  await expect(await firstMove("/analysis?moves=b0c2")).toContainText("馬八進七");
});
