import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { clickMove, point } from "./board";
import { api, appAddress, expect, movesOf, openGame, test } from "./server";

const MARKUP = "<img src=x onerror=alert(1)>";
const COLLECTION = `
[Event "Spring Cup"] [Date "2020.03.05"] [Red "Đặng Hữu Trang"] [Black "Ann Lee"]
1. h2e2 h9g7 2. b0c2 i9h9 1-0

[Event "Spring Cup"] [Date "2021.04.01"] [Red "Ann Lee"] [Black "胡荣华"]
1. b0c2 h9g7 2. h2e2 g6g5 0-1

[Event "${MARKUP}"] [Date "2019"] [Red "${MARKUP}"] [Black "Cy"]
1. 炮二平五 炮８平５ 1/2-1/2

[Variant "asakura"] [Red "Ann Lee"] [Black "Cy"]
1. b2b9 a9b9 2. N@e5 1-0
`;

const games = (page: Page) => page.getByRole("list", { name: "Games" }).getByRole("listitem");
const moves = (page: Page) => page.getByRole("table", { name: "Opening explorer" }).locator("tbody tr");
const count = (page: Page, kind: string) => page.locator(`.library-counts [data-kind="${kind}"] dd`);

async function chooseFiles(page: Page, files: Record<string, string>) {
  await page.getByRole("button", { name: "Import", exact: true }).click();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Choose files" }).click();
  const list = Object.entries(files).map(([name, text]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(text),
  }));
  await (await chooser).setFiles(list);
  await expect(page.getByText("The import is complete.")).toBeVisible();
}

/** Fills the library without the page, and opens it. */
async function stock(page: Page, text = COLLECTION, address = "/library") {
  const list = JSON.stringify([{ name: "cup.pgn", size: Buffer.byteLength(text) }]);
  await api(page, "POST /library/import", `${list}\n${text}`);
  await page.goto(address);
}

test("an import counts new games and duplicates, and says where the damage is", async ({ page }) => {
  await page.goto("/library");
  await expect(page.getByText("No games yet")).toBeVisible();
  await chooseFiles(page, { "cup.pgn": COLLECTION, "again.pgn": COLLECTION, "bad.pgn": "1. h2e2 h9g7 2. e2e7 *" });
  await expect(count(page, "added")).toHaveText("4");
  await expect(count(page, "duplicates")).toHaveText("4");
  await expect(page.getByRole("dialog")).toContainText("bad.pgn Game 1 · ply 3 · line 1");
  await page.keyboard.press("Escape");
  await expect(games(page)).toHaveCount(3);
  await expect(games(page).last()).toContainText(MARKUP);
  await expect(page.locator("main img")).toHaveCount(0);
});

test("files can be dropped on the page", async ({ page }) => {
  await page.goto("/library");
  await expect(page.getByText("No games yet")).toBeVisible();
  const dataTransfer = await page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "cup.pgn"));
    return transfer;
  }, COLLECTION);
  await page.dispatchEvent("main", "drop", { dataTransfer });
  await expect(count(page, "added")).toHaveText("4");
});

test("a search by player and event survives a reload, and its games open in analysis", async ({ page }) => {
  await stock(page);
  await page.getByLabel("Event").fill("spring");
  await expect(games(page)).toHaveCount(2);
  await page.getByLabel("Player", { exact: true }).fill("dang huu");
  await expect(games(page)).toHaveCount(1);
  await expect(moves(page)).toHaveCount(1);
  await page.reload();
  await expect(games(page)).toHaveCount(1);
  await games(page).getByRole("link").click();
  await expect(page).toHaveURL(/\/analysis/);
  await expect(page.getByText("Đặng Hữu Trang").first()).toBeVisible();
});

test("the explorer follows the board and the keyboard, and finds transpositions", async ({ page }) => {
  await stock(page);
  await expect(moves(page).first()).toContainText("67%");
  await expect(moves(page).first().getByRole("img")).toHaveAccessibleName("Red won 1, drawn 1, Black won 0");
  await page.locator('button[data-move="b0c2"]').press("Enter");
  await expect(games(page)).toHaveCount(1);
  await clickMove(page, "h9g7");
  await clickMove(page, "h2e2");
  await expect(games(page)).toHaveCount(2);
  await expect(moves(page)).toHaveCount(2);
  await expect(games(page).first().getByRole("link")).toHaveAttribute("href", /ply=3/);
  await page.getByRole("button", { name: "Remove the filter: This position" }).click();
  await expect(games(page)).toHaveCount(3);
});

test("a search that finds nothing points to the other game", async ({ page }) => {
  await stock(page, COLLECTION, "/library?player=ann&opponent=cy");
  await page.getByRole("button", { name: "Asakura xiangqi · 1 game" }).click();
  await expect(games(page)).toHaveCount(1);
});

test("a pasted position is searched for, and a bad one explained", async ({ page }) => {
  await stock(page, COLLECTION, "/library?variant=asakura");
  await page.getByRole("button", { name: "Paste a FEN" }).click();
  const field = page.getByRole("textbox", { name: "FEN" });
  await field.fill("9/9");
  await field.press("Enter");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("10 rows");
  await field.fill("1rbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/7C1/9/RNBAKABNR[Nc] w");
  await field.press("Enter");
  await page.locator('button[data-move="N@e5"]').click();
  await expect(point(page, "e5")).toHaveAttribute("data-piece", "red horse");
  await expect(games(page)).toHaveCount(1);
});

test("janggi is explored from each set-up, passes included", async ({ page }) => {
  const outer = "rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RBNA1ANBR w";
  const text = `[Variant "janggi"] 1. a3b3 1-0\n\n[Variant "janggi"] [FEN "${outer}"] 1. e1e1 a6b6 0-1`;
  await stock(page, text, "/library?variant=janggi");
  await expect(games(page)).toHaveCount(2);
  await page.getByLabel("Cho", { exact: true }).selectOption({ label: "Elephant Horse Horse Elephant" });
  await expect(moves(page).getByRole("img")).toHaveAccessibleName("Cho won 0, drawn 0, Han won 1");
  await page.locator('button[data-move="e1e1"]').click();
  await expect(page.locator('button[data-move="a6b6"]')).toBeVisible();
  await expect(games(page)).toHaveCount(1);
});

test("the analysis board has the explorer in a tab", async ({ page }) => {
  await stock(page, COLLECTION, "/analysis");
  await page.getByRole("tab", { name: /Explore|Opening|Library/ }).click();
  await page.locator('button[data-move="h2e2"]').click();
  await expect(point(page, "e2")).toHaveAttribute("data-piece", "red cannon");
  await expect(games(page)).toHaveCount(2);
  await page.getByRole("link", { name: "See all in the library" }).click();
  await expect(page.getByRole("button", { name: "Remove the filter: This position" })).toBeVisible();
});

test("a played game is listed, resumed and deleted", async ({ page }) => {
  const id = await openGame(page);
  await clickMove(page, "c3c4");
  await expect.poll(() => movesOf(page, id)).toEqual(["c3c4"]);
  await page.goto("/library");
  await page.getByRole("link", { name: "Resume" }).click();
  await expect(point(page, "c4")).toHaveAttribute("data-piece", "red soldier");
  await page.goBack();
  await games(page)
    .getByRole("button", { name: /^Delete/ })
    .click();
  await page.getByRole("dialog").getByRole("button", { name: "Delete" }).click();
  await expect(page.getByText("No games yet")).toBeVisible();
});

test("the games found are paged, exported and deleted", async ({ page }) => {
  const many = Array.from({ length: 30 }, (_, n) => `[Red "Pupil ${n}"]\n1. c3c4 1-0\n\n`).join("");
  await stock(page, COLLECTION + many, "/library?player=pupil");
  await page.getByRole("button", { name: "Next page" }).click();
  await expect(page.getByText("26–30 of 30")).toBeVisible();
  await expect(games(page)).toHaveCount(5);

  const download = page.waitForEvent("download");
  await page.getByRole("button", { name: "Export these games as PGN" }).click();
  expect(readFileSync(await (await download).path(), "utf8").match(/\[Red /g)).toHaveLength(30);

  await page.getByRole("button", { name: "Delete these games" }).click();
  await page.getByRole("dialog", { name: "Delete 30 games?" }).getByRole("button", { name: "Delete" }).click();
  await page.getByRole("button", { name: "Clear the search" }).click();
  await expect(games(page)).toHaveCount(3);
});

test.describe("on a phone, in Vietnamese", () => {
  test.use({ viewport: { width: 360, height: 740 }, locale: "vi-VN", hasTouch: true });

  test("the list and the explorer take turns, and fit the width", async ({ page }) => {
    const width = () => page.evaluate(() => document.documentElement.scrollWidth);
    await stock(page);
    await expect(page.getByText("3 ván")).toBeVisible();
    expect(await width()).toBe(360);
    await page.getByText("Tra cứu khai cuộc").tap();
    await page.getByRole("button", { name: "P2-5" }).tap();
    await expect(point(page, "e2")).toHaveAttribute("data-piece", "red cannon");
    expect(await width()).toBe(360);
  });
});

test("Back returns to the same page of results, and a new search to the first", async ({ page }) => {
  const many = Array.from({ length: 60 }, (_, n) => `[Red "Ann ${n}"] [Black "Bo"] 1. h2e2 h9g7 *\n\n`).join("");
  for (const address of ["/library?player=ann", "/library?moves=h2e2"]) {
    await stock(page, many, address);
    await page.getByRole("button", { name: "Next page" }).click();
    await games(page).getByRole("link", { name: "Ann 34" }).click();
    await expect(page).toHaveURL(/analysis/);
    await page.goBack();
    await expect(page.getByText("26–50 of 60")).toBeVisible();
    await page.getByPlaceholder("Player").fill("bo");
    await expect(page.getByText("1–25 of 60")).toBeVisible();
  }
  await page.goto("/library?page=900");
  await expect(page.getByText("51–60 of 60")).toBeVisible();
});

test.describe("in Chinese", () => {
  test.use({ locale: "zh-CN" });

  test("a played game is found by the names that the list shows", async ({ page }) => {
    await openGame(page, { players: { red: { kind: "computer", level: 2 }, black: { kind: "human" } } });
    await expect.poll(async () => (await api<{ total: number }>(page, "GET /library/games")).total).toBe(1);
    await stock(page);
    const listed = page.locator(".library-games li");
    for (const name of ["电脑 · 2 级", "你", "胡榮華"]) {
      await page.getByPlaceholder("棋手").fill(name);
      await expect(page).toHaveURL((url) => appAddress(url).searchParams.get("player") === name);
      await expect(listed).toHaveCount(1);
      await expect(listed).toContainText(name.replace("榮華", "荣华"));
    }
  });
});

test("a position is searched for in the game that its FEN is of", async ({ page }) => {
  await page.goto("/library");
  const search = async (fen: string) => {
    await page.getByRole("button", { name: /FEN/ }).click();
    await page.getByRole("textbox", { name: "FEN" }).fill(fen);
    await page.keyboard.press("Enter");
  };
  await search("rnba1abnr/4k4/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/4K4/RNBA1ABNR w");
  await expect(page.getByRole("radio", { name: "Janggi" })).toBeChecked();
  await search("4k4/9/9/9/9/9/9/9/4A4/R2K5 w");
  await page.getByRole("dialog").getByRole("button", { name: "Xiangqi", exact: true }).click();
  await expect(page.getByRole("radio", { name: "Xiangqi", exact: true })).toBeChecked();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
