// Reads the page's sources: what differs between games must come from the descriptor.
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { expect, test } from "@playwright/test";
import { GAMES } from "../src/api/generated/games";

const SOURCES = fileURLToPath(new URL("../src/", import.meta.url));
const PHRASE_TABLE = /(phrases|prompts|terms)\.ts$/i;
const COMMENT = /\/\*.*?\*\/|(?<=^|\s)\/\/[^\n]*/gs;

/** Each match of a file's pattern outside its comments, as `file: match`. */
function found(patternFor: (file: string) => RegExp): string[] {
  const all = readdirSync(SOURCES, { recursive: true, encoding: "utf8" });
  const files = all.filter((file) => /\.(tsx?|css)$/.test(file) && !file.includes("generated"));
  expect(files.length).toBeGreaterThan(100);
  return files.flatMap((file) => {
    const code = readFileSync(SOURCES + file, "utf8").replace(COMMENT, "");
    return [...code.matchAll(patternFor(file))].map(([match]) => `${file}: ${match}`);
  });
}

const quoted = (names: readonly string[]) => new RegExp(`["'\`](${names.join("|")})["'\`]`, "g");

test("no code or style names a game, though a sentence may", () => {
  const names = GAMES.map(({ variant }) => variant);
  expect(found((file) => (PHRASE_TABLE.test(file) ? quoted(names) : new RegExp(names.join("|"), "gi")))).toEqual([]);
});

test("no code names a notation, a format of records or a program", () => {
  const names = GAMES.flatMap(({ notations, formats }) => [
    ...notations.map(({ name }) => name),
    ...formats.flatMap((format) => [format, ...format.programs]).map(({ value }) => value),
  ]);
  // A record that the page writes for itself, to save or to put in a link, has a fixed form.
  expect(found(() => new RegExp(`(?<!writeRecord\\(.*)${quoted(names).source}`, "g"))).toEqual([]);
});
