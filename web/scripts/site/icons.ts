import { readFileSync } from "node:fs";
import { Resvg } from "@resvg/resvg-js";
import type { Plugin } from "vite";

const plain = readFileSync(new URL("../../public/icon.svg", import.meta.url), "utf8");
const background = /fill="(#\w+)"/.exec(plain)?.[1];
/** A phone cuts its own shape out of this one, so it fills the square and keeps a margin. */
const maskable = plain.replace('viewBox="0 0 100 100"', 'viewBox="-12 -12 124 124"');

const ICONS = [192, 512].flatMap((size) => [
  { src: `icon-${size}.png`, size, purpose: "any", svg: plain },
  { src: `icon-maskable-${size}.png`, size, purpose: "maskable", svg: maskable, background },
]);

export const manifestIcons = ICONS.map(({ src, size, purpose }) => ({
  src,
  sizes: `${size}x${size}`,
  type: "image/png",
  purpose,
}));

/** Draws the PNG files that an installed site needs. */
export const icons: Plugin = {
  name: "icons",
  generateBundle() {
    for (const { src, size, svg, background } of ICONS) {
      const picture = new Resvg(svg, {
        fitTo: { mode: "width", value: size },
        background,
        font: { loadSystemFonts: false },
      });
      this.emitFile({ type: "asset", fileName: src, source: picture.render().asPng() });
    }
  },
};
