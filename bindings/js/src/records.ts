import { checked, chuheError, type Rules, switches, type Variant } from "./common.js";
import { files, variants } from "./files.js";
import * as texts from "./wasm/rules.js";

export type Notation = "iccs" | "chinese" | "traditional" | "wxf" | "vietnamese" | "algebraic" | "japanese" | "korean";

/** A move of a record's tree. A node's first child continues its line. */
export interface TreeNode {
  /** A place in the list, from 1; or 0 for the start. */
  parent: number;
  move: string;
  comment?: string;
  /** The comment before a variation's first move. */
  lead_in?: string;
  nags?: number[];
}

/** A game as `chuhe convert --to json` writes it. */
export interface GameRecord {
  version: number;
  variant: Variant;
  /** The text of the game's file, if `variant` is "defined". */
  definition?: string;
  /** The switches that differ from the usual. */
  rules?: string;
  tags: Record<string, string>;
  start_fen: string;
  final_fen: string;
  /** The main line. */
  moves: string[];
  /** The count of moves in the whole tree. */
  nodes: number;
  /** The comment before the game. */
  comment?: string;
  /** Every move, depth first. It is left out where `moves` says it all; otherwise the two must agree. */
  tree?: TreeNode[];
}

export interface Problem {
  /** An error cost the game, or a part of its main line. */
  severity: "error" | "warning";
  game: number;
  ply: number | null;
  line: number | null;
  /** The place and the cause, in English. */
  message: string;
}

/** One game of a file, as far as it could be read. */
export interface Entry {
  record: GameRecord | null;
  problems: Problem[];
}

export interface ReadOptions {
  /** For games that state none. */
  variant?: Variant;
  rules?: Rules | string;
}

export interface WriteOptions {
  format?: "pgn" | "dhtmlxq" | "json";
  notation?: Notation;
  /** The program that is to import the PGN. */
  program?: "xqwizard" | "pychess";
}

export interface FileOptions extends Omit<WriteOptions, "format"> {
  format?: WriteOptions["format"] | "xqf";
  encoding?: "utf-8" | "gbk" | "big5" | "cp949";
}

/** All of the input and its games are in memory at once. */
const MOST_BYTES = 256 << 20;

function refuseIfLarge(size: number) {
  if (size > MOST_BYTES) throw chuheError("bad-argument", "at most 256 MiB can be read at a time");
}

const reading = ({ rules, ...others }: ReadOptions) => JSON.stringify({ ...others, rules: rules && switches(rules) });
const parsed = (entries: string[]): Entry[] => entries.map((entry) => JSON.parse(entry));

function asJson(records: GameRecord | Iterable<GameRecord>): string[] {
  const list = Symbol.iterator in Object(records) ? [...(records as Iterable<GameRecord>)] : [records];
  if (list.some((record) => Object(record) !== record)) throw chuheError("bad-argument", "a record must be an object");
  return list.map((record) => JSON.stringify(record));
}

/** The games in a text of any format and notation. There is always at least one entry. */
export function readText(text: string, options: ReadOptions = {}): Entry[] {
  refuseIfLarge(checked(text, "the text").length);
  return parsed((variants ?? texts).readText(text, reading(options)));
}

/** `losses` says what the format could not hold. */
export function writeText(
  records: GameRecord | Iterable<GameRecord>,
  options: WriteOptions = {},
): { text: string; losses: string[] } {
  const losses = (variants ?? texts).writeText(asJson(records), JSON.stringify(options));
  return { text: losses.pop() ?? "", losses };
}

/** As `readText`, for a file in any format. Its encoding is found, unless that is given. */
export async function read(
  file: Blob | ArrayBuffer | Uint8Array,
  options: ReadOptions & { encoding?: string } = {},
): Promise<Entry[]> {
  if (!(file instanceof Blob || file instanceof ArrayBuffer || ArrayBuffer.isView(file))) {
    throw chuheError("bad-argument", "a file must be a Blob or bytes; for a string, use readText");
  }
  const blob = new Blob([file as BlobPart]);
  refuseIfLarge(blob.size);
  return parsed((await files()).read(new Uint8Array(await blob.arrayBuffer()), reading(options)));
}

/** As `writeText`, for any format and encoding. */
export async function write(
  records: GameRecord | Iterable<GameRecord>,
  options: FileOptions = {},
): Promise<{ bytes: Uint8Array; losses: string[] }> {
  const games = asJson(records);
  const file = (await files()).write(games, JSON.stringify(options));
  const { bytes, losses } = file;
  file.free();
  return { bytes, losses };
}
