import { button, expectCurrent, hand, listed, open } from "./analysis-page";
import { expect, test } from "./server";

const WHOLE_GAME = "Link to the whole game, with comments";

test("a link carries a game's comments and variations to another browser", async ({ page, browser }) => {
  await open(page, "/analysis");
  await hand(page, "paste", '[Red "胡荣华"]\n1. h2e2 {中炮} h9g7 (1... h7e7 {Same side}) 2. h0g2');
  await listed(page, "1. h2e2").click();
  await button(page, "Share and export").click();
  const link = await page.getByLabel(WHOLE_GAME, { exact: true }).inputValue();

  const stranger = await browser.newPage();
  await open(stranger, link);
  await expectCurrent(stranger, "1. h2e2");
  await stranger.reload();
  for (const text of ["胡荣华", "中炮", "Same side"]) await expect(stranger.getByText(text).first()).toBeVisible();
  await stranger.close();

  await page.goto(link.replace(/.{5}&ply/, "&ply"));
  await expect(page.getByRole("alert")).toContainText("This link is incomplete");
});

test("a game too large for a link says so", async ({ page }) => {
  const noise = Buffer.from(crypto.getRandomValues(new Uint8Array(60_000))).toString("base64");
  await open(page, "/analysis");
  await hand(page, "paste", `1. h2e2 {${noise}} h9g7`);
  await expect(listed(page, "1… h9g7")).toBeAttached();
  await button(page, "Share and export").click();
  await expect(page.getByText("too large for a link")).toBeVisible();
  await expect(page.getByLabel(WHOLE_GAME, { exact: true })).toBeHidden();
});
