// The board of a design. The game's own board needs a game, which a file with a fault is not.
import type { Design } from "../api";
import { Cells } from "./Cells";
import { t } from "./phrases";
import { nameOf, Token } from "./Token";

function Lines({ design: { rows, lines, isOnPoints, hasRiver } }: { design: Design }) {
  const [files, ranks] = [rows[0]?.length ?? 1, rows.length];
  const inset = isOnPoints ? 0.5 : 0;
  const places = (count: number) => Array.from({ length: count + 1 - 2 * inset }, (_, index) => index + inset);
  const centre = (point: string) => {
    const index = rows.flat().indexOf(point);
    return `${(index % files) + 0.5} ${Math.floor(index / files) + 0.5}`;
  };
  const path = [
    ...places(files).map((x) => `M${x} ${inset}V${ranks - inset}`),
    ...places(ranks).map((y) => `M${inset} ${y}H${files - inset}`),
    ...lines.map(([from, to]) => `M${centre(from)}L${centre(to)}`),
  ];
  const river = isOnPoints ? 0.96 : 0.16;
  return (
    <svg viewBox={`0 0 ${files} ${ranks}`} aria-hidden="true">
      <path d={path.join("")} />
      {hasRiver && <rect x={inset} y={(ranks - river) / 2} width={files - 2 * inset} height={river} />}
    </svg>
  );
}

interface Props {
  design: Design;
  stateOf?: (point: string) => { state: string; label: string } | undefined;
  onPress: (point: string) => void;
  onSweep?: (point: string, from: string) => void;
  /** Makes buttons of the ranks' numbers. */
  onRank?: (points: string[]) => void;
}

export function DesignBoard({ design, stateOf, onPress, onSweep, onRank }: Props) {
  const { rows, start, pieces, sides } = design;
  const cell = (id: string) => {
    const standing = start.find(({ point }) => point === id);
    const piece = pieces.find(({ letters }) => letters === standing?.letters);
    const owner = standing?.side === "black" ? 1 : 0;
    const { state, label } = stateOf?.(id) ?? {};
    const content = standing && <Token side={standing.side} symbol={piece?.symbols[owner] ?? standing.letters} />;
    const words = [id, standing && `${sides[owner]} ${piece ? nameOf(piece) : standing.letters}`, label];
    return { id, state, content, label: words.filter(Boolean).join(", ") };
  };
  return (
    <div class="workshop-board" style={{ "--files": String(rows[0]?.length), "--ranks": String(rows.length) }}>
      <div class="workshop-ranks">
        {rows.map((row) => {
          const rank = row[0]?.slice(1) ?? "";
          return onRank ? (
            <button key={rank} type="button" aria-label={t("wholeRank", { rank })} onClick={() => onRank(row)}>
              {rank}
            </button>
          ) : (
            <span key={rank}>{rank}</span>
          );
        })}
      </div>
      <div class="workshop-surface">
        <Lines design={design} />
        <Cells label={t("board")} rows={rows.map((row) => row.map(cell))} {...{ onPress, onSweep }} />
      </div>
      <div class="workshop-files">
        {rows[0]?.map((point) => (
          <span key={point}>{point[0]}</span>
        ))}
      </div>
    </div>
  );
}
