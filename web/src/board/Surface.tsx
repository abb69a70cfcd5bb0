import { useContext } from "preact/hooks";
import { type NotationName, notationFor } from "../i18n";
import { settings } from "../settings";
import { opposite, type Side, type Variant } from "../types";
import { StyleContext } from "./art";
import { HEIGHT, type Place, placeOf, translation, WIDTH } from "./geometry";
import { FILES, RANK_COUNT } from "./position";

const NUMERALS = "一二三四五六七八九十";
const INSET = 15;

type Label = Place & { text: string };

/** The edge labels that let a reader of `notation` find a move on the board. */
function labelsOf(notation: NotationName, orientation: Side): Label[] {
  const files = (side: Side, name: (file: number) => string) =>
    [...FILES].map((file, index) => ({
      text: name(index),
      x: placeOf(`${file}0`, orientation).x,
      y: side === orientation ? HEIGHT - INSET : INSET,
    }));
  const ranks = (x: number, name: (rank: number) => string) =>
    Array.from({ length: RANK_COUNT }, (_, rank) => ({ text: name(rank), x, y: placeOf(`a${rank}`, orientation).y }));
  const fromRedsRight = (file: number) => String(9 - file);
  const fromBlacksRight = (file: number) => String(file + 1);

  switch (notation) {
    case "iccs":
    case "algebraic":
      return [...files(orientation, (file) => FILES.charAt(file)), ...ranks(INSET, String)];
    case "japanese":
      return [
        ...files(opposite(orientation), fromRedsRight),
        ...ranks(WIDTH - INSET, (rank) => NUMERALS.charAt(9 - rank)),
      ];
    case "korean":
      return [...files(opposite(orientation), fromBlacksRight), ...ranks(INSET, (rank) => String((10 - rank) % 10))];
    case "wxf":
    case "vietnamese":
      return [...files("red", fromRedsRight), ...files("black", fromBlacksRight)];
    default:
      return [...files("red", (file) => NUMERALS.charAt(8 - file)), ...files("black", fromBlacksRight)];
  }
}

function Coordinates({ variant, orientation }: { variant: Variant; orientation: Side }) {
  if (!settings.coordinates.value) return null;
  return (
    <g class="board-coordinates">
      {labelsOf(notationFor(variant), orientation).map(({ text, ...place }) => (
        <use key={translation(place)} href={`#label-${text.charCodeAt(0)}`} data-label={text} {...place} />
      ))}
    </g>
  );
}

/** The wood and its lines: a layer of its own, which moving pieces do not repaint. */
export function Surface(props: { variant: Variant; orientation: Side; coordinates: boolean }) {
  const { art, palaces } = useContext(StyleContext);
  return (
    <svg class="board-surface" viewBox={`0 0 ${WIDTH} ${HEIGHT}`} aria-hidden="true">
      <use href={`#${art}-board`} />
      {palaces && <use href="#palaces" />}
      {props.coordinates && <Coordinates variant={props.variant} orientation={props.orientation} />}
    </svg>
  );
}
