import { Game, read, write } from "chuhe";
import { Engine } from "chuhe/engine";

const game = new Game("xiangqi", { fen: "3k5/R8/9/9/9/9/9/9/9/1R2K4 w" });
game.play(await new Engine().chooseMove(game, { depth: 4 }));
const { bytes } = await write(game.toRecord(), { format: "xqf" });
const [entry] = await read(bytes);
document.querySelector("output")?.append(`${game.outcome()?.winner} won in ${entry?.record?.moves.length}`);
