import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expectCurrent, hand, open } from "../analysis-page";
import { SITE } from "../files";
import { button, startFromLobby } from "../game";
import { expect, test } from "../server";

test("links are whole addresses in the site's folder, for a new tab or a reload", async ({ page, context, files }) => {
  await page.goto(files.url);
  const link = page.getByRole("link", { name: "Learn" });
  expect(await link.evaluate((link: HTMLAnchorElement) => link.href)).toBe(`${files.url}#/learn`);
  const opened = context.waitForEvent("page");
  await link.click({ modifiers: ["ControlOrMeta"] });
  const tab = await opened;
  await tab.locator(".learn-card").first().click();
  await tab.reload();
  await expect(tab.locator("[data-exercise]")).toBeVisible();
  await tab.goBack();
  await expect(tab).toHaveURL(`${files.url}#/learn`);
  expect(files.asked.filter((path) => !path.startsWith("/games/chuhe/"))).toEqual([]);
});

test("an address typed over the last, or pasted from any Chuhe, opens its position", async ({ page, files }) => {
  await open(page, `${files.url}index.html#/analysis?moves=h2e2`);
  await page.goto(`${files.url}index.html#/analysis?moves=c3c4`);
  await expectCurrent(page, "1. c3c4");
  await hand(page, "paste", "http://127.0.0.1:9010/analysis?moves=g3g4");
  await expectCurrent(page, "1. g3g4");
  await hand(page, "paste", "https://chuhe.example/play/#/analysis?moves=a3a4");
  await expectCurrent(page, "1. a3a4");
});

test("the first board needs no engine, and the policy allows all that the site does", async ({ page, files }) => {
  const complaints: string[] = [];
  page.on("console", (message) => message.text().includes("Content Security") && complaints.push(message.text()));
  await page.goto("/");
  await startFromLobby(page, "Same screen");
  expect(files.asked.filter((path) => /work|\.net$/.test(path))).toEqual([]);
  await button(page, "Analysis").click();
  await button(page, "Share and export").click();
  await expect(page.getByLabel("Board for a web page (HTML)", { exact: true })).toBeVisible();
  await page.getByRole("tab", { name: "Picture" }).click();
  await expect(page.locator(".analysis-picture img")).toBeVisible();
  expect(complaints).toEqual([]);
  await expect(page.locator("meta[http-equiv]")).toHaveAttribute("content", /^default-src 'self';/);
});

test("opened as a file, the site says why it does not work", async ({ page }) => {
  await page.goto(pathToFileURL(join(SITE, "index.html")).href);
  await expect(page.getByText("must be opened through a web server")).toBeVisible();
  await page.goto("/");
  await expect(page.getByText("must be opened through a web server")).toBeHidden();
});

test("what needs the native program says so, and offers something else", async ({ page }) => {
  await page.goto("/lab");
  await expect(page.getByText("it needs the Chuhe program on a computer")).toBeVisible();
  await page.getByRole("link", { name: "New game" }).click();
  await page.getByRole("radio", { name: "Friend" }).check();
  await expect(page.getByText("another device needs the Chuhe program")).toBeVisible();
  await expect(button(page, "Start the game")).toBeDisabled();
  await button(page, "Same screen").click();
  await startFromLobby(page);
});
