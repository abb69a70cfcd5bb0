import { createContext } from "preact";
import { useContext } from "preact/hooks";
import sprite from "../../../crates/diagram/art/sprite.svg?raw";
import { settings } from "../settings";
import type { Piece } from "../types";
import { type Figure, faceOf, styleOf } from "./style";

const definitions = new DOMParser().parseFromString(sprite, "image/svg+xml").documentElement;
// Not `display: none`, which would switch the gradients off.
definitions.setAttribute("class", "visually-hidden");
definitions.setAttribute("aria-hidden", "true");
document.documentElement.append(definitions);

/** The style of the game that the board and pieces inside belong to. */
export const StyleContext = createContext(styleOf("xiangqi"));

/** A piece centred on the origin, for use inside an SVG. */
export function PieceArt({ figure }: { figure: Figure }) {
  const { art } = useContext(StyleContext);
  return (
    <>
      <use href={`#${art}-disc-${figure.side}${figure.crowned ? "-royal" : ""}`} />
      <use href={`#${art}-${settings.pieces.value}-${figure.side}-${faceOf(figure)}`} />
    </>
  );
}

/** A piece on its own, as large as the text round it unless its `piece-icon` class is given a width. */
export function PieceIcon({ piece, crowned }: { piece: Piece; crowned?: boolean }) {
  return (
    <svg class="piece-icon" viewBox="-50 -50 100 100" aria-hidden="true">
      <PieceArt figure={{ ...piece, crowned }} />
    </svg>
  );
}
