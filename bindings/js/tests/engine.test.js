import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { Game } from "chuhe";
import { Engine } from "chuhe/engine";

test("it plays every game, and a seed repeats a choice", async () => {
  for (const variant of ["xiangqi", "asakura", "janggi"]) {
    const game = new Game(variant);
    const choose = () => new Engine().chooseMove(game, { level: 2, seed: 5 });
    const [move, again] = await Promise.all([choose(), choose()]);
    assert.ok(game.isLegal(move));
    assert.equal(move, again);
  }
});

test("searches take turns, and stopping one leaves the others", async () => {
  const [engine, game] = [new Engine(), new Game()];
  const [running, waiting] = [new AbortController(), new AbortController()];
  const depths = [];
  const searches = Promise.allSettled([
    engine.analyse(game, { time: 1e6, signal: running.signal, onUpdate: () => running.abort() }),
    engine.analyse(game, { time: 1e6, signal: waiting.signal }),
    engine.analyse(game, { depth: 0 }),
    engine.analyse(game, { depth: 3, onUpdate: ({ depth }) => depths.push(depth) }),
  ]);
  waiting.abort();
  const ends = (await searches).map(({ reason, value }) => value?.depth ?? reason.name);
  assert.deepEqual(ends, ["AbortError", "AbortError", "ChuheError", 3]);
  assert.deepEqual([...new Set(depths)], [1, 2, 3]);

  const endless = engine.analyse(game, { time: 1e6 });
  engine.close();
  await assert.rejects(endless, { name: "AbortError" });
  assert.equal((await engine.analyse(game, { depth: 1 })).depth, 1);
});

test("bad input is refused by name", async () => {
  const engine = new Engine();
  for (const [code, search] of [
    ["illegal-move", () => engine.analyse({ moves: ["a0a5"] })],
    ["game-over", () => engine.chooseMove({ startFen: "R3k4/R8/9/9/9/9/9/9/9/3K5 b" })],
    ["bad-argument", () => engine.chooseMove({}, { level: 13 })],
    ["bad-argument", () => engine.analyse({}, { movetime: 5 })],
    ["bad-argument", () => engine.review(new Game().toRecord())],
    ["bad-argument", () => new Engine({ hashMb: 1e6 }).solve({})],
  ]) {
    await assert.rejects(search, { code }, String(search));
  }
});

test("an idle engine lets the program end", () => {
  const program =
    'import { Engine } from "chuhe/engine"; console.log((await new Engine().analyse({}, { depth: 2 })).depth)';
  assert.equal(execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" }), "2\n");
});
