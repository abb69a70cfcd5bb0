import type { Player } from "../api";
import { sideName } from "../i18n";
import type { Side, Variant } from "../types";
import { t } from "./phrases";

export function computerName(level: number | string): string {
  return `${t("computer")} · ${t("level", { level })}`;
}

export function isComputer({ kind }: Player): boolean {
  return kind === "computer" || kind === "engine";
}

/** What to call a player, whoever is looking. */
export function playerName(player: Player, side: Side, variant: Variant, name?: string | null): string {
  if (name) return name;
  if (player.kind === "computer") return computerName(player.level);
  return player.kind === "friend" ? t("friend") : sideName(side, variant);
}
