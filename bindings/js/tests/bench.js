// The speed of listing moves, playing one and writing the FEN, beside ffish; and the size of each download.
import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { gzipSync } from "node:zlib";
import { Game } from "chuhe";

const ROUNDS = 5;
const ROUND_MS = 1000;
const LONGEST_GAME = 120;

// Where there is a fetch, ffish tries to load its own file with it.
globalThis.fetch = undefined;
const ffish = createRequire(import.meta.url)("ffish");
await new Promise((resolve) => {
  ffish.onRuntimeInitialized = resolve;
});

const libraries = {
  chuhe: {
    start: () => new Game("xiangqi"),
    moves: (game) => game.legalMoves(),
    play: (game, move) => game.play(move),
    end: (game) => game.free(),
  },
  ffish: {
    start: () => new ffish.Board("xiangqi"),
    moves: (board) => board.legalMoves().split(" ").filter(Boolean),
    play: (board, move) => board.push(move),
    end: (board) => board.delete(),
  },
};

function pliesPerSecond({ start, moves, play, end }) {
  const began = process.cpuUsage().user;
  const spent = () => (process.cpuUsage().user - began) / 1000;
  let [plies, seed] = [0, 1];
  while (spent() < ROUND_MS) {
    const game = start();
    for (let ply = 0; ply < LONGEST_GAME; ply++, plies++) {
      const legal = moves(game);
      if (legal.length === 0) break;
      seed = (seed * 48271) % 2147483647;
      play(game, legal[seed % legal.length]);
      game.fen();
    }
    end(game);
  }
  return (1000 * plies) / spent();
}

const rounds = Array.from({ length: ROUNDS }, () => Object.values(libraries).map(pliesPerSecond));
const [ours, theirs] = [0, 1].map((column) => rounds.map((round) => round[column]).sort((a, b) => a - b)[ROUNDS >> 1]);
console.log(
  `plies a second: chuhe ${Math.round(ours)}, ffish ${Math.round(theirs)}: ${(ours / theirs).toFixed(1)} times`,
);

const dist = "node_modules/chuhe/dist";
const scripts = readdirSync(dist).filter((name) => name.endsWith(".js") && name !== "engine.js");
const parts = { rules: [...scripts, "platform/browser.js"], files: [], engine: ["engine.js"] };
for (const [module, files] of Object.entries(parts)) {
  const paths = [...files, `wasm/${module}.js`, `wasm/${module}_bg.wasm`];
  const bytes = paths.reduce((sum, path) => sum + gzipSync(readFileSync(`${dist}/${path}`)).length, 0);
  console.log(`${module}: ${Math.round(bytes / 1000)} KB gzipped`);
}
