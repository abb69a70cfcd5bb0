import type { Side, Variant } from "../types";

export type Brush = "green" | "blue" | "red" | "yellow" | "purple";

export interface Arrow {
  /** `h2e2`, or a drop such as `B@e5`, which is drawn as a faint piece of the side to move. */
  move: string;
  brush?: Brush;
  /** From 0 to 1 (the default): lesser lines get thinner, fainter arrows. */
  weight?: number;
}

export interface Mark {
  point: string;
  /** A ring by default; a star is a goal, a cross a blocked point. */
  shape?: "ring" | "dot" | "star" | "cross";
  brush?: Brush;
  /** In place of a shape, a badge of a character or two at the piece's shoulder, such as `??`. */
  text?: string;
}

/** What the user has drawn: an arrow, or a ring if its points are the same. */
export interface Stroke {
  from: string;
  to: string;
  /** The colour that Shift or Alt has chosen. */
  brush?: Brush;
}

/** What a board shows. */
export interface DiagramProps {
  /** The placement, the hands in brackets and the side to move are read; the position need not be legal. */
  fen: string;
  variant: Variant;
  /** Rule switches as `general=palace,drops=off`; they decide the palace lines and the hands. */
  rules?: string;
  /** The side at the bottom; Red by default. */
  orientation?: Side;
  /** The points of both sides' royals. Where a side can have several they wear a crown, and an elephant among them is a prince. */
  royals?: readonly string[];
  /** Whether the side to move is in check. */
  check?: boolean;
  lastMove?: string | null;
  arrows?: readonly Arrow[];
  marks?: readonly Mark[];
}

export interface BoardProps extends DiagramProps {
  /** Whose pieces the user may pick up; nobody's by default. With `both`, the side to move. */
  movable?: Side | "both" | "none";
  /** The moves of the side to move, as `h2e2`, `B@e5` and `e7e8q`. The board asks which of several promotions is meant. */
  legalMoves?: readonly string[];
  /** The user played one of `legalMoves`. The piece waits on its new point for the next `fen`, and goes back if none comes. */
  onMove?: (move: string) => void;
  /** The move whose piece waits on its new point, or null for none, on a page that keeps track of that itself. */
  pendingMove?: string | null;
  /** The user tried a move that is not among `legalMoves`; the page can ask the server why. */
  onIllegalMove?: (move: string) => void;
  /** Lets `movable` queue a move on the other side's turn. It is played through `onMove` if it is legal by then. */
  premoves?: boolean;
  /** Makes the board an editor with free placement and spare pieces. Called with the FEN after each change. */
  onEdit?: (fen: string) => void;
  /** The mouse wheel turned a notch over the board, towards the start (-1) or the end (1) of the game. */
  onWheel?: (step: -1 | 1) => void;
  /** Takes the user's strokes, on a page that keeps them. Otherwise the board does, until the position changes. */
  onDraw?: (stroke: Stroke) => void;
  /** Makes a finger and the left button draw in this colour, as the right button does. */
  pen?: Brush;
  /** Plays no sounds. */
  silent?: boolean;
}
