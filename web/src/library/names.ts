import type { FoundGame, ShownNames } from "../api/generated/library";
import { sideName } from "../i18n";
import { computerName, playerName } from "../play";
import { opposite, SIDES, type Side, type Variant } from "../types";
import { t } from "./phrases";

export function playerOf(game: FoundGame, side: Side, variant: Variant): string {
  const players = game.played?.players;
  if (!players || game.played?.renamed.includes(side)) return game[side] || "?";
  const isYou = players[side].kind === "human" && players[opposite(side)].kind !== "human";
  return isYou ? t("you") : playerName(players[side], side, variant);
}

/** What `playerOf` calls the players of games played here, for the server to search by. */
export function shownNames(variant: Variant): ShownNames {
  return {
    you: t("you"),
    friend: playerName({ kind: "friend" }, "red", variant),
    computer: computerName("{level}"),
    sides: [sideName("red", variant), sideName("black", variant)],
  };
}

export const hasPlayers = (game: FoundGame) => Boolean(game.red || game.black);

/** What to call a game in one line. Problems and studies have a title in place of players. */
export function recordName(game: FoundGame, variant: Variant): string {
  if (hasPlayers(game)) return SIDES.map((side) => playerOf(game, side, variant)).join(" – ");
  return game.title || game.event || game.source || t("untitled");
}

/** The game on the analysis board, at the position that was searched for. */
export function gameAddress({ id, played, occurrence }: FoundGame): string {
  const query = new URLSearchParams(played ? { game: played.id } : { library: String(id) });
  if (occurrence) query.set("ply", String(occurrence.ply));
  if (played && played.players.red.kind !== "human" && played.players.black.kind === "human")
    query.set("side", "black");
  return `/analysis?${query}`;
}
