import { call } from "../../api";
import type { FileView, GameSummary } from "../../api/generated/analysis";
import { navigate, pathOfLink } from "../../shell";
import { fromRecord } from "../sources";
import type { Origin, Snapshot } from "../study";
import { ROOT } from "../tree";
import { askGame } from "./guessing";

/** For records that name no game. With `guess`, one that fits only another game is taken for that. */
type Rules = Pick<Origin, "variant" | "rules"> & { guess: boolean };

/** A file or a text that may hold many games. */
export interface Collection {
  source: Blob;
  rules: Rules;
  games: GameSummary[];
  /** Whether the file has more games than are listed. */
  more: boolean;
}

/** A record that has been read, on its way to the page that shows it. */
export interface Arrival {
  snapshot: Snapshot;
  problems: FileView["problems"];
  collection: Collection;
  number: number;
  /** Whether the user has yet to choose among the games. */
  choosing: boolean;
}

let arrival: Arrival | undefined;

export function takeArrival(): Arrival | undefined {
  const taken = arrival;
  arrival = undefined;
  return taken;
}

/** A record opens as a new visit, so that the browser's Back returns to the work that it replaced. */
function arrive({ record, problems, number }: FileView, collection: Collection, choosing: boolean) {
  const snapshot: Snapshot = { ...fromRecord(record), cursor: ROOT, orientation: "red" };
  arrival = { snapshot, problems, collection, number, choosing };
  navigate("/analysis");
}

function read(source: Blob, rules: Rules, game?: number): Promise<FileView> {
  return call("POST /records/read", { query: { ...rules, game }, body: source });
}

/** Gives whether a record was opened: the user may decline to say which game it is of. */
export async function openFile(source: Blob, current: Origin): Promise<boolean> {
  let rules: Rules = { variant: current.variant, rules: current.rules, guess: true };
  let file = await read(source, rules);
  if (file.otherGames.length > 0) {
    const variant = await askGame([file.record.variant, ...file.otherGames]);
    if (!variant) return false;
    if (variant !== file.record.variant) {
      rules = { variant, rules: variant === current.variant ? current.rules : "", guess: false };
      file = await read(source, rules);
    }
  }
  arrive(file, { source, rules, games: file.games, more: file.more }, file.games.length > 1);
  return true;
}

/** Opens a record, a FEN, or a link to a position or a set that was copied on any computer. */
export async function openText(text: string, current: Origin): Promise<boolean> {
  const link = pathOfLink(text);
  if (!link || !/^\/(analysis|editor|learn\/sets\/shared)\?/.test(link)) return openFile(new Blob([text]), current);
  navigate(link);
  return true;
}

export async function openGame(collection: Collection, number: number) {
  arrive(await read(collection.source, collection.rules, number), collection, false);
}
