import { ApiFailure, call } from "../api";
import type { RecordView } from "../api/generated/analysis";
import { unpack } from "../embed/packing";
import { t as embedding } from "../embed/phrases";
import { usualVariant } from "../games";
import { addressOf, positionLink } from "./links";
import { contentOf } from "./record";
import { playedGame } from "./records/played";
import { type Content, describe, type Home, type Origin, type Snapshot, type Study, type Tags } from "./study";
import { continuation, movesOf, ROOT, rootOnly, type Tree, withLine } from "./tree";

type Loaded = Pick<Snapshot, "origin" | "content" | "home" | "veiled">;

export function fromRecord(record: RecordView): Loaded {
  const { variant, rules, fen } = record;
  return { origin: { variant, rules, fen }, content: contentOf(record), veiled: record.problem && !record.review };
}

async function fromMoves(start: Partial<Origin>, moves: readonly string[], tags: Tags = []): Promise<Loaded> {
  const [first, last] = await Promise.all([describe(start, [], 0), describe(start, moves, 0)]);
  const { legal, pass, warnings, explanation, steps, ...board } = first;
  const content: Content = {
    tree: withLine(rootOnly(board), ROOT, last.steps).tree,
    tags,
  };
  return { origin: { variant: start.variant ?? usualVariant(), rules: start.rules ?? "", fen: board.fen }, content };
}

/** The game and the position that an address names. The server checks them. */
export function originIn(query: URLSearchParams): Origin {
  const variant = query.get("variant") || usualVariant();
  return { variant, rules: query.get("rules") ?? "", fen: query.get("fen") ?? "" };
}

function movesIn(query: URLSearchParams): string[] {
  return query.get("moves")?.match(/[^\s,]+/g) ?? [];
}

/** The game of the library that an address names, if it names one. */
export async function storedGame(
  query: URLSearchParams,
  signal?: AbortSignal,
): Promise<(Loaded & { home: Home }) | undefined> {
  const [game, entry] = [query.get("game"), query.get("library")];
  const name = entry || game;
  if (!name) return undefined;
  const route = entry ? "GET /library/games/{id}/record" : "GET /library/played/{id}/record";
  const record = await call(route, { params: { id: name }, signal });
  const { id, revision, played } = record;
  const loaded = fromRecord(record);
  return { ...loaded, veiled: loaded.veiled && !played, home: { id, revision, played: played ?? undefined } };
}

/** A game that a link carries whole. */
async function fromPacked(packed: string): Promise<Loaded> {
  const text = await unpack(packed);
  if (text === undefined) throw embedding("damaged");
  return fromRecord((await call("POST /records/read", { body: new Blob([text]) })).record);
}

async function load(query: URLSearchParams): Promise<Loaded> {
  const [game, packed] = [query.get("game"), query.get("record")];
  if (packed) return fromPacked(packed);
  try {
    return (await storedGame(query)) ?? (await fromMoves(originIn(query), movesIn(query)));
  } catch (error) {
    // The library has no copy of a game without moves, nor of a new one while an import or a full disk holds it up.
    if (!game || !(error instanceof ApiFailure) || error.code === "offline") throw error;
    const { start, moves, tags } = await playedGame(game);
    return fromMoves(start, moves, tags);
  }
}

/** Where in a game an address points. */
export function placeIn(tree: Tree, query: URLSearchParams): Pick<Snapshot, "cursor" | "orientation"> {
  const line = continuation(tree, ROOT);
  const asked = Number.parseInt(query.get("ply") ?? "", 10);
  const usual = query.has("library") ? 0 : line.length;
  const ply = Math.min(asked >= 0 ? asked : usual, line.length);
  return { cursor: line[ply - 1]?.id ?? ROOT, orientation: query.get("side") === "black" ? "black" : "red" };
}

/** What an address of the analysis board opens. */
export async function snapshotFor(query: URLSearchParams): Promise<Snapshot> {
  const loaded = await load(query);
  const place = placeIn(loaded.content.tree, query);
  return { ...loaded, ...place, veiled: loaded.veiled && place.cursor === ROOT && !query.has("review") };
}

/** The same for all addresses of one game, wherever in it they point. An empty board is no subject. */
export function subjectOf(query: URLSearchParams): string | undefined {
  const stored = ["library", "game"].find((name) => query.get(name));
  if (stored) return `${stored} ${query.get(stored)}`;
  const [origin, moves] = [originIn(query), movesIn(query).join(",")];
  return origin.fen || moves ? positionLink("", origin, "red", { moves }) : undefined;
}

export function queryOf(address: string): URLSearchParams {
  return new URL(address, location.href).searchParams;
}

/** Servers and browsers refuse much longer addresses. */
const MOST_PLIES_IN_LINK = 1000;

/** A link to the current position that needs nothing stored: it carries the line's moves. */
export function linkTo(study: Study): string {
  const { origin, orientation, node, path, tree } = study;
  const ahead = study.veiled.value ? [] : continuation(tree.value, node.value.id);
  const moves = movesOf([...path.value, ...ahead]);
  if (moves.length > MOST_PLIES_IN_LINK) {
    return positionLink("/analysis", { ...origin, fen: node.value.board.fen }, orientation.value);
  }
  const ply = ahead.length > 0 ? path.value.length : undefined;
  return positionLink("/analysis", origin, orientation.value, { moves: moves.join(","), ply });
}

export function homeAddress({ id, played }: Home, place: { ply?: number; side?: string } = {}): string {
  return addressOf("/analysis", { ...(played ? { game: played } : { library: id }), ...place });
}

/** For the address bar. A stored game keeps its own address, which points to where its main line was left. */
export function addressFor(study: Study): string {
  const [home, path] = [study.home.value, study.path.value];
  if (!home) return linkTo(study);
  const [branch] = study.branches.value;
  const side = study.orientation.value === "black" ? "black" : undefined;
  return homeAddress(home, { ply: branch ? path.indexOf(branch) : path.length, side });
}
