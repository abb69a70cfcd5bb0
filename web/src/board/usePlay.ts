import { useEffect, useState } from "preact/hooks";
import { gameOf } from "../games";
import type { Variant } from "../types";
import { afterMove, formatMove, type Move, parseMove, type Setup, samePlacement } from "./position";
import type { BoardProps } from "./props";
import { type Controller, pieceAt, type Spot, sameSpot } from "./spots";

/** How long a played piece waits on its new point for the page to confirm the move. */
const PATIENCE_MS = 1500;

function moveBetween(from: Spot, to: string): Move | undefined {
  if (from.kind === "point") return { from: from.point, to };
  return from.kind === "hand" ? { drop: from.piece.role, to } : undefined;
}

function leadsTo(before: Setup, move: Move, after: Setup, variant: Variant): boolean {
  if (samePlacement(afterMove(before, move), after)) return true;
  // Castling and capturing in passing change more than the move's two points.
  return (
    Boolean(gameOf(variant).file) && "from" in move && before.pieces.has(move.from) && !after.pieces.has(move.from)
  );
}

/** Turns gestures into moves, and shows each one at once without waiting for the server. */
export function usePlay(props: BoardProps, given: Setup) {
  const { fen, variant, movable = "none", premoves, lastMove } = props;
  const [choice, setChoice] = useState<Spot>();
  const [sent, setSent] = useState<{ fen: string; move: Move }>();
  const [premove, setPremove] = useState<{ move: Move; before: Setup }>();

  const [promotions, setPromotions] = useState<{ fen: string; moves: Move[] }>();

  const played = sent?.fen === fen ? sent.move : undefined;
  const pending = props.pendingMove === undefined ? played : parseMove(props.pendingMove, variant);
  const setup = pending ? afterMove(given, pending) : given;
  const side = movable === "both" ? given.turn : movable;
  const onTurn = side === given.turn && !pending;
  const mayPremove = Boolean(premoves) && movable === side && movable !== "none";
  const legalMoves = onTurn ? (props.legalMoves ?? []) : [];

  const canPick = (spot: Spot) => (onTurn || mayPremove) && pieceAt(setup, spot)?.side === side;
  const selected = choice && canPick(choice) ? choice : undefined;

  const play = (move: Move) => {
    setSent({ fen, move });
    props.onMove?.(formatMove(move, variant));
  };

  /** The legal moves between the same two places, which differ in how the piece promotes. */
  const waysOf = (move: Move) => {
    const text = formatMove(move, variant);
    const ways = legalMoves.filter((legal) => legal.replace(/[+a-z]$/, "") === text);
    return ways.flatMap((way) => parseMove(way, variant) ?? []);
  };

  /** Says whether the move is legal. */
  const playOrAsk = (move: Move) => {
    const moves = waysOf(move);
    if (moves.length > 1) setPromotions({ fen, moves });
    else if (moves[0]) play(moves[0]);
    return moves.length > 0;
  };

  const cancel = () => {
    setPromotions(undefined);
    setChoice(undefined);
    setPremove(undefined);
  };

  const carry = (from: Spot, to: Spot | undefined) => {
    cancel();
    const move = to?.kind === "point" && canPick(from) ? moveBetween(from, to.point) : undefined;
    if (!move) return;
    if (!onTurn) setPremove({ move, before: setup });
    else if (!playOrAsk(move)) props.onIllegalMove?.(formatMove(move, variant));
  };

  const tap = (spot: Spot) => {
    if (sameSpot(spot, selected)) cancel();
    else if (canPick(spot)) {
      setPromotions(undefined);
      setChoice(spot);
    } else if (selected) carry(selected, spot);
    else cancel();
  };

  useEffect(() => {
    if (!sent) return;
    const timer = setTimeout(() => setSent(undefined), sent.fen === fen ? PATIENCE_MS : 0);
    return () => clearTimeout(timer);
  }, [sent, fen]);

  useEffect(() => {
    if (choice && !selected) setChoice(undefined);
    if (!premove || (mayPremove && legalMoves.length === 0)) return;
    setPremove(undefined);
    // The turn also comes back after a take-back, when the queued move is no longer meant.
    const reply = parseMove(lastMove, variant);
    if (reply && leadsTo(premove.before, reply, given, variant)) playOrAsk(premove.move);
  });

  const targetsOf = (from: Spot) => {
    const start = moveBetween(from, "");
    const prefix = start && formatMove(start, variant);
    const ends = legalMoves.map((move) => /^(.@|.\d+)(.\d+)/.exec(move) ?? []);
    // A pass is written as a move to the same point, but is made with a button.
    return [...new Set(ends.flatMap(([, origin, to]) => (to && origin === prefix && to !== prefix ? [to] : [])))];
  };

  const promote = (move: Move) => {
    cancel();
    play(move);
  };
  const question = promotions?.fen === fen && onTurn ? { moves: promotions.moves, onChoose: promote } : undefined;

  const controller: Controller = { selected, canPick, tap, carry, cancel };
  return { controller, setup, pending, question, premove: premove?.move, targetsOf, ready: legalMoves.length > 0 };
}
