import { mkdirSync, writeFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { button, hand, listed, open } from "../analysis-page";
import { Files } from "../files";
import { Program } from "../program";
import { expect, test } from "../server";

const MARKUP = "<img src=x onerror=alert(1)>";
const GAME = `[Variant "asakura"] [Red "Ann <b>"] [Black "胡荣华"]
{Before it all} 1. b2b9 {${MARKUP}} a9b9 (1... h7h0 {Also takes} 2. i0h0) 2. N@e5! {A drop} 1-0`;

async function snippetFrom(page: Page, address = "/analysis"): Promise<string> {
  await open(page, address);
  await hand(page, "paste", GAME);
  await expect(listed(page, "1… h7h0")).toBeVisible();
  await button(page, "Share and export").click();
  return page.getByLabel("Board for a web page (HTML)", { exact: true }).inputValue();
}

for (const viewport of [
  { width: 1000, height: 700 },
  { width: 360, height: 640 },
]) {
  test(`a post on another origin steps through a game, ${viewport.width} wide`, async ({
    page,
    context,
    files,
  }, info) => {
    const folder = info.outputPath("blog");
    mkdirSync(folder, { recursive: true });
    writeFileSync(`${folder}/index.html`, `<!doctype html><meta charset="utf-8">${await snippetFrom(page)}`);
    const blog = new Files();
    blog.folders = { "/": folder };
    await blog.start();
    await page.setViewportSize(viewport);
    files.asked.length = 0;
    await page.goto(blog.origin.replace("127.0.0.1", "localhost"));

    const frame = page.frameLocator("iframe");
    const press = (name: string) => frame.getByRole("button", { name, exact: true }).click();
    const piece = (point: string) => frame.locator(`[data-point=${point}]`);
    await expect(frame.getByRole("heading")).toHaveText("Ann <b> – 胡荣华 · 1-0");
    await press("Next move");
    await expect(piece("b9")).toHaveAttribute("data-piece", "red cannon");
    await expect(frame.getByText(MARKUP)).toBeInViewport();
    await press("1… h7h0");
    await page.keyboard.press("ArrowRight");
    await expect(piece("h0")).toHaveAttribute("data-piece", "red chariot");
    await press("Go to the start");
    await press("Go to the end");
    await expect(piece("e5")).toHaveAttribute("data-piece", "red horse");
    for (const part of [frame.locator(".board-widget"), frame.locator(".embed-controls"), frame.getByText("A drop")]) {
      await expect(part).toBeInViewport({ ratio: 0.99 });
    }
    expect(files.asked.filter((path) => /\.(wasm|xz|net)$|sw\.js/.test(path))).toEqual([]);

    const opened = context.waitForEvent("page");
    await frame.getByRole("link", { name: "Open in Chuhe" }).click();
    await expect((await opened).getByText("Also takes")).toBeVisible();
    await blog.stop();
  });
}

test("the board passes the accessibility checks, and a damaged address says so", async ({ page }) => {
  const address = /src="([^"]+)"/.exec(await snippetFrom(page))?.[1] ?? "";
  await page.goto(address);
  await expect(page.getByText("Before it all")).toBeVisible();
  const audit = new AxeBuilder({ page }).setLegacyMode().withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"]);
  expect((await audit.analyze()).violations).toEqual([]);
  // The last is `{}`, well packed.
  for (const damaged of [
    address.slice(0, -9),
    address.replace("#1", "#2"),
    address.replace(/#.*/, "#1eJyrrgUAAXUA-Q"),
  ]) {
    await page.goto("about:blank");
    await page.goto(damaged);
    await expect(page.getByText("This link is incomplete")).toBeVisible();
  }
});

test("the native app, told of a site, makes links that open there", async ({ page, files }) => {
  const program = new Program(["--site", files.url]);
  await program.start();
  expect(await snippetFrom(page, `${program.url}analysis`)).toContain(`src="${files.url}embed.html#1`);
  const link = await page.getByLabel("Link to the whole game, with comments", { exact: true }).inputValue();
  await program.remove();
  await page.goto(link);
  await expect(page.getByText("Also takes")).toBeVisible();
});
