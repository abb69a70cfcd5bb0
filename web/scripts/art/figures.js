// Chess figures, centred on the origin. They take their fill from their user, and their inner lines from its colour.
const foot = (half) => `<path d="M${-half} 40v-5q0-7 8-7H${half - 8}q8 0 8 7v5z"/>`;
const detail = (path) => `<path d="${path}" fill="none" stroke="currentColor" stroke-width="2.4"/>`;
const pearl = ([x, y]) => `<circle cx="${x}" cy="${y}" r="4.6"/>`;
const QUEENS_PEARLS = [-2, -1, 0, 1, 2].map((place) => [place * 17, -36 + place * place * 3.6]);

// In the order of Unicode's ♔ to ♙.
const FIGURES = {
  king: `<path d="M-3.5-43h7v6h7v7h-7v14h-7v-14h-7v-7h7z"/>
    <path d="M-19 28C-19 15-34 7-34-7c0-15 20-18 34-6 14-12 34-9 34 6 0 14-15 22-15 35z"/>
    <path d="M0-23c7 0 10 5 10 10C10-6 3 0 0 10-3 0-10-6-10-13c0-5 3-10 10-10z"/>${foot(28)}
    ${detail("M-17 19q17-5 34 0M-17 28h34M-7-11q1 6 7 18 6-12 7-18")}`,
  queen: `<path d="M-20 28-34-21-18 1-17-32-6-3 0-36 6-3 17-32 18 1 34-21 20 28z"/>${QUEENS_PEARLS.map(pearl).join("")}
    ${foot(28)}${detail("M-19 18q19-6 38 0M-17 28h34")}`,
  rook: `<path d="M-25-35h11v9h8v-9H6v9h8v-9h11v19l-9 7 3 37h-38l3-37-9-7z"/>${foot(29)}
    ${detail("M-14-9h28M-17 28h34")}`,
  bishop: `<circle cy="-36" r="5.5"/><path d="M-9 15h18q1 8 8 13h-34q7-5 8-13z"/>
    <path d="M0-31C12-22 20-13 20-3c0 6-4 11-8 13h-24c-4-2-8-7-8-13 0-10 8-19 20-28z"/>
    <rect x="-17" y="10" width="34" height="7" rx="3.5"/>${foot(26)}${detail("M9-18-1-4M-13 10h26M-15 28h30")}`,
  knight: `<path d="M-17 28C-17 14-2 9-2-4c-5 5-11 5-15 7-3 2-4 7-8 7-5 0-10-5-8-10 6-9 9-18 17-25l-1-13 10 8 6-9 4 10C24-25 27 4 24 28z"/>
    ${foot(28)}${detail("M6-21c10 7 13 24 12 42M-15 28h36M-27 2h.5")}<circle cx="-13" cy="-15" r="2.6" fill="currentColor" stroke="none"/>`,
  pawn: `<path d="M-7 0H7C7 13 12 22 18 28h-36C-12 22-7 13-7 0z"/><circle cy="-18" r="13"/>
    <rect x="-15" y="-7" width="30" height="8" rx="4"/>${foot(24)}${detail("M-14 28h28")}`,
};

const OUTLINE = 'stroke="#17130f" stroke-width="3" stroke-linejoin="round" stroke-linecap="round"';

export const figures = [
  ...Object.values(FIGURES).map((shapes, index) => `<g id="figure-${0x2654 + index}" ${OUTLINE}>${shapes}</g>`),
  // For a piece that has no figure, under its letter.
  `<circle id="token" r="37" ${OUTLINE}/>`,
];
