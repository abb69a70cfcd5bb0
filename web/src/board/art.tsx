import { effect } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import sprite from "../../../crates/diagram/art/sprite.svg?raw";
import { gameOf, usualVariant } from "../games";
import { settings } from "../settings";
import type { Piece, Variant } from "../types";
import { installSprite } from "./fileArt";
import { artOf, type BoardStyle, type Figure, faceOf, scaleOf, styleOf } from "./style";

installSprite(sprite);

effect(() => {
  document.documentElement.dataset.ink = settings.ink.value;
});

/** The user's choice of pieces, under the names that the server's pictures take too. */
export function chosenLook(variant: Variant) {
  const { pieces, ink, oneColour, cursive } = settings;
  const { faces, inks } = gameOf(variant).looks;
  const among = (offered: string[], chosen: string) => (offered.includes(chosen) ? chosen : (offered[0] ?? ""));
  return {
    pieces: among(faces, pieces.value),
    ink: among(inks, ink.value),
    oneColour: oneColour.value,
    cursive: cursive.value,
  };
}

type Look = ReturnType<typeof chosenLook>;

/** The style of the game that the board and pieces inside belong to. */
export const StyleContext = createContext<BoardStyle | undefined>(undefined);

/** Outside any board, it is the usual game's. */
export function useStyle(): BoardStyle {
  return useContext(StyleContext) ?? styleOf(usualVariant());
}

/** A piece centred on the origin, for use inside an SVG. */
export function PieceArt({ figure, look }: { figure: Figure; look?: Partial<Look> }) {
  const style = useStyle();
  const { pieces, ink, oneColour, cursive } = { ...chosenLook(style.variant), ...look };
  const { side, role, crowned } = figure;
  const isWedge = oneColour && style.wedges;
  const tint = ink !== "usual" && side === style.inked ? `-${ink}` : "";
  const art = isWedge ? "wedge" : artOf(role, style) + tint;
  const faces = pieces === "characters" && cursive && side === style.cursive ? "cursive" : pieces;
  const turn = (isWedge || style.pointed) && side !== style.orientation ? " rotate(180)" : "";
  return (
    <g transform={`scale(${scaleOf(role, style)})${turn}`}>
      <use href={`#${art}-disc-${side}${crowned ? "-royal" : ""}`} />
      <use href={`#${art}-${faces}-${side}-${faceOf(figure)}`} />
    </g>
  );
}

interface PieceIconProps {
  piece: Piece;
  crowned?: boolean;
  /** For a sample: what differs from the user's choice. */
  look?: Partial<Look>;
  /** By default the game of the board that it is in, or the usual one. */
  variant?: Variant;
}

/** A piece on its own, as large as the text round it unless its `piece-icon` class is given a width. */
export function PieceIcon({ piece, crowned, look, variant }: PieceIconProps) {
  const inherited = useContext(StyleContext);
  return (
    <svg class="piece-icon" viewBox="-50 -50 100 100" aria-hidden="true">
      <StyleContext.Provider value={variant ? styleOf(variant) : inherited}>
        <PieceArt figure={{ ...piece, crowned }} look={look} />
      </StyleContext.Provider>
    </svg>
  );
}
