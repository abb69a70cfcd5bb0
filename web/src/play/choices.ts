import type { HandicapPieces, NewGame, Player, TimeSetting } from "../api";
import { gameOf } from "../games";
import { stored, storedChoice, storedName } from "../settings";
import { opposite, SIDES, type Side, type Variant } from "../types";

export const OPPONENTS = ["computer", "screen", "friend", "watch"] as const;

const isCount = (value: unknown) => Number.isInteger(value) && (value as number) >= 0;

function isTimeSetting(value: unknown): boolean {
  const { main, increment, byoyomi, periods } = value as Record<string, unknown>;
  return [main, increment, byoyomi, periods].every(isCount);
}

/** The choices that are remembered for the next game. */
export const choices = {
  variant: storedName("play.variant"),
  opponent: storedChoice("play.opponent", OPPONENTS),
  side: storedChoice("play.side", ["red", "random", "black"]),
  level: stored("play.level", 3, isCount),
  /** Red's level, when the computer plays both sides. */
  redLevel: stored("play.redLevel", 3, isCount),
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

export function newGame({ rules, fen, handicap }: Extras, side: Side): NewGame {
  const computer = (level: number): Player => ({ kind: "computer", level });
  const opponent = choices.opponent.value;
  const near: Player = opponent === "watch" ? computer(choices.redLevel.value) : { kind: "human" };
  const people: Partial<Record<typeof opponent, Player>> = { screen: { kind: "human" }, friend: { kind: "friend" } };
  const far = people[opponent] ?? computer(choices.level.value);
  return {
    rules,
    fen,
    handicap:
      handicap && !fen.trim() ? { ...handicap, giver: handicap.giver === "near" ? side : opposite(side) } : undefined,
    variant: chosenVariant(),
    players: side === "red" ? { red: near, black: far } : { red: far, black: near },
    time: choices.time.value ?? undefined,
  };
}
