import type { Player } from "../api";
import { sideName } from "../i18n";
import type { Side, Variant } from "../types";
import { t } from "./phrases";

export function computerName(level: number | string): string {
  return `${t("computer")} · ${t("level", { level })}`;
}

/** What to call a player, whoever is looking. */
export function playerName(player: Player, side: Side, variant: Variant): string {
  if (player.kind === "computer") return computerName(player.level);
  return player.kind === "friend" ? t("friend") : sideName(side, variant);
}
