// What only games from files need. Rust puts each game's board and pieces together from this and the sprite.
import { grain, INK, riverName } from "./boards.js";
import { figures } from "./figures.js";
import { glyph, characters as inSprite } from "./pieces.js";

const LATIN = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+";
const SHOGI = "玉王飛角金銀桂香歩龍竜全圭杏と酔醉成子将行";
// The pieces of larger shogi games and of xiangqi's relatives.
const OTHERS = "旗帅马车龙獅虎豹狼牛鹿猪熊鷹鷲鳳凰麒麟奔銅鉄石仲人横竪反弓弩刀槍騎軍后侯砦火風雷";

const own = [...new Set(LATIN + SHOGI + OTHERS)].filter((character) => !inSprite.includes(character));

/** Every character that a piece can show as an outline. */
export const characters = [...inSprite, ...own].join("");

export const games = [
  `<g id="grain" fill="none" stroke="#9a6425" stroke-opacity=".05">${grain()}</g>`,
  `<path id="river-name" transform="translate(-475 -525)" d="${riverName}" fill="${INK}" fill-opacity=".85"/>`,
  ...own.map((character) => glyph(character).replace("<path", `$& id="character-${character.codePointAt(0)}"`)),
  ...figures,
];
