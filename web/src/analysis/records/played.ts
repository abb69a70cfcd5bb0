import { get, type SavedGame } from "../../api";
import { playerName } from "../../play";
import type { Tags } from "../study";

/** A game from the play page, with its players and result as tags. */
export async function playedGame(id: string) {
  const { start, moves, players, result } = await get<SavedGame>(`/api/games/${encodeURIComponent(id)}`);
  const tags: Tags = [
    ["Red", playerName(players.red, "red", start.variant)],
    ["Black", playerName(players.black, "black", start.variant)],
    ["Result", result ?? "*"],
  ];
  return { start, moves, tags };
}
