// A piece is a disc and a face, both centred on the origin and under 100 across.
import { CURSIVE, outline } from "./font.js";

const RED = { ink: "#b5281a", rim: "#bd3524", edge: "#7a1d12" };
const BLACK = { ink: "#1f252b", rim: "#2d343b", edge: "#101316" };
const GREEN = { ink: "#0b6048", rim: "#14705a", edge: "#083f32" };
const BLUE = { ink: "#17479e", rim: "#2154ad", edge: "#0f2c61" };
const WOOD = { ink: BLACK.ink, rim: "#7a5224", edge: "#4d3112" };
const FACES = ["general", "advisor", "elephant", "horse", "chariot", "cannon", "soldier", "prince"];

const detail = (path, width = 2.2) =>
  `<path d="${path}" fill="none" stroke="#fbf1da" stroke-width="${width}" stroke-linecap="round"/>`;
const dot = (x, y, radius = 2) => `<circle cx="${x}" cy="${y}" r="${radius}" fill="#fbf1da"/>`;

const PICTURES = {
  general: `<path d="M-19 14-26-13l15 11L0-21 11-2l15-11-7 27zM-19 17h38v7h-38z"/>
    <circle cx="-26" cy="-15" r="3.8"/><circle cy="-24" r="4.2"/><circle cx="26" cy="-15" r="3.8"/>${dot(0, 5, 3.4)}`,
  advisor: `<path d="M0-27c7 5 14 7 22 7C23 4 17 20 0 29-17 20-23 4-22-20c8 0 15-2 22-7z"/>
    ${detail("M-9-10 9 9M9-10-9 9", 4)}`,
  elephant: `<path d="M-13-20c5-2 10-2 14 0 14-3 26 3 26 18v24H17V10c-4 2-8 2-12 1v11H-5V6c-5 0-10-1-14-4-2 6-1 10 2 13l-4 5c-9-6-10-16-9-25 1-9 8-15 17-15z"/>
    ${detail("M-7-14c9-3 14 3 10 11-2 4-7 5-10 1")}${dot(-19, -9)}`,
  horse: `<path d="M-16 26h36C24 4 21-14 4-22l-3-8-5 7-6-4v8c-5 4-9 12-16 20-2 3 1 8 5 8 2 0 3-1 5-3 4 0 9-1 13-5 1 9-12 13-13 25z"/>
    ${detail("M5-15c8 7 11 20 9 35")}${dot(-9, -10)}`,
  chariot: `<path d="M-18-25h8v6h6v-6h8v6h6v-6h8v13l-6 5 2 21 6 5v7h-40v-7l6-5 2-21-6-5z"/>${detail("M-10-8h20M-12 15h24")}`,
  cannon: `<path d="M-18-9.5 22-6v-2h6V8h-6V6L-18 9.5a9.5 9.5 0 0 1 0-19z" transform="translate(1 -8) rotate(-24)"/>
    <path d="M-8 6-27 19l3 5 22-8z"/><circle cx="1" cy="11" r="16" stroke="#fbf1da" stroke-width="2.2"/>
    ${dot(1, 11, 10)}<path d="M-10 11h22M-4.5 1.5l11 19m0-19-11 19" stroke="currentColor" stroke-width="2.6"/>`,
  soldier: `<circle cy="-15" r="10"/><path d="M-11-5h22v5H6c0 8 3 13 11 18v6h-34v-6C-9 13-6 8-6 0h-5z"/>`,
};
PICTURES.prince = PICTURES.elephant;

const gradient = (id, light, dark) =>
  `<radialGradient id="${id}" cx=".38" cy=".28" r=".8"><stop stop-color="${light}"/><stop offset="1" stop-color="${dark}"/></radialGradient>`;

const CROWN = `<path d="M-14-32l-5-17 11 7 8-11 8 11 11-7-5 17z" fill="#ffd23f" stroke="#5a3a06" stroke-width="2.6" stroke-linejoin="round"/>`;

const round = (radius) => `circle r="${radius}"`;

function octagon(radius) {
  const [far, near] = [radius, radius * Math.tan(Math.PI / 8)].map((length) => length.toFixed(1));
  return `path d="M${near}-${far} ${far}-${near}V${near}L${near} ${far}H-${near}L-${far} ${near}V-${near}L-${near}-${far}z"`;
}

function disc(id, shape, { rim, edge }, face, extra = "") {
  return `<g id="${id}"><circle cx="1" cy="5" r="49" fill="url(#shade)"/>
    <${shape(44)} transform="translate(0 2)" fill="${edge}"/><g transform="translate(0 -1)">
    <${shape(44)} fill="${rim}"/><${shape(39.5)} fill="url(#${face})"/>
    <${shape(36.5)} fill="none" stroke="${rim}" stroke-opacity=".4"/></g>${extra}</g>`;
}

/** A shogi piece, pointing up. It casts no shadow, since the far side's are turned round. */
function wedge(id, face, extra = "") {
  const edge = `stroke="${WOOD.edge}" stroke-width="3.5" stroke-linejoin="round"`;
  return `<g id="${id}"><path d="M0-47 32-35 42 44H-42L-32-35z" fill="url(#${face})" ${edge}/>${extra}</g>`;
}

/** The shapes that faces are made of, without colour, so that every army can share them. */
const shapes = new Map();

function shared(id, markup) {
  shapes.set(id, markup.replace(/^<\w+/, `$& id="${id}"`));
  return id;
}

export const glyph = (character) =>
  `<path d="${outline(character, 56, 0, -1)}" stroke="currentColor" stroke-width=".7"/>`;

const SETS = {
  characters: (character) => shared(`character-${character.codePointAt(0)}`, glyph(character)),
  cursive: (character) =>
    shared(
      `cursive-${character.codePointAt(0)}`,
      `<path d="${outline(character, 68, 0, -1, CURSIVE)}" stroke="currentColor" stroke-width="1.8" stroke-linejoin="round"/>`,
    ),
  pictures: (_, face) => shared(`picture-${face}`, `<g transform="translate(0 -1) scale(.95)">${PICTURES[face]}</g>`),
};

/** One side's dot, and its faces in every set. The characters of `scripts` follow the order of `FACES`. */
function army(art, side, { ink, rim }, scripts, placing = "") {
  return [
    `<circle id="${art}-turn-${side}" r="10" fill="${rim}" stroke="#fffcf2" stroke-width="3"/>`,
    ...Object.entries({ ...scripts, pictures: scripts.characters }).flatMap(([set, characters]) =>
      [...characters].map((character, index) => {
        const [face, shape] = [FACES[index], SETS[set](character, FACES[index])];
        return `<use id="${art}-${set}-${side}-${face}" xlink:href="#${shape}" color="${ink}" fill="${ink}"${placing}/>`;
      }),
    ),
  ];
}

function xiangqi(art, side, colours, characters) {
  return [
    disc(`${art}-disc-${side}`, round, colours, "ivory"),
    disc(`${art}-disc-${side}-royal`, round, colours, "gold", CROWN),
    ...army(art, side, colours, { characters }),
  ];
}

function janggi(art, side, colours, scripts) {
  return [disc(`${art}-disc-${side}`, octagon, colours, "ivory"), ...army(art, side, colours, scripts)];
}

/** A captured piece changes sides, so only the generals differ. */
function wedges(side, general) {
  return [
    wedge(`wedge-disc-${side}`, "ivory"),
    wedge(`wedge-disc-${side}-royal`, "gold", CROWN),
    ...army("wedge", side, WOOD, { characters: general + BLACK_CHARACTERS.slice(1) }, ' y="7"'),
  ];
}

const BLACK_CHARACTERS = "將士象馬車砲卒太";
// The font has no 馬 or 車 but under the codes of 马 and 车, which were made from their cursive forms.
const CHO = { characters: "楚士象馬車包卒", cursive: "楚士象马车包卒" };

const armies = [
  ...xiangqi("xiangqi", "red", RED, "帥仕相傌俥炮兵太"),
  ...xiangqi("xiangqi", "black", BLACK, BLACK_CHARACTERS),
  ...xiangqi("xiangqi-green", "black", GREEN, BLACK_CHARACTERS),
  ...xiangqi("xiangqi-blue", "black", BLUE, BLACK_CHARACTERS),
  ...wedges("red", "帥"),
  ...wedges("black", "將"),
  // Whoever moves first is called red: that is Cho, who plays green.
  ...janggi("janggi", "red", GREEN, CHO),
  ...janggi("janggi-green", "red", GREEN, CHO),
  ...janggi("janggi-blue", "red", BLUE, CHO),
  ...janggi("janggi", "black", RED, { characters: "漢士象馬車包兵" }),
];

/** The characters that have a shape here. */
export const characters = [...shapes.keys()]
  .filter((id) => id.startsWith("character-"))
  .map((id) => String.fromCodePoint(Number(id.split("-")[1])));

export const pieces = [
  gradient("ivory", "#fffcf2", "#f1e0bb"),
  gradient("gold", "#fff3b8", "#f2c24b"),
  `<radialGradient id="shade"><stop offset=".8" stop-color="#3a2208" stop-opacity=".5"/><stop offset="1" stop-color="#3a2208" stop-opacity="0"/></radialGradient>`,
  ...shapes.values(),
  ...armies,
];
