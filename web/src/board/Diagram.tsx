import { gameName } from "../i18n";
import { PieceArt, StyleContext } from "./art";
import { placeOf, shapeOf, translation } from "./geometry";
import { parseFen } from "./position";
import type { DiagramProps } from "./props";
import { Scene } from "./Scene";
import { Surface } from "./Surface";
import { figuresOf, styleOf } from "./style";

/** A still board without hands or coordinates, for thumbnails. It fills the width it is given. */
export function Diagram({ fen, variant, rules, royals = [], orientation = "red", ...drawn }: DiagramProps) {
  const { pieces, turn } = parseFen(fen, variant);
  const style = styleOf(variant, rules, orientation);
  const figures = figuresOf(pieces, royals, style);
  return (
    <div class="board" style={shapeOf(style)} role="img" aria-label={gameName(variant)}>
      <StyleContext.Provider value={style}>
        <Surface coordinates={false} />
        <Scene {...drawn} {...{ figures, turn }}>
          {[...figures].map(([point, figure]) => (
            <g key={point} transform={translation(placeOf(point, style))}>
              <PieceArt figure={figure} />
            </g>
          ))}
        </Scene>
      </StyleContext.Provider>
    </div>
  );
}
