import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { openSync } from "fontkit";

const installed = (path) => fileURLToPath(new URL(`../../node_modules/@fontsource/${path}`, import.meta.url));

export const FONT_FOLDER = installed("lxgw-wenkai-tc");
export const CURSIVE_FOLDER = installed("liu-jian-mao-cao");

// WenKai's own 9 looks like a q.
const latin = openSync(installed("source-serif-4/files/source-serif-4-latin-600-normal.woff2"));

// The numbered slices together have characters, such as 俥 and 傌, that the single traditional file lacks.
const slices = readdirSync(`${FONT_FOLDER}/files`)
  .filter((name) => /-\d+-700-normal\.woff2$/.test(name))
  .sort()
  .map((name) => openSync(`${FONT_FOLDER}/files/${name}`));

export const CURSIVE = [openSync(`${CURSIVE_FOLDER}/files/liu-jian-mao-cao-chinese-simplified-400-normal.woff2`)];

/** The path of one character, `size` to the em, centred on `x`, `y`. Letters and digits keep a common baseline. */
export function outline(character, size, x = 0, y = 0, fonts = [latin, ...slices]) {
  const code = character.codePointAt(0);
  const font = fonts.find((slice) => slice.hasGlyphForCodePoint(code));
  if (!font) throw new Error(`the font has no ${character}`);
  const { path } = font.glyphForCodePoint(code);
  const { minX, maxX, minY, maxY } = path.bbox;
  const middle = code < 128 ? font.unitsPerEm * 0.33 : (minY + maxY) / 2;
  const scale = size / font.unitsPerEm;
  const placed = path.transform(scale, 0, 0, -scale, x - ((minX + maxX) / 2) * scale, y + middle * scale);
  return compact(placed.commands);
}

const LETTERS = { moveTo: "m", lineTo: "l", quadraticCurveTo: "q", bezierCurveTo: "c", closePath: "z" };

/** Relative path data in tenths of a unit, about half as long as absolute. Rounding comes first, so that no error adds up. */
function compact(commands) {
  let pen = [0, 0];
  let start = pen;
  let previous = "";
  let text = "";
  for (const { command, args } of commands) {
    const tenths = args.map((value) => Math.round(value * 10));
    const letter = LETTERS[command];
    text += `${letter === previous ? " " : letter}${tenths.map((value, index) => (value - pen[index % 2]) / 10).join(" ")}`;
    pen = letter === "z" ? start : tenths.slice(-2);
    if (letter === "m") start = pen;
    previous = letter;
  }
  return text
    .replace(/^m/, "M")
    .replace(/\b0\./g, ".")
    .replace(/ -/g, "-")
    .replace(/(?<=\.\d) (?=\.)/g, "");
}
