import { useState } from "preact/hooks";
import { pieceName } from "../i18n";
import { FILES, parseFen } from "./position";
import type { BoardProps } from "./props";

export function Board({ fen, legalMoves = [], onMove }: BoardProps) {
  const [from, setFrom] = useState("");
  const { pieces } = parseFen(fen);
  const points = [..."9876543210"].flatMap((rank) => [...FILES].map((file) => file + rank));
  return (
    <div style={{ display: "grid", gridTemplateColumns: "repeat(9, 1fr)", width: "100%", aspectRatio: 0.9 }}>
      {points.map((point) => {
        const piece = pieces.get(point);
        const choose = () => (legalMoves.includes(from + point) ? onMove?.(from + point) : setFrom(point));
        return (
          <button key={point} type="button" data-point={point} onClick={choose}>
            {piece && pieceName(piece).slice(0, 2)}
          </button>
        );
      })}
    </div>
  );
}
