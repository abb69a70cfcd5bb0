// Every study is kept in the browser as it changes: a card, and its tree in parts, so that an edit writes little.
import { effect, signal } from "@preact/signals";
import { loadGame } from "../../games/loading";
import { addressFor, queryOf, subjectOf } from "../sources";
import { type Content, type Snapshot, Study } from "../study";
import type { Tree } from "../tree";
import { allKeys, claim, newKey, read, remove, write } from "./storage";

const VERSION = 1;
const PREFIX = "chuhe.draft.";
const PART_NODES = 250;
/** Unsaved work is kept for good. Of the rest, enough for going back through a tab's history. */
const SPARES_KEPT = 20;

export interface Card extends Omit<Snapshot, "content">, Omit<Content, "tree"> {
  version: typeof VERSION;
  key: string;
  /** When the content last changed. */
  time: number;
  parts: number;
  plies: number;
  /** What the address named at first, unless the game has a home, and what it named last. */
  subjects: [string, string];
  discarded?: boolean;
}

/** This tab's, which keep their undo and any save that is under way. */
const live = new Map<string, Draft>();

export const partKeys = ({ key, parts }: Card) => Array.from({ length: parts }, (_, part) => `${key}/${part}`);

/** A study that stores itself. */
export class Draft {
  /** Whether the user has yet to be told that earlier work came in place of a fresh board. */
  readonly resumed = signal(false);
  readonly discarded = signal(false);
  readonly study: Study;

  /** `stored` is the card under which the snapshot is kept already. */
  private constructor(
    readonly key: string,
    snapshot: Snapshot,
    stored?: Card,
  ) {
    const study = new Study(snapshot);
    const subjectNow = () => subjectOf(queryOf(addressFor(study))) ?? "";
    const opening = stored ? stored.subjects[0] : subjectNow();
    let written = stored && snapshot.content;
    let time = stored?.time ?? 0;
    this.study = study;
    live.set(key, this);
    effect(() => {
      const { content, ...place } = study.snapshot();
      const { tree, ...facts } = content;
      if (content !== written) time = Date.now();
      if (tree !== written?.tree) writeParts(key, tree, written?.tree ?? []);
      written = content;
      if (!place.unsaved) this.resumed.value = false;
      const subjects: Card["subjects"] = [place.home ? "" : opening, subjectNow()];
      const size = { parts: Math.ceil(tree.length / PART_NODES), plies: study.mainLine.value.length };
      const discarded = this.discarded.value;
      write(key, { version: VERSION, key, time, subjects, discarded, ...size, ...place, ...facts } satisfies Card);
    });
  }

  static async begin(snapshot: Snapshot): Promise<Draft> {
    await loadGame(snapshot.origin.variant);
    const key = newKey(PREFIX);
    await claim(key);
    void dropSpares();
    return new Draft(key, snapshot);
  }

  /** The draft with this key or, if another tab is working on it, a copy. */
  static async open(key: string): Promise<Draft | undefined> {
    if (live.has(key)) return live.get(key);
    const isOurs = await claim(key);
    const [card] = await read<Card>([key]);
    if (card?.version !== VERSION) return undefined;
    const parts = await read<Tree>(partKeys(card));
    if (parts.includes(undefined)) return undefined;
    const { origin, cursor, orientation, home, unsaved, veiled, tags, review } = card;
    await loadGame(origin.variant);
    const content = { tree: parts.flatMap((part) => part ?? []), tags, review };
    const snapshot = { origin, cursor, orientation, home, unsaved, veiled, content };
    return isOurs ? (live.get(key) ?? new Draft(key, snapshot, card)) : Draft.begin(snapshot);
  }
}

function writeParts(key: string, tree: Tree, written: Tree) {
  for (let first = 0; first < tree.length; first += PART_NODES) {
    const part = tree.slice(first, first + PART_NODES);
    const isSame = part.every((node, index) => node === written[first + index]);
    const hasShrunk = part.length < PART_NODES && written.length > tree.length;
    if (!isSame || hasShrunk) write(`${key}/${first / PART_NODES}`, part);
  }
}

/** Latest first. */
async function cards(): Promise<Card[]> {
  const found = await read<Card>((await allKeys()).filter((key) => !key.includes("/")));
  return found.flatMap((card) => (card?.version === VERSION ? [card] : [])).sort((a, b) => b.time - a.time);
}

const isWanted = (card: Card) => card.unsaved && !card.discarded;

export async function unsavedCards(): Promise<Card[]> {
  return (await cards()).filter(isWanted);
}

/** Says whether it could be done, which it cannot while another tab has the draft. */
export async function setDiscarded({ key }: Card, discarded: boolean): Promise<boolean> {
  const draft = (await claim(key)) && (await Draft.open(key));
  if (draft) draft.discarded.value = discarded;
  return Boolean(draft);
}

async function dropSpares() {
  const spares = (await cards()).filter((card) => !isWanted(card));
  for (const { key } of spares.slice(SPARES_KEPT)) {
    if (key === history.state?.study || !(await claim(key))) continue;
    live.delete(key);
    await remove((await allKeys()).filter((other) => other.split("/")[0] === key));
  }
}
