import { checked, type Rules, type Side, switches, type Variant } from "./common.js";
import { variants } from "./files.js";
import type { GameRecord, Notation } from "./records.js";
import type { Referee as DefinedReferee } from "./wasm/files.js";
import { moveText, Referee } from "./wasm/rules.js";

export interface GameOptions {
  /** The usual start by default. */
  fen?: string;
  /** Also as a record has them: `"general=king,drops=off"`. */
  rules?: Rules | string;
  /** Played as by `playOn`. */
  moves?: Iterable<string>;
}

export interface Outcome {
  result: "1-0" | "0-1" | "1/2-1/2";
  winner: Side | null;
  /** Such as "checkmate" or "perpetual-chase". */
  reason: string;
  /** The ruling, in English. */
  explanation: string;
}

/** By the move's sixteen bits. */
const texts = new Array<string | undefined>(1 << 16);

function textOf(move: number): string {
  texts[move] ??= moveText(move);
  return texts[move];
}

function textsOf(moves: Uint16Array): string[] {
  const list = new Array<string>(moves.length);
  for (let index = 0; index < moves.length; index++) list[index] = textOf(moves[index] as number);
  return list;
}

/** A game with its history and a referee. Moves go in in any notation, and come out as "h2e2" or "P@e5". */
export class Game {
  #referee: Referee;
  /** The same referee, in a game from a file. */
  #defined: DefinedReferee | undefined;

  constructor(variant: Variant = "xiangqi", { fen, rules, moves = [] }: GameOptions = {}) {
    const line = JSON.stringify({ variant, rules: switches(rules), fen, moves: [...moves] });
    if (variants && !variants.isBuiltIn(checked(variant, "a variant"))) this.#defined = new variants.Referee(line);
    this.#referee = this.#defined ?? new Referee(line);
  }

  /** The game at the end of a record's main line. */
  static fromRecord({ variant, definition, rules, start_fen, moves }: GameRecord): Game {
    return new Game(definition ?? variant, { rules, fen: start_fen, moves });
  }

  get variant(): Variant {
    return this.#referee.variant();
  }

  /** The text of the game's file, unless `variant` names it. */
  get definition(): string | undefined {
    return this.#referee.definition();
  }

  /** Every rule switch of the variant, with its value. */
  get rules(): Record<string, string> {
    return Object.fromEntries(JSON.parse(this.#referee.rules()));
  }

  get startFen(): string {
    return this.#referee.startFen();
  }

  /** The moves played. */
  get moves(): string[] {
    return this.#defined ? JSON.parse(this.#defined.moveTexts()) : textsOf(this.#referee.moves());
  }

  get turn(): Side {
    return this.#referee.isRedToMove() ? "red" : "black";
  }

  fen(): string {
    return this.#referee.fen();
  }

  /** The FEN letter of the piece on each occupied point, as in `{ a0: "R" }`. */
  pieces(): Record<string, string> {
    return Object.fromEntries(JSON.parse(this.#referee.pieces()));
  }

  /** How many pieces of each FEN letter the two sides can drop. */
  hands(): Record<string, number> {
    return Object.fromEntries(JSON.parse(this.#referee.hands()));
  }

  /** The moves that `play` accepts: none once the game is over. */
  legalMoves(): string[] {
    return this.#defined ? JSON.parse(this.#defined.legalTexts()) : textsOf(this.#referee.legalMoves());
  }

  isLegal(move: string): boolean {
    return this.#referee.isLegal(checked(move, "a move"));
  }

  /** Throws with the reason if the move cannot be played. */
  play(move: string): void {
    this.#referee.play(checked(move, "a move"));
  }

  /** As `play`, but goes on past a repetition or a move limit, as games over the board often do. */
  playOn(move: string): void {
    this.#referee.playOn(checked(move, "a move"));
  }

  /** Takes back the last move and returns it, if there is one. */
  undo(): string | undefined {
    if (this.#defined) return this.#defined.undoText();
    const move = this.#referee.undo();
    return move === undefined ? undefined : textOf(move);
  }

  isCheck(): boolean {
    return this.#referee.isCheck();
  }

  isOver(): boolean {
    return this.#referee.isOver();
  }

  /** How the game ended and why, or null while it goes on. */
  outcome(): Outcome | null {
    return JSON.parse(this.#referee.outcome());
  }

  /** A legal move as `notation` writes it. */
  notate(move: string, notation: Notation = "iccs"): string {
    return this.#referee.notate(checked(move, "a move"), checked(notation, "a notation"));
  }

  /** A game with the same history, which goes on by itself. */
  copy(): Game {
    const copy = new Game();
    copy.free();
    copy.#defined = this.#defined?.copy();
    copy.#referee = copy.#defined ?? this.#referee.copy();
    return copy;
  }

  toRecord(): GameRecord {
    return JSON.parse(this.#referee.record());
  }

  /** Gives its memory back now. Otherwise that happens some time after its last use, between tasks. */
  free(): void {
    this.#referee.free();
  }
}
