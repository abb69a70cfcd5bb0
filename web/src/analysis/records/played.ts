import { call, type Player } from "../../api";
import { playerName } from "../../play";
import type { Side } from "../../types";
import type { Study, Tags } from "../study";

/** A game from the play page, with its players and result as tags. */
export async function playedGame(id: string) {
  const { start, moves, players, names, result } = await call("GET /games/{id}", { params: { id } });
  const tags: Tags = [
    ["Red", playerName(players.red, "red", start.variant, names.red)],
    ["Black", playerName(players.black, "black", start.variant, names.black)],
    ["Result", result ?? "*"],
  ];
  return { start, moves, tags };
}

function playerCalled(name: string): Player | undefined {
  const level = /^Chuhe level (\d+)$/.exec(name)?.[1];
  if (level) return { kind: "computer", level: Number(level) };
  if (name === "Friend") return { kind: "friend" };
  return name === "Player" ? { kind: "human" } : undefined;
}

/** Who played a side. The library's stand-ins for the names in a played game are shown in the user's language. */
export function shownName(study: Study, side: Side): string {
  const name = study.tag(side);
  const player = study.home.value?.played && playerCalled(name);
  return player ? playerName(player, side, study.origin.variant) : name;
}
