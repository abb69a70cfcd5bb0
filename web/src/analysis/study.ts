import { batch, computed, type Signal, signal } from "@preact/signals";
import { call, type Step, showError } from "../api";
import type { NotesView } from "../api/generated/analysis";
import { sideName } from "../i18n";
import { opposite, type Side, type Variant } from "../types";
import {
  childWith,
  continuation,
  movesOf,
  nodeAt,
  pathTo,
  promoted,
  ROOT,
  startsVariation,
  type Tree,
  withLine,
  withNode,
  without,
} from "./tree";

export interface Origin {
  variant: Variant;
  rules: string;
  fen: string;
}

export type Tags = readonly (readonly [name: string, value: string])[];

export interface ReviewSummary {
  /** The nodes of the moves that were reviewed. */
  line: readonly number[];
  accuracy: Record<Side, number | null>;
  deep: boolean;
}

/** What undo takes back. */
export interface Content {
  tree: Tree;
  tags: Tags;
  review?: ReviewSummary;
}

/** The game of the library that saving replaces. */
export interface Home {
  id: number;
  /** The version that the study was made from, if that is known. */
  revision?: string;
  /** Its id on the play page, if it was played there. */
  played?: string;
}

/** A study as plain data, which can be stored. */
export interface Snapshot {
  origin: Origin;
  content: Content;
  cursor: number;
  orientation: Side;
  home?: Home;
  /** Whether the content has changes that exist nowhere else. */
  unsaved?: boolean;
  /** Whether its moves are a problem's solution, which the user has yet to ask for. */
  veiled?: boolean;
}

const UNDO_STEPS = 100;
const ACCURACY_TAG = /^(Red|Black)Accuracy$/;

/** A tag's value, or nothing if it is only a placeholder. */
export function tagIn(tags: Tags, name: string): string {
  const value = tags.find(([known]) => known.toLowerCase() === name.toLowerCase())?.[1] ?? "";
  return /^[?*.\s-]*$/.test(value) ? "" : value;
}

/** Asks the server about the position after `moves`, and for the steps of all but the first `since`. */
export function describe(origin: Partial<Origin>, moves: readonly string[], since: number, signal?: AbortSignal) {
  return call("POST /position", { body: { ...origin, moves, since }, signal });
}

/** A game on the analysis board: its tree, the place in it, and the ways to change both. */
export class Study {
  readonly origin: Origin;
  readonly content: Signal<Content>;
  readonly cursor: Signal<number>;
  readonly orientation: Signal<Side>;
  readonly home: Signal<Home | undefined>;
  readonly veiled: Signal<boolean>;
  readonly saving = signal(false);
  /** The content as it was opened or last saved. */
  private readonly original: Signal<Content | undefined>;
  private readonly past = signal<readonly { content: Content; cursor: number; kind?: string }[]>([]);
  private readonly asked = signal<{ key: string; move: string } | undefined>(undefined);

  readonly tree = computed(() => this.content.value.tree);
  readonly node = computed(() => nodeAt(this.tree.value, this.cursor.value));
  readonly path = computed(() => pathTo(this.tree.value, this.cursor.value));
  readonly moves = computed(() => movesOf(this.path.value));
  /** Changes only when the position or its history does. */
  readonly key = computed(() => this.moves.value.join(" "));
  /** The move from this position that the server has yet to describe. */
  readonly pendingMove = computed(() => (this.asked.value?.key === this.key.value ? this.asked.value.move : undefined));
  readonly mainLine = computed(() => continuation(this.tree.value, ROOT));
  /** The moves on the way here at which a variation was taken. */
  readonly branches = computed(() => this.path.value.filter((node) => startsVariation(this.tree.value, node)));
  readonly canUndo = computed(() => this.past.value.length > 0);
  readonly unsaved = computed(() => this.content.value !== this.original.value);

  constructor(snapshot: Snapshot) {
    this.origin = snapshot.origin;
    this.content = signal(snapshot.content);
    this.cursor = signal(snapshot.cursor);
    this.orientation = signal(snapshot.orientation);
    this.home = signal(snapshot.home);
    this.veiled = signal(snapshot.veiled ?? false);
    this.original = signal(snapshot.unsaved ? undefined : snapshot.content);
  }

  snapshot(): Snapshot {
    const { origin, content, cursor, orientation, home, unsaved, veiled } = this;
    const place = { cursor: cursor.value, orientation: orientation.value, veiled: veiled.value };
    return { origin, content: content.value, ...place, home: home.value, unsaved: unsaved.value };
  }

  markSaved(content: Content, home: Home) {
    batch(() => {
      this.original.value = content;
      this.home.value = home;
    });
  }

  tag(name: string): string {
    return tagIn(this.content.value.tags, name);
  }

  setTag(name: string, value: string) {
    this.edit({ tags: [...new Map(this.content.value.tags).set(name, value)] }, undefined, name);
  }

  /** What this game calls a side. */
  sideName(side: Side): string {
    return sideName(side, this.origin.variant);
  }

  goTo = (id: number | undefined) => {
    if (id !== undefined) this.cursor.value = id;
  };

  first = () => this.goTo(ROOT);
  back = () => this.goTo(this.node.value.parent);
  forward = () => this.goTo(this.node.value.children[0]);
  last = () => this.goTo(continuation(this.tree.value, this.cursor.value).at(-1)?.id);

  /** Goes to another alternative to this move or, failing that, to the move that started this variation. */
  switchLine(offset: 1 | -1) {
    const siblingsOf = (id: number) => nodeAt(this.tree.value, nodeAt(this.tree.value, id).parent).children;
    const here = this.cursor.value;
    const fork = here !== ROOT && siblingsOf(here).length > 1 ? here : this.branches.value.at(-1)?.id;
    if (fork === undefined) return;
    const siblings = siblingsOf(fork);
    this.goTo(siblings.at((siblings.indexOf(fork) + offset) % siblings.length));
  }

  flip = () => {
    this.orientation.value = opposite(this.orientation.value);
  };

  /** Makes a change that can be undone. Changes of one `kind` in a row, such as keystrokes, undo together. */
  edit(change: Partial<Content>, cursor = this.cursor.value, kind?: string) {
    const past = this.past.value;
    batch(() => {
      if (!kind || past.at(-1)?.kind !== kind) {
        this.past.value = [
          ...past.slice(-UNDO_STEPS),
          { content: this.content.value, cursor: this.cursor.value, kind },
        ];
      }
      this.content.value = { ...this.content.value, ...change };
      this.cursor.value = cursor;
    });
  }

  undo = () => {
    const earlier = this.past.value.at(-1);
    if (!earlier) return;
    batch(() => {
      this.past.value = this.past.value.slice(0, -1);
      this.content.value = earlier.content;
      this.cursor.value = earlier.cursor;
    });
  };

  /** Plays moves that the server has described, from the current position. */
  follow(steps: readonly Step[]) {
    const { tree, ids } = withLine(this.tree.value, this.cursor.value, steps);
    if (tree === this.tree.value) this.goTo(ids.at(-1));
    else this.edit({ tree }, ids.at(-1));
  }

  /**
   * Has the server describe a move from the current position, or says why it is illegal. `use` is not called if another
   * move has been asked about since, or the position has been left.
   */
  async ask(move: string, use: (step: Step) => void) {
    const moves = this.moves.value;
    const asked = { key: this.key.value, move };
    this.asked.value = asked;
    const answer = await describe(this.origin, [...moves, move], moves.length).catch((error: unknown) =>
      showError(error, this.origin.variant),
    );
    if (this.asked.value !== asked) return;
    batch(() => {
      this.asked.value = undefined;
      if (answer?.steps[0] && this.key.value === asked.key) use(answer.steps[0]);
    });
  }

  play = (move: string) => {
    const known = childWith(this.tree.value, this.cursor.value, move);
    if (known === undefined) void this.ask(move, (step) => this.follow([step]));
    else this.goTo(known);
  };

  annotate(change: Partial<NotesView>) {
    const { id, notes } = this.node.value;
    const tree = withNode(this.tree.value, id, { notes: { ...notes, ...change } });
    this.edit({ tree }, id, `${id} ${Object.keys(change)}`);
  }

  /** Lifts the variation that holds the current move by one level. */
  promote = () => this.promoteAll(this.branches.value.slice(-1));
  makeMainLine = () => this.promoteAll(this.branches.value);

  private promoteAll(nodes: Tree) {
    if (nodes.length > 0) this.edit({ tree: promoted(this.tree.value, nodes) });
  }

  /** Removes the current move and all that follows it. */
  remove = () => {
    const { id, parent } = this.node.value;
    if (id === ROOT) return;
    const { review, tags } = this.content.value;
    const unreviewed = { review: undefined, tags: tags.filter(([name]) => !ACCURACY_TAG.test(name)) };
    this.edit({ tree: without(this.tree.value, id), ...(review?.line.includes(id) && unreviewed) }, parent);
  };
}
