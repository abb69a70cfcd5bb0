import { get } from "../api";
import type { RecordView } from "../api/generated/analysis";
import { addressOf, positionLink } from "./links";
import { playedGame } from "./records/played";
import { type Content, describe, type Origin, type Snapshot, type Study, type Tags } from "./study";
import { continuation, movesOf, ROOT, rootOnly, treeOf, withLine } from "./tree";

type Loaded = Pick<Snapshot, "origin" | "content">;

export function fromRecord(record: RecordView): Loaded {
  const { variant, rules, fen, tags } = record;
  return { origin: { variant, rules, fen }, content: { tree: treeOf(record), tags } };
}

async function fromMoves(start: Partial<Origin>, moves: readonly string[], tags: Tags = []): Promise<Loaded> {
  const [first, last] = await Promise.all([describe(start, [], 0), describe(start, moves, 0)]);
  const { legal, pass, warnings, explanation, steps, ...board } = first;
  const content: Content = {
    tree: withLine(rootOnly(board), ROOT, last.steps).tree,
    tags,
  };
  return { origin: { variant: start.variant ?? "xiangqi", rules: start.rules ?? "", fen: board.fen }, content };
}

/** The game and the position that an address names. The server checks them. */
export function originIn(query: URLSearchParams): Origin {
  const variant = (query.get("variant") || "xiangqi") as Origin["variant"];
  return { variant, rules: query.get("rules") ?? "", fen: query.get("fen") ?? "" };
}

async function load(query: URLSearchParams): Promise<Loaded> {
  const [game, entry] = [query.get("game"), query.get("library")];
  if (entry) return fromRecord(await get<RecordView>(`/api/library/games/${encodeURIComponent(entry)}/record`));
  if (!game) return fromMoves(originIn(query), query.get("moves")?.match(/[^\s,]+/g) ?? []);
  const { start, moves, tags } = await playedGame(game);
  return fromMoves(start, moves, tags);
}

/** What an address of the analysis board opens. */
export async function snapshotFor(query: URLSearchParams): Promise<Snapshot> {
  const loaded = await load(query);
  const line = continuation(loaded.content.tree, ROOT);
  const asked = Number.parseInt(query.get("ply") ?? "", 10);
  const usual = query.has("library") ? 0 : line.length;
  const ply = Math.min(asked >= 0 ? asked : usual, line.length);
  return { ...loaded, cursor: line[ply - 1]?.id ?? ROOT, orientation: query.get("side") === "black" ? "black" : "red" };
}

/** Servers and browsers refuse much longer addresses. */
const MOST_PLIES_IN_LINK = 1000;

/** A link to the current position that needs nothing stored: it carries the line's moves. */
export function linkTo(study: Study): string {
  const { origin, orientation, node, path, tree } = study;
  const ahead = continuation(tree.value, node.value.id);
  const moves = movesOf([...path.value, ...ahead]);
  if (moves.length > MOST_PLIES_IN_LINK) {
    return positionLink("/analysis", { ...origin, fen: node.value.board.fen }, orientation.value);
  }
  const ply = ahead.length > 0 ? path.value.length : undefined;
  return positionLink("/analysis", origin, orientation.value, { moves: moves.join(","), ply });
}

/** For the address bar: a stored game keeps its own address for as long as its main line is followed. */
export function addressFor(study: Study, query: URLSearchParams, stored: Snapshot["content"]["tree"]): string {
  const [game, library] = [query.get("game") ?? undefined, query.get("library") ?? undefined];
  const line = continuation(stored, ROOT);
  const isOnStoredLine = study.moves.value.every((move, index) => move === line[index]?.step?.move);
  if (!(game || library) || !isOnStoredLine) return linkTo(study);
  const side = study.orientation.value === "black" ? "black" : undefined;
  return addressOf("/analysis", { game, library, ply: study.path.value.length, side });
}
