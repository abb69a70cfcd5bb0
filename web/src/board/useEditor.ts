import { useState } from "preact/hooks";
import { addToHand, rolesOf, type Setup, samePiece } from "./position";
import { type Controller, pieceAt, type Spot, sameSpot } from "./spots";
import type { BoardStyle } from "./style";

/** Moves the piece at `from` to `to`. Anywhere but a point or a hand is the bin. */
function transfer(setup: Setup, from: Spot, to: Spot | undefined, { hand }: BoardStyle): Setup | undefined {
  const piece = pieceAt(setup, from);
  if (!piece || (to?.kind === "hand" && !hand.includes(piece.role))) return undefined;
  const next = structuredClone(setup);
  if (from.kind === "point") next.pieces.delete(from.point);
  if (from.kind === "hand") addToHand(next.hands, piece, -1);
  if (to?.kind === "point") next.pieces.set(to.point, piece);
  if (to?.kind === "hand") addToHand(next.hands, { side: to.piece.side, role: piece.role }, 1);
  return next;
}

const isTool = (spot: Spot) => spot.kind === "spare" || spot.kind === "eraser";

/** Free placement. A spare piece or the eraser stays chosen, so that each further tap uses it again: on the
 * same point, it turns the piece over if it can be, and then takes it away. */
export function useEditor(setup: Setup, style: BoardStyle, onChange: (setup: Setup) => void): Controller {
  const [choice, setChoice] = useState<Spot>();
  const canPick = (spot: Spot) => pieceAt(setup, spot) !== undefined;
  const selected = choice && (isTool(choice) || canPick(choice)) ? choice : undefined;
  const cancel = () => setChoice(undefined);

  const apply = (from: Spot, to?: Spot) => {
    const next = transfer(setup, from, to, style);
    if (next) onChange(next);
  };

  const carry = (from: Spot, to: Spot | undefined) => {
    cancel();
    apply(from, to);
  };

  const tap = (spot: Spot) => {
    if (sameSpot(spot, selected)) cancel();
    else if (selected && !isTool(selected) && spot.kind !== "spare") carry(selected, spot);
    else if (isTool(spot) || (!selected && canPick(spot))) setChoice(spot);
    else if (selected?.kind === "eraser") apply(spot);
    else if (selected?.kind === "spare") {
      const turned = { ...selected.piece, role: `+${selected.piece.role}` };
      const faces = [selected.piece, ...(rolesOf(style.variant).includes(turned.role) ? [turned] : [])];
      const shown = spot.kind === "point" ? faces.findIndex((face) => samePiece(face, pieceAt(setup, spot))) : -1;
      const piece = faces[shown + 1];
      if (piece) apply({ kind: "spare", piece }, spot);
      else apply(spot);
    } else if (spot.kind === "hand") apply({ kind: "spare", piece: spot.piece }, spot);
  };

  return { selected, canPick, tap, carry, cancel, erase: (spot) => apply(spot) };
}
