import type { HandicapPieces, NewGame, Player, TimeSetting } from "../api";
import { engineChoice } from "../engines";
import { gameOf } from "../games";
import { settings, stored, storedChoice, storedName } from "../settings";
import { opposite, SIDES, type Side, type Variant } from "../types";

export const OPPONENTS = ["computer", "screen", "friend", "watch"] as const;

const isCount = (value: unknown) => Number.isInteger(value) && (value as number) >= 0;

function isTimeSetting(value: unknown): boolean {
  const { main, increment, byoyomi, periods } = value as Record<string, unknown>;
  return [main, increment, byoyomi, periods].every(isCount);
}

/** In milliseconds, for an engine of the user's. */
export const MOVE_TIMES = [100, 500, 1000, 3000, 10_000, 30_000, 60_000] as const;

function computerChoices(levelKey: string, engineKey: string) {
  return {
    level: stored(levelKey, 3, isCount),
    engine: engineChoice(engineKey),
    millis: stored<number>(`${engineKey}Millis`, 1000, (value) => MOVE_TIMES.some((time) => time === value)),
  };
}

export type ComputerChoices = ReturnType<typeof computerChoices>;

/** The choices that are remembered for the next game. */
export const choices = {
  variant: storedName("play.variant"),
  opponent: storedChoice("play.opponent", OPPONENTS),
  side: storedChoice("play.side", ["red", "random", "black"]),
  computer: computerChoices("play.level", "play.engine"),
  /** When the computer plays both sides. */
  redComputer: computerChoices("play.redLevel", "play.redEngine"),
  /** Of two people at one screen. */
  names: { red: storedName("play.redName"), black: storedName("play.blackName") },
  time: stored<TimeSetting | null>("play.time", null, isTimeSetting),
  /** The name of each game's rule book. */
  books: stored<Partial<Record<Variant, string>>>("play.books", {}, (value) => typeof value === "object"),
};

/** The choices that are made afresh for each game. */
export interface Extras {
  rules: string;
  fen: string;
  /** The giver is a player, at the near or far side of the board, whichever colour that turns out to have. */
  handicap?: { giver: "near" | "far"; pieces: HandicapPieces };
}

export function chosenVariant(): Variant {
  return gameOf(choices.variant.value).variant;
}

/** Whether the user plays one side, and so has a choice of them. */
export function playsOneSide(): boolean {
  return ["computer", "friend"].includes(choices.opponent.value);
}

/** The side at the bottom of the board; Red while a random one is still to be drawn. */
export function nearSide(): Side {
  return playsOneSide() && choices.side.value === "black" ? "black" : "red";
}

export function drawSide(): Side {
  const drawn = playsOneSide() && choices.side.value === "random" && SIDES[Math.floor(Math.random() * 2)];
  return drawn || nearSide();
}

interface Sitter {
  player: Player;
  name: string | null;
}

function computer({ level, engine, millis }: ComputerChoices): Sitter {
  const name = engine.of(chosenVariant());
  if (name) return { player: { kind: "engine", millis: millis.value }, name };
  return { player: { kind: "computer", level: level.value }, name: null };
}

/** The players at the near and the far side of the board. */
function sitters(): [Sitter, Sitter] {
  const human = (name: string): Sitter => ({ player: { kind: "human" }, name });
  switch (choices.opponent.value) {
    case "computer":
      return [human(settings.name.value), computer(choices.computer)];
    case "screen":
      return [human(choices.names.red.value), human(choices.names.black.value)];
    case "friend":
      return [human(settings.name.value), { player: { kind: "friend" }, name: null }];
    case "watch":
      return [computer(choices.redComputer), computer(choices.computer)];
  }
}

export function newGame({ rules, fen, handicap }: Extras, side: Side): NewGame {
  const [near, far] = sitters();
  const [red, black] = side === "red" ? [near, far] : [far, near];
  return {
    rules,
    fen,
    handicap:
      handicap && !fen.trim() ? { ...handicap, giver: handicap.giver === "near" ? side : opposite(side) } : undefined,
    variant: chosenVariant(),
    players: { red: red.player, black: black.player },
    names: { red: red.name, black: black.name },
    time: choices.time.value ?? undefined,
  };
}
