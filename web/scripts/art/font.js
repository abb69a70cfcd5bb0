import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { openSync } from "fontkit";

export const FONT_FOLDER = fileURLToPath(new URL("../../node_modules/@fontsource/lxgw-wenkai-tc", import.meta.url));

// The numbered slices together have characters, such as 俥 and 傌, that the single traditional file lacks.
const slices = readdirSync(`${FONT_FOLDER}/files`)
  .filter((name) => /-(\d+|latin)-700-normal\.woff2$/.test(name))
  .sort()
  .map((name) => openSync(`${FONT_FOLDER}/files/${name}`));

/** The path of one character, `size` to the em, centred on `x`, `y`. Letters and digits keep a common baseline. */
export function outline(character, size, x = 0, y = 0) {
  const code = character.codePointAt(0);
  const font = slices.find((slice) => slice.hasGlyphForCodePoint(code));
  if (!font) throw new Error(`the font has no ${character}`);
  const { path } = font.glyphForCodePoint(code);
  const { minX, maxX, minY, maxY } = path.bbox;
  const middle = code < 128 ? font.unitsPerEm * 0.33 : (minY + maxY) / 2;
  const scale = size / font.unitsPerEm;
  const placed = path.transform(scale, 0, 0, -scale, x - ((minX + maxX) / 2) * scale, y + middle * scale);
  return placed.toSVG().replace(/-?\d+\.\d+/g, (number) => String(Number(Number(number).toFixed(1))));
}
