import { apiUrl, post } from "../../api";
import type { FileView, GameSummary } from "../../api/generated/analysis";
import { navigate } from "../../shell";
import { fromRecord } from "../sources";
import type { Origin, Snapshot } from "../study";
import { ROOT } from "../tree";

type Rules = Partial<Pick<Origin, "variant" | "rules">>;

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
  return post<FileView>(apiUrl("/records/read", { ...rules, game }), source);
}

/** The end of a FEN's board, followed by hands. */
const HANDS = /\/\w+\[[A-Za-z]*\]/;

/**
 * A record that names no game is taken for the one on the board, or else for xiangqi. Most of xiangqi is legal in
 * Asakura too, so there only hands, or a fault as xiangqi, speak for it.
 */
async function readAnyGame(source: Blob, { variant, rules }: Origin): Promise<[FileView, Rules]> {
  const attempt = (rules: Rules) => read(source, rules).then((file): [FileView, Rules] => [file, rules]);
  const hasHands = HANDS.test(await source.slice(0, 4096).text());
  if (hasHands) return attempt(variant === "asakura" ? { variant, rules } : { variant: "asakura" });
  if (variant === "xiangqi") return attempt({});

  const guesses: Rules[] = variant === "asakura" ? [{}, { variant, rules }] : [{ variant, rules }, {}];
  const readings = [];
  for (const guess of guesses) {
    const reading = await attempt(guess).catch(() => undefined);
    if (reading?.[0].problems.length === 0) return reading;
    readings.push(reading);
  }
  return readings.find(Boolean) ?? attempt({ variant, rules });
}

export async function openFile(source: Blob, current: Origin) {
  const [file, rules] = await readAnyGame(source, current);
  arrive(file, { source, rules, games: file.games, more: file.more }, file.games.length > 1);
}

/** Opens a record, a FEN, or a link to a position that was copied on any computer. */
export async function openText(text: string, current: Origin) {
  const link = /^https?:\/\/[^\s/]+(\/(?:analysis|editor)\?\S*)$/.exec(text.trim())?.[1];
  if (link) navigate(link);
  else await openFile(new Blob([text]), current);
}

export async function openGame(collection: Collection, number: number) {
  arrive(await read(collection.source, collection.rules, number), collection, false);
}
