import { gameName } from "../i18n";
import { PieceArt, StyleContext } from "./art";
import { placeOf, shapeOf, translation } from "./geometry";
import { parseFen } from "./position";
import type { DiagramProps } from "./props";
import { Scene } from "./Scene";
import { Surface } from "./Surface";
import { figuresOf, styleOf } from "./style";

type Props = DiagramProps & { coordinates?: boolean };

/** A still board without hands, for thumbnails and paper. It fills the width it is given. */
export function Diagram({
  fen,
  variant,
  rules,
  royals = [],
  orientation = "red",
  coordinates = false,
  ...drawn
}: Props) {
  const { pieces, turn } = parseFen(fen, variant);
  const style = styleOf(variant, rules, orientation);
  const figures = figuresOf(pieces, royals, style);
  return (
    <div class="board" style={shapeOf(style)} role="img" aria-label={gameName(variant)}>
      <StyleContext.Provider value={style}>
        <Surface coordinates={coordinates} />
        <Scene {...drawn} {...{ figures, turn }}>
          {[...figures].map(([point, figure]) => (
            <g key={point} data-side={figure.side} transform={translation(placeOf(point, style))}>
              <PieceArt figure={figure} />
            </g>
          ))}
        </Scene>
      </StyleContext.Provider>
    </div>
  );
}
