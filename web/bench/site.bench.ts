// The site's figures. `scripts/bench-site` builds what this needs, and runs it.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { test as base, chromium, expect } from "@playwright/test";
import { CHROMIUM } from "../tests/browsers";
import { Files, SITE } from "../tests/files";
import { play, startFromLobby } from "../tests/game";
import { PROGRAM } from "../tests/program";

const GAMES = 10_000;
const ROUNDS = 3;

const path = (relative: string) => fileURLToPath(new URL(relative, import.meta.url));
const run = (program: string, ...words: string[]) => execFileSync(program, words, { encoding: "utf8", stdio: "pipe" });
const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(2)} MB`;

/** A profile on the disk: a private window's files are in memory, behind slower calls. */
const test = base.extend<{ files: Files }>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from the pattern.
  files: async ({}, use) => {
    const files = new Files();
    await files.start();
    await use(files);
    await files.stop();
  },
  // biome-ignore lint/correctness/noEmptyPattern: as above.
  context: async ({}, use, info) => {
    const options = { ...CHROMIUM, locale: "en-US", serviceWorkers: "block" } as const;
    const context = await chromium.launchPersistentContext(info.outputPath("profile"), options);
    await use(context);
    await context.close();
  },
});

function gzipped(files: readonly string[]): number {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(join(SITE, file))).length, 0);
}

function fetched({ asked }: Files, page: string): string[] {
  return [...new Set(asked.map((address) => address.replace("/games/chuhe/", "") || page))];
}

test("bytes before the first move", async ({ page, files }) => {
  await page.goto(files.url);
  await startFromLobby(page, "Same screen");
  await play(page, "h2e2");
  const first = fetched(files, "index.html");
  for (const file of first) console.log(`${String(gzipped([file])).padStart(9)}  ${file}`);
  console.log(`The first board: ${megabytes(gzipped(first))} with gzip (target: at most 1.5)`);

  const all = readdirSync(SITE, { recursive: true, encoding: "utf8" }).filter((file) =>
    statSync(join(SITE, file)).isFile(),
  );
  console.log(`The whole site: ${megabytes(gzipped(all))}`);

  await page.getByRole("button", { name: "Analysis" }).click();
  await page.getByRole("button", { name: "Share and export" }).click();
  const snippet = await page.getByLabel("Board for a web page (HTML)", { exact: true }).inputValue();
  const reader = await chromium.launch(CHROMIUM);
  const post = await reader.newPage();
  await page.close();
  files.asked.length = 0;
  await post.goto(/src="([^"]+)"/.exec(snippet)?.[1] ?? "", { waitUntil: "networkidle" });
  console.log(`An embedded board: ${megabytes(gzipped(fetched(files, "embed.html")))}`);
  await reader.close();
});

test("the engine beside the native one", async ({ page, files }) => {
  files.folders = { "/wasm/": path("../wasm"), "/networks/": path("../../crates/engine/networks"), ...files.folders };
  await page.goto(`${files.url}licences.txt`);
  const best = new Map<string, { nodes: number; native: number; browser: number }>();
  for (let round = 0; round < ROUNDS; round++) {
    const report = run(join(dirname(PROGRAM), "chuhe-engine"), "bench");
    for (const [, variant = "", nodes, speed] of report.matchAll(/^(\S+): (\d+) nodes (\d+) nps$/gm)) {
      const found = await page.evaluate(
        async ([module, variant]) => {
          const { default: init, Work } = await import(module);
          await init({ module_or_path: module.replace(".js", "_bg.wasm") });
          const work = new Work();
          work.useNetwork(new Uint8Array(await (await fetch(`/networks/${variant}.net`)).arrayBuffer()));
          const { nodes, milliseconds } = work.bench(variant);
          work.free();
          return { nodes, speed: (nodes / milliseconds) * 1000 };
        },
        ["/wasm/chuhe_site_work.js", variant] as const,
      );
      expect(found.nodes, `${variant}'s bench count`).toBe(Number(nodes));
      const { native = 0, browser = 0 } = best.get(variant) ?? {};
      best.set(variant, {
        nodes: found.nodes,
        native: Math.max(native, Number(speed)),
        browser: Math.max(browser, found.speed),
      });
    }
  }
  expect(best.size).toBeGreaterThan(0);
  for (const [variant, { nodes, native, browser }] of best) {
    const share = `${Math.round((browser / native) * 100)}% (target: at least 50%)`;
    console.log(
      `${variant}: ${nodes} nodes in both; ${native} a second natively, ${Math.round(browser)} in the browser: ${share}`,
    );
  }
});

const FILES = "abcdefghi";
const mirrored = (pgn: string) =>
  pgn.replace(/\b[a-i]\d[a-i]\d\b/g, (move) =>
    move.replace(/[a-i]/g, (file) => FILES.at(-1 - FILES.indexOf(file)) ?? ""),
  );

/** Quick games of the engine against itself and their mirror images, in Chinese notation. They are made once. */
function collection(): string {
  const folder = join(dirname(PROGRAM), "bench-site");
  const [games, plain, file] = [join(folder, "games"), join(folder, "plain.pgn"), join(folder, "games.pgn")];
  if (existsSync(file)) return file;
  mkdirSync(folder, { recursive: true });
  run(PROGRAM, "lab", "run", "--out", games, "--games", String(GAMES / 2), "--nodes", "20", "--max-plies", "100");
  const records = readdirSync(games).filter((name) => name.startsWith("game-"));
  const texts = records.map((name) => readFileSync(join(games, name), "utf8").replace(/\{[^}]*\}/g, ""));
  writeFileSync(plain, [...texts, ...texts.map(mirrored)].join("\n"));
  run(PROGRAM, "convert", plain, "--to", "pgn", "--notation", "chinese", "-o", file);
  return file;
}

test("an import", async ({ page, files }) => {
  const file = collection();
  const plies = readFileSync(file, "utf8").match(/[进退平]/g)?.length;
  await page.goto(`${files.url}#/library`);
  await page.getByRole("button", { name: "Import", exact: true }).click();
  const began = performance.now();
  await page.locator("input[type=file]").setInputFiles(file);
  await expect(page.getByText("The import is complete.")).toBeVisible({ timeout: 0 });
  const seconds = ((performance.now() - began) / 1000).toFixed(1);
  const added = await page.locator('.library-counts [data-kind="added"] dd').innerText();
  console.log(
    `${added} games added, ${plies} plies, ${megabytes(statSync(file).size)}: ${seconds} s (target: under 30)`,
  );
});
