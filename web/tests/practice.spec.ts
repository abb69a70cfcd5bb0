import type { Page } from "@playwright/test";
import { clickMove } from "./board";
import { api, appAddress, expect, test } from "./server";

const LADDER = '[Title "Ladder"] [FEN "4k4/9/9/9/9/9/9/9/R8/1R1K5 w"] 1. a1a8 {Cuts off the rank.} e9f9 2. b0b9 1-0';
const CHARIOT = '[Title "Loose chariot"] [FEN "4k4/4a4/4b4/9/r8/9/9/9/9/R2K5 w"] 1. a0a5 1-0';

const file = (name: string, text: string) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 } });

  test("a book is set, solved, printed and handed out", async ({ page }) => {
    await page.goto("/learn");
    await button(page, "Add a set").click();
    await page.locator("dialog input[type=file]").setInputFiles([file("10.pgn", CHARIOT), file("9.pgn", LADDER)]);
    await page.getByLabel("Name").fill("Week 1");
    await button(page, "Make the set").click();
    await link(page, "Start").click();

    // Not the record's move, and the engine defends.
    await expect(page.getByText("Red to play and win")).toBeInViewport();
    await expect(page.getByText("Cuts off the rank.")).toBeHidden();
    await clickMove(page, "b0b8");
    await expect(page.getByText("That works too.")).toBeInViewport();
    await clickMove(page, "a1a9");
    await expect(page.getByText("Cuts off the rank.")).toBeVisible();
    await link(page, "Next").click();

    await expect(page.getByRole("heading", { name: "Loose chariot" })).toBeVisible();
    await clickMove(page, "a0a1");
    await expect(page.getByText(/is met by/)).toBeInViewport();
    await clickMove(page, "a0a5");
    await expect(page.getByText("It comes back in 1 minute.")).toBeInViewport();
    await link(page, "Finish").click();
    await expect(page.getByText("2 of 2 done").last()).toBeVisible();

    await button(page, "Hand out").click();
    const shared = appAddress(await page.getByRole("textbox", { name: "Link for pupils" }).inputValue());
    await page.keyboard.press("Escape");
    await button(page, "Delete the set").click();
    await page.locator("dialog").getByRole("button", { name: "Delete the set" }).click();
    await expect(button(page, "Add a set")).toBeVisible();
    await page.goto(shared.pathname + shared.search);
    await expect(page.getByRole("heading", { name: "Week 1" })).toBeVisible();
    await expect(page.getByText("0 of 2 done").last()).toBeVisible();

    await link(page, "Print").click();
    await expect(page.locator(".practice-answers > p")).toHaveCount(2);
    const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
    const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]/g)];
    const millimetres = sizes.map(([, ...sides]) => sides.map((points) => Math.round((Number(points) * 25.4) / 72)));
    expect(millimetres.map(String)).toEqual(["210,297", "210,297"]);
  });
});

test("an imported problem opens with its solution hidden, and a study becomes a drill", async ({ page }) => {
  await api(page, "POST /library/games", LADDER);
  await page.goto("/analysis?library=1");
  await expect(page.getByText("The solution is hidden.")).toBeVisible();
  await expect(page.getByText("Cuts off the rank.")).toBeHidden();
  await page.keyboard.press("End");
  await page.reload();
  await button(page, "Solve").click();
  await expect(page.getByText("Red to play and win")).toBeVisible();
  await page.goBack();
  await expect(page.getByText("Cuts off the rank.")).toBeHidden();
  await button(page, "Show").click();
  await expect(page.getByText("Cuts off the rank.")).toBeVisible();

  await page.goto("/analysis?moves=h2e2,h9g7&side=black");
  await page.locator(".analysis-controls").getByRole("button").last().click();
  await button(page, "Make a set of problems").click();
  await button(page, "Make the set").click();
  await link(page, "Start").click();
  await expect(page.getByText("Black: play your repertoire")).toBeVisible();
  await clickMove(page, "h9g7");
  await expect(page.getByText("It comes back in 10 minutes.")).toBeVisible();
});

test("a review's mistake is kept, and a line that proves nothing can be taken back", async ({ page }) => {
  await page.goto(`/analysis?fen=${encodeURIComponent("3k5/9/9/9/r8/9/9/9/9/R3K4 w")}&moves=a0a1&review`);
  await button(page, "Keep to practise").first().click();
  await expect(page.getByText("My mistakes: 1 new problem")).toBeVisible();
  await page.goto("/learn/problems/1");
  await expect(page.getByText(/Find a better move/)).toBeVisible();
  await clickMove(page, "a0a5");
  await expect(link(page, "Finish")).toBeVisible();

  const level = "r1bakab1r/9/1cn3nc1/p1p1p1p1p/9/9/P1P1P1P1P/1CN3NC1/9/R1BAKAB1R w";
  await api(page, "POST /library/games", `[FEN "${level}"] 1. c3c4 1-0`);
  await api(page, "POST /practice/sets/search", {});
  await page.goto("/learn/problems/2");
  await clickMove(page, "g3g4");
  await button(page, "Take back").click();
  await clickMove(page, "c3c4");
  await expect(page.getByText("It comes back in 1 minute.")).toBeVisible();
});
