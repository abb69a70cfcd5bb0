import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "vite";

const ROOT = fileURLToPath(new URL("../../..", import.meta.url));
const TARGET = "wasm32-unknown-unknown";
const SERVICE_WORKER = ["core", "precaching", "routing", "strategies"].map((part) => `workbox-${part}`);

interface Part {
  name: string;
  license: string;
  folder: string;
}

const json = (path: string) => JSON.parse(readFileSync(join(ROOT, path), "utf8"));
const cargo = (words: string) =>
  execFileSync("cargo", [...words.split(" "), "--locked"], { cwd: ROOT, encoding: "utf8", maxBuffer: 1 << 28 });

function crates(): Part[] {
  const linked = cargo(
    `tree -p chuhe-site-app -p chuhe-site-work --target ${TARGET} -e normal,no-proc-macro --prefix none`,
  );
  const names = new Set(linked.split("\n").map((line) => line.split(" ", 2).join(" ")));
  type Package = {
    name: string;
    version: string;
    license: string | null;
    source: string | null;
    manifest_path: string;
  };
  const packages: Package[] = JSON.parse(cargo(`metadata --format-version 1 --filter-platform ${TARGET}`)).packages;
  return packages
    .filter(({ name, version, source }) => source && names.has(`${name} v${version}`))
    .map(({ name, license, manifest_path }) => ({
      name,
      license: license ?? "see its text",
      folder: dirname(manifest_path),
    }));
}

function scripts(): Part[] {
  const locked: Record<string, { dev?: boolean; devOptional?: boolean }> = json("web/package-lock.json").packages;
  const shipped = Object.keys(locked).filter((path) => path && !locked[path]?.dev && !locked[path]?.devOptional);
  return [...shipped, ...SERVICE_WORKER.map((name) => `node_modules/${name}`)].map((path) => {
    const { name, license } = json(`web/${path}/package.json`);
    return { name, license, folder: join(ROOT, "web", path) };
  });
}

function textsIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((file) => !file.isDirectory() && /^(licen[cs]e|copying|copyright|notice|unlicense|ofl)/i.test(file.name))
    .map((file) => readFileSync(join(folder, file.name), "utf8").replaceAll("\r", "").trim());
}

/** Writes `licences.txt`: all that is in the site, and then each licence's text once. */
export const licences: Plugin = {
  name: "licences",
  generateBundle() {
    const parts = [
      { name: "Chuhe", license: "MIT OR Apache-2.0", folder: ROOT },
      { name: "Fonts and characters", license: "OFL-1.1", folder: join(ROOT, "web/public") },
      { name: "Chuhe's data", license: "(MIT OR Apache-2.0) AND CC-BY-4.0", folder: join(ROOT, "crates/app") },
      ...scripts(),
      ...crates(),
    ];
    const users = new Map<string, string[]>();
    for (const { name, folder } of parts) {
      for (const text of textsIn(folder)) users.set(text, [...(users.get(text) ?? []), name]);
    }
    const list = parts.map(({ name, license }) => `${name}: ${license}`).join("\n");
    const texts = [...users].map(([text, names]) => `For ${names.join(", ")}:\n\n${text}`);
    // The mark makes a browser read it as UTF-8, whatever the host says.
    const source = `\uFEFF${[`${list}\nSQLite: public domain`, ...texts].join(`\n\n${"=".repeat(80)}\n\n`)}\n`;
    this.emitFile({ type: "asset", fileName: "licences.txt", source });
  },
};
