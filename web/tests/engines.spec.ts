import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { clickMove } from "./board";
import { PROGRAM } from "./program";
import { expect, NATIVE, test } from "./server";

const ENGINE = join(dirname(PROGRAM), "chuhe-engine");

test("an engine of the user's analyses beside Chuhe's, and keeps its options", NATIVE, async ({ page, program }) => {
  await page.goto("/analysis");
  const box = page.getByRole("region", { name: "Engine" });
  await expect(box.getByRole("listitem")).toHaveCount(3);
  await expect(page.getByRole("button", { name: "Choose engines" })).toBeHidden();

  const add = ["add", ENGINE, "--name", "<Fish/1>", "--option", "Ranks=1-10", "--data", program.folder];
  execFileSync(PROGRAM, ["engines", ...add]);
  await page.reload();
  await page.getByRole("button", { name: "Choose engines" }).click();
  await page.getByLabel("Analyses and reviews").selectOption("<Fish/1>");
  await page.getByLabel("Compare with").selectOption("Chuhe");
  await expect(page.locator(".analysis-line")).toHaveCount(6);
  await expect(page.locator(".analysis-status")).toContainText("<Fish/1>");

  await page.getByRole("link", { name: "Engines' options" }).click();
  await page.getByLabel("Hash").fill("99999");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("alert")).toContainText("The engine <Fish/1> cannot take this option. (Hash=99999");
  await page.getByLabel("Hash").fill("8");
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByText("Saved")).toBeVisible();
  await page.reload();
  await expect(page.getByLabel("Hash")).toHaveValue("8");
  await expect(page.getByLabel("EvalFile")).toBeHidden();
});

test("a game goes on after its engine has crashed", NATIVE, async ({ page, program }) => {
  const folder = join(program.folder, "engines");
  mkdirSync(folder);
  const relay = `while read -r line; do [ -f crash ] && break; echo "$line"; done | "${ENGINE}"`;
  writeFileSync(join(folder, "Frail.sh"), `#!/bin/sh\n${relay}\n`, { mode: 0o755 });
  await page.goto("/");
  await page.getByLabel("Engine", { exact: true }).selectOption("Frail");
  await page.getByLabel("Time per move, at most").selectOption("100");
  await page.getByRole("button", { name: "Start" }).click();
  await expect(page.locator(".play-player[data-side=black]")).toContainText("Frail");
  writeFileSync(join(folder, "crash"), "");
  await clickMove(page, "h2e2");
  await expect(page.getByRole("alert")).toContainText("The engine Frail has quit unexpectedly.");
  rmSync(join(folder, "crash"));
  await page.getByRole("button", { name: "Start it again" }).click();
  await expect(page.getByText("Your move", { exact: true })).toBeVisible();
});

test("the site says that other engines need the program", async ({ page }) => {
  const isNative = test.info().project.name === "native";
  await page.goto("/engines");
  await expect(page.getByRole("main")).toContainText(isNative ? "chuhe engines add" : "needs the Chuhe program");
  await page.getByRole("button", { name: "Settings" }).click();
  await expect(page.getByLabel("Your name")).toBeVisible();
  await expect(page.getByRole("link", { name: "Your own engines" })).toHaveCount(isNative ? 1 : 0);
});
