// A board is 950 by 1050 with 100 between points, and looks the same from both sides.
import { outline } from "./font.js";

export const INK = "#63401c";
const range = (count) => Array.from({ length: count }, (_, index) => index);
const at = (index) => 75 + index * 100;

export function grain() {
  // Irrational strides scatter the streaks evenly without a random generator.
  const scatter = (index, stride) => (index * stride) % 1;
  return range(46)
    .map((index) => {
      const x = Math.round(24 + scatter(index, 0.618034) * 902);
      const sway = Math.round(scatter(index, 0.414214) * 22 - 11);
      const width = (1 + scatter(index, 0.732051) ** 3 * 13).toFixed(1);
      return `<path d="M${x} 0q${sway} 260 0 525t0 525" stroke-width="${width}"/>`;
    })
    .join("");
}

function lines(hasRiver) {
  const ranks = range(10).map((rank) => `M75 ${at(rank)}h800`);
  const files = range(9).map((file) => `M${at(file)} 75${hasRiver && file % 8 ? "v400m0 100v400" : "v900"}`);
  return [...ranks, ...files].join("");
}

/** The corner ticks round the points where cannons and soldiers start. */
function ticks() {
  const cannons = [2, 7].flatMap((rank) => [1, 7].map((file) => [file, rank]));
  const soldiers = [3, 6].flatMap((rank) => [0, 2, 4, 6, 8].map((file) => [file, rank]));
  const tick = (file, rank, dx, dy) => `M${at(file) + dx * 7} ${at(rank) + dy * 20}v${-dy * 13}h${dx * 13}`;
  return [...cannons, ...soldiers]
    .flatMap(([file, rank]) =>
      [-1, 1]
        .filter((dx) => file + dx >= 0 && file + dx <= 8)
        .flatMap((dx) => [-1, 1].map((dy) => tick(file, rank, dx, dy))),
    )
    .join("");
}

export const riverName = Object.entries({ 楚: 225, 河: 325, 漢: 625, 界: 725 })
  .map(([character, x]) => outline(character, 62, x, 525))
  .join("");

const river = `<path d="M75 475h800v100H75z" fill="#9a6425" fill-opacity=".09"/>
  <path d="${riverName}" fill="${INK}" fill-opacity=".85"/>`;

function board(art, middle = "") {
  return `<g id="${art}-board"><rect width="950" height="1050" rx="14" fill="url(#wood)"/>
    <g fill="none" stroke="#9a6425" stroke-opacity=".05">${grain()}</g>${middle}
    <g fill="none" stroke="${INK}"><path d="${lines(Boolean(middle))}${ticks()}" stroke-width="2.2"/>
    <path d="M66 66h818v918H66z" stroke-width="4.5"/></g></g>`;
}

const LABELS = "abcdefghi0123456789一二三四五六七八九十";

export const boards = [
  `<linearGradient id="wood" x2="1" y2="1"><stop stop-color="#ecce98"/><stop offset="1" stop-color="#dfb877"/></linearGradient>`,
  board("xiangqi", river),
  board("janggi"),
  `<path id="palaces" d="M375 75l200 200m0-200L375 275m0 500 200 200m0-200L375 975" stroke="${INK}" stroke-width="2.2"/>`,
  ...[...LABELS].map(
    (label) => `<path id="label-${label.codePointAt(0)}" d="${outline(label, label < "~" ? 25 : 23)}" fill="${INK}"/>`,
  ),
];
