import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { Game, loadVariants, read, readText, write, writeText } from "chuhe";
import { Engine } from "chuhe/engine";

const MINE = 'format = 1\nname = "shogi"\nextends = "chess"\npieces.R.moves = "RF"';
const PROMOTION = "6br/5Ppk/6pp/8/8/8/8/K7 w";

test("the first module is small, and says how to get the other games", async () => {
  const dist = "node_modules/chuhe/dist";
  const scripts = readdirSync(dist).filter((name) => name.endsWith(".js") && name !== "engine.js");
  const paths = [...scripts, "wasm/rules.js", "wasm/rules_bg.wasm"];
  const bytes = paths.reduce((sum, path) => sum + gzipSync(readFileSync(`${dist}/${path}`)).length, 0);
  assert.ok(bytes <= 300_000, `${bytes} bytes`);

  const [{ record }] = await read(new Blob(["1. e4 e5 *"]), { variant: "chess" });
  assert.deepEqual(record.moves, ["e2e4", "e7e5"]);
  assert.throws(() => new Game("shogi"), { code: "bad-rules", message: /loadVariants/ });
});

test("every game is played, copied, recorded and taken back", async () => {
  for (const variant of [...(await loadVariants()), MINE, "xiangqi"]) {
    const game = new Game(variant);
    const played = [];
    while (played.length < 80 && !game.isOver()) {
      const moves = game.legalMoves();
      played.push(moves[(played.length * 31 + 7) % moves.length]);
      game.play(played.at(-1));
    }
    assert.deepEqual([game.moves, game.definition], [played, variant === MINE ? MINE : undefined]);
    const [{ record }] = readText(writeText(game.toRecord(), { notation: "algebraic" }).text);
    assert.equal(Game.fromRecord(record).fen(), game.fen());
    const copy = game.copy();
    assert.deepEqual(played.map(() => copy.undo()).reverse(), game.moves);
  }
});

test("faults are named in the game's own terms", async () => {
  await loadVariants();
  assert.deepEqual(new Game("shogi", { moves: ["c3c4", "g7g6", "b2h8+", "g9h8"] }).hands(), { B: 1, b: 1 });
  assert.throws(() => new Game(MINE.replace("moves", "move")), { code: "bad-rules", message: /line 4/ });
  assert.throws(() => new Game("chess").play("a1a3"), { code: "illegal-move", message: /^a1a3 is illegal: .* a2/ });
  await assert.rejects(write(new Game("chess").toRecord(), { format: "xqf" }), /xqf cannot hold a game of chess/);
});

test("the engine answers in the game's coordinates", async () => {
  await loadVariants();
  const [engine, game] = [new Engine(), new Game(MINE, { fen: PROMOTION })];
  assert.equal(await engine.chooseMove(game, { depth: 3 }), "f7f8n");
  assert.deepEqual((await engine.analyse(game, { depth: 3 })).lines[0].moves, ["f7f8n"]);
  assert.deepEqual((await engine.solve({ variant: "chess", startFen: PROMOTION })).moves, ["f7f8n"]);
  game.play("f7f8b");
  const [{ played, better }] = (await engine.review(game, { nodes: 2000 })).moves;
  assert.deepEqual([played, better], ["f7f8b", ["f7f8n"]]);
  engine.close();
});
