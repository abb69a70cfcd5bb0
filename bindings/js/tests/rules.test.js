import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { Game, read, readText, write, writeText } from "chuhe";

function perft(game, depth) {
  const moves = game.legalMoves();
  if (depth === 1) return moves.length;
  let leaves = 0;
  for (const move of moves) {
    game.play(move);
    leaves += perft(game, depth - 1);
    game.undo();
  }
  return leaves;
}

test("moves are counted rightly", () => assert.equal(perft(new Game(), 3), 79666));

test("a game tells of its pieces, hands and rules, and a copy goes its own way", () => {
  const game = new Game("asakura", { rules: "general=king", moves: ["h2h9", "i9h9"] });
  const copy = game.copy();
  copy.play("N@e5");
  assert.deepEqual([game.hands(), copy.hands()], [{ N: 1, c: 1 }, { c: 1 }]);
  assert.deepEqual([game.pieces().e5, copy.pieces().e5, copy.turn], [undefined, "N", "black"]);
  const again = Game.fromRecord(copy.toRecord());
  assert.deepEqual([again.rules.general, again.moves, again.fen()], ["king", copy.moves, copy.fen()]);
  assert.equal(new Game("janggi").undo(), undefined);
});

test("bad input is refused by name, and leaves the game as it was", async () => {
  const game = new Game();
  const mated = new Game("xiangqi", { fen: "R3k4/R8/9/9/9/9/9/9/9/3K5 b" });
  const record = game.toRecord();
  for (const [code, attempt] of [
    ["bad-rules", () => new Game("go")],
    ["bad-rules", () => new Game("xiangqi", { rules: { gravity: "off" } })],
    ["bad-fen", () => new Game("xiangqi", { fen: "9/9" })],
    ["bad-argument", () => new Game("xiangqi", { moves: [1] })],
    ["bad-argument", () => game.play(7)],
    ["bad-argument", () => game.notate("h2e2", "morse")],
    ["bad-move", () => game.play("\ud800".repeat(1e5))],
    ["illegal-move", () => game.play("a0a5")],
    ["game-over", () => mated.play("e9e8")],
    ["bad-argument", () => readText(null)],
    ["bad-argument", () => readText("", { varient: "janggi" })],
    ["bad-argument", () => read("1. h2e2")],
    ["bad-argument", () => writeText("1. h2e2")],
    ["bad-record", () => writeText({ ...record, moves: ["a0a5"] })],
    ["bad-record", () => writeText(record, { format: "xqf" })],
    ["bad-record", () => write(new Game("janggi").toRecord(), { format: "xqf" })],
  ]) {
    await assert.rejects(async () => attempt(), { name: "ChuheError", code }, String(attempt));
  }
  assert.equal(game.fen(), game.startFen);
});

test("a damaged game is read as far as it goes, and the next in full", () => {
  const [first, second] = readText('[Red "A"]\n1. h2e2 h9g7 2. e2e7 *\n\n[Red "B"]\n1. C2=5 1-0');
  assert.deepEqual([first.record.moves.length, first.problems[0].severity, first.problems[0].ply], [2, "error", 3]);
  assert.deepEqual([second.record.tags.Result, second.problems], ["1-0", []]);
  assert.equal(readText("")[0].record, null);
});

test("old encodings are written and found again, and losses are told", async () => {
  const [{ record }] = readText('[Red "许银川"]\n[Event "全国象棋个人赛 ♞"]\n1. h2e2 h9g7 *');
  const { bytes, losses } = await write([record, record], { notation: "chinese", encoding: "gbk" });
  assert.match(new TextDecoder("gbk").decode(bytes), /炮二平五/);
  assert.equal(losses.length, 1);
  assert.deepEqual(
    (await read(new Blob([bytes]))).map((entry) => entry.record.tags.Red),
    ["许银川", "许银川"],
  );
});

const records = `${process.env.CHUHE_CHECKOUT}/../shared/records`;
const skip = !existsSync(records) && "no shared folder";

test("real files are read as other programs read them, and written again", { skip }, async () => {
  const rows = readFileSync(`${records}/expected.tsv`, "utf8").trim().split("\n").slice(1);
  assert.ok(rows.length > 0);
  for (const [file, games, plies] of rows.map((row) => row.split("\t"))) {
    const entries = await read(readFileSync(`${records}/${file}`));
    const { record } = entries[0];
    assert.deepEqual([entries.length, record.moves.length], [Number(games), Number(plies)], file);
    assert.deepEqual(readText(writeText(record).text)[0].record.moves, record.moves, file);
  }
});
