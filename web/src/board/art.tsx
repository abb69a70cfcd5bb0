import { createContext } from "preact";
import { useContext } from "preact/hooks";
import sprite from "../../../crates/diagram/art/sprite.svg?raw";
import { settings } from "../settings";
import type { Piece, Variant } from "../types";
import { type Figure, faceOf, styleOf } from "./style";

const definitions = new DOMParser().parseFromString(sprite, "image/svg+xml").documentElement;
definitions.setAttribute("class", "board-sprite");
definitions.setAttribute("aria-hidden", "true");
document.documentElement.append(definitions);

type PieceSet = typeof settings.pieces.value;

/** The style of the game that the board and pieces inside belong to. */
export const StyleContext = createContext(styleOf("xiangqi"));

/** A piece centred on the origin, for use inside an SVG. */
export function PieceArt({ figure, set = settings.pieces.value }: { figure: Figure; set?: PieceSet }) {
  const { art, sizes } = useContext(StyleContext);
  return (
    <g transform={`scale(${sizes?.[figure.role] ?? 1})`}>
      <use href={`#${art}-disc-${figure.side}${figure.crowned ? "-royal" : ""}`} />
      <use href={`#${art}-${set}-${figure.side}-${faceOf(figure)}`} />
    </g>
  );
}

interface PieceIconProps {
  piece: Piece;
  crowned?: boolean;
  set?: PieceSet;
  /** By default the game of the board that it is in, or xiangqi. */
  variant?: Variant;
}

/** A piece on its own, as large as the text round it unless its `piece-icon` class is given a width. */
export function PieceIcon({ piece, crowned, set, variant }: PieceIconProps) {
  const inherited = useContext(StyleContext);
  return (
    <svg class="piece-icon" viewBox="-50 -50 100 100" aria-hidden="true">
      <StyleContext.Provider value={variant ? styleOf(variant) : inherited}>
        <PieceArt figure={{ ...piece, crowned }} set={set} />
      </StyleContext.Provider>
    </svg>
  );
}
