import assert from "node:assert/strict";
import { execFileSync, execSync } from "node:child_process";
import { test } from "node:test";
import { chromium } from "@playwright/test";
import { build, createServer, preview } from "vite";

const settings = { root: "vite", logLevel: "warn", server: { host: "127.0.0.1" } };
const BROWSERS = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const findChromium = () => execSync(BROWSERS.map((name) => `command -v ${name}`).join(" || "));

async function output(server) {
  let browser;
  try {
    const executablePath = process.env.CHROMIUM ?? String(findChromium()).trim();
    browser = await chromium.launch({ executablePath, args: ["--disable-quic"] });
    const page = await browser.newPage();
    page.on("pageerror", (error) => console.error(error));
    await page.goto(server.resolvedUrls.local[0]);
    return await page.locator("output:not(:empty)").textContent({ timeout: 60_000 });
  } finally {
    await browser?.close();
    await server.close();
  }
}

test("its types pass a strict check", () => {
  const options = ["--strict", "--noEmit", "--target", "es2022", "--module", "nodenext"];
  assert.equal(execFileSync("npx", ["tsc", ...options, "vite/main.ts"], { encoding: "utf8" }), "");
});

test("a page runs under Vite's own server", async () => {
  assert.equal(await output(await (await createServer(settings)).listen()), "red won in 1");
});

test("a page runs once it is built", async () => {
  await build(settings);
  assert.equal(await output(await preview(settings)), "red won in 1");
});
