// What an embedded board shows. It comes whole in the address, worked out by the app, so the board needs no rules.
// Posts keep these for years: fields may be added, but never changed.
import type { VariantInfo } from "../api";
import type { Arrow, Mark } from "../board/props";
import type { Side, Variant } from "../types";

/** A position, with the move that led to it. */
export interface Frame {
  /** The index of the frame before. */
  parent: number;
  fen: string;
  royals: readonly string[];
  check?: boolean;
  move?: string;
  /** Such as `12…`, and whether running text needs it where nothing has come between this move and the last. */
  number?: string;
  isNumbered?: boolean;
  /** The move in the author's notation, with its signs. */
  text?: string;
  leadIn?: string;
  comment?: string;
  arrows?: readonly Arrow[];
  marks?: readonly Mark[];
  /** How deep in variations the paragraph is that begins here, if one does. */
  depth?: number;
}

export interface Exhibit {
  variant: Variant;
  /** The descriptor of a game from a file. */
  game?: VariantInfo;
  rules: string;
  orientation: Side;
  title: string;
  /** In reading order, so the start is first, and a move's continuation comes before its alternatives. */
  frames: readonly Frame[];
  /** The index of the frame to show first. */
  first: number;
  /** The game as a record, for the analysis board. */
  record: string;
}
