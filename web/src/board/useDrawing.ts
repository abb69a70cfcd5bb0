import { useState } from "preact/hooks";
import { isPoint } from "./geometry";
import type { Arrow, Mark, Stroke } from "./props";

export const OWN_BRUSH = "yellow";

/** The user's own arrows and rings. Drawing one again removes it, and they all go when the position changes. */
export function useDrawing(fen: string) {
  const [drawing, setDrawing] = useState({ fen, strokes: [] as string[] });
  const strokes = drawing.fen === fen ? drawing.strokes : [];

  const onDraw = (stroke?: Stroke) => {
    if (!stroke) return setDrawing({ fen, strokes: [] });
    const text = stroke.from === stroke.to ? stroke.to : stroke.from + stroke.to;
    setDrawing({
      fen,
      strokes: strokes.includes(text) ? strokes.filter((other) => other !== text) : [...strokes, text],
    });
  };

  const arrows = strokes.filter((text) => !isPoint(text)).map((move): Arrow => ({ move, brush: OWN_BRUSH }));
  const marks = strokes.filter((text) => isPoint(text)).map((point): Mark => ({ point, brush: OWN_BRUSH }));
  return { arrows, marks, onDraw };
}
