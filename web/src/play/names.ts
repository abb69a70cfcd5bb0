import type { Player } from "../api";
import { term } from "../i18n";
import type { Side } from "../types";
import { t } from "./phrases";

export function computerName(level: number): string {
  return `${t("computer")} · ${t("level", { level })}`;
}

/** What to call a player, whoever is looking. */
export function playerName(player: Player, side: Side): string {
  if (player.kind === "computer") return computerName(player.level);
  return player.kind === "friend" ? t("friend") : term(side);
}
