import type { EdgeLabels } from "../api";
import { notationFor } from "../i18n";
import { settings } from "../settings";
import { useStyle } from "./art";
import { type Place, placeOf, sizeOf, translation, type View, viewBoxOf } from "./geometry";

const INSET = 15;

function labelsAlong({ edge, labels }: EdgeLabels, view: View): (Place & { text: string })[] {
  const { width, height } = sizeOf(view);
  if (edge === "left" || edge === "right") {
    const x = edge === "left" ? INSET : width - INSET;
    return [...labels].map((text, rank) => ({ text, x, y: placeOf(`${view.files[0]}${rank}`, view).y }));
  }
  const y = edge === "near" || edge === view.orientation ? height - INSET : INSET;
  return [...labels].map((text, file) => ({ text, x: placeOf(`${view.files[file]}0`, view).x, y }));
}

/** The edge labels that let the user find a move, as it is written, on the board. */
function Coordinates() {
  const style = useStyle();
  if (!settings.coordinates.value) return null;
  if (style.file) return <use href={`#${style.art}-labels-${style.orientation}`} />;
  const labels = notationFor(style.variant).coordinates.flatMap((edge) => labelsAlong(edge, style));
  return (
    <g class="board-coordinates">
      {labels.map(({ text, ...place }) => (
        <use key={translation(place)} href={`#label-${text.charCodeAt(0)}`} data-label={text} {...place} />
      ))}
    </g>
  );
}

/** The wood and its lines: a layer of its own, which moving pieces do not repaint. */
export function Surface({ coordinates }: { coordinates: boolean }) {
  const style = useStyle();
  return (
    <svg class="board-surface" viewBox={viewBoxOf(style)} aria-hidden="true">
      <use href={style.file ? `#${style.art}-board-${style.orientation}` : `#${style.art}-board`} />
      {style.palaces && !style.file && <use href="#palaces" />}
      {coordinates && <Coordinates />}
    </svg>
  );
}
