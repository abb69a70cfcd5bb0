import { useEffect, useState } from "preact/hooks";
import { afterMove, formatMove, type Move, parseMove, type Setup, samePlacement } from "./position";
import type { BoardProps } from "./props";
import { type Controller, pieceAt, type Spot, sameSpot } from "./spots";

/** How long a played piece waits on its new point for the page to confirm the move. */
const PATIENCE_MS = 1500;

function moveBetween(from: Spot, to: string): Move | undefined {
  if (from.kind === "point") return { from: from.point, to };
  return from.kind === "hand" ? { drop: from.piece.role, to } : undefined;
}

/** Turns gestures into moves, and shows each one at once without waiting for the server. */
export function usePlay(props: BoardProps, given: Setup) {
  const { fen, variant, movable = "none", premoves, lastMove } = props;
  const [choice, setChoice] = useState<Spot>();
  const [sent, setSent] = useState<{ fen: string; move: Move }>();
  const [premove, setPremove] = useState<{ move: Move; before: Setup }>();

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

  const cancel = () => {
    setChoice(undefined);
    setPremove(undefined);
  };

  const carry = (from: Spot, to: Spot | undefined) => {
    cancel();
    const move = to?.kind === "point" && canPick(from) ? moveBetween(from, to.point) : undefined;
    if (!move) return;
    if (!onTurn) setPremove({ move, before: setup });
    else if (legalMoves.includes(formatMove(move, variant))) play(move);
    else props.onIllegalMove?.(formatMove(move, variant));
  };

  const tap = (spot: Spot) => {
    if (sameSpot(spot, selected)) cancel();
    else if (canPick(spot)) setChoice(spot);
    else if (selected) carry(selected, spot);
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
    const answered = reply && samePlacement(afterMove(premove.before, reply), given);
    if (answered && legalMoves.includes(formatMove(premove.move, variant))) play(premove.move);
  });

  const targetsOf = (from: Spot) => {
    const start = moveBetween(from, "");
    const prefix = start && formatMove(start, variant);
    const targets = legalMoves.filter((move) => prefix && move.startsWith(prefix)).map((move) => move.slice(2));
    // A pass is written as a move to the same point, but is made with a button.
    return targets.filter((target) => target !== prefix);
  };

  const controller: Controller = { selected, canPick, tap, carry, cancel };
  return { controller, setup, pending, premove: premove?.move, targetsOf, ready: legalMoves.length > 0 };
}
