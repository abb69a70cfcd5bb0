import type { Opening, Tally } from "../api/generated/library";
import { language, moveText, sideName } from "../i18n";
import type { Variant } from "../types";
import { t } from "./phrases";

/** A narrower part of the bar has no room for its number. */
const LABELLED_SHARE = 0.16;

export const percent = (share: number) => share.toLocaleString(language.value, { style: "percent" });

export function ResultBar({ tally, variant }: { tally: Tally; variant: Variant }) {
  const { games, redWins: red, draws, blackWins: black } = tally;
  const counts = { red, draws, black, unknown: games - red - draws - black };
  const label =
    t("tally", { ...counts, first: sideName("red", variant), second: sideName("black", variant) }) +
    (counts.unknown > 0 ? ` (${t("noResult")}: ${counts.unknown})` : "");
  return (
    <span class="library-bar" role="img" aria-label={label} title={label}>
      {Object.entries(counts).map(
        ([part, count]) =>
          count > 0 && (
            <span key={part} data-part={part} style={{ flexGrow: String(count) }}>
              {count / games >= LABELLED_SHARE && percent(count / games)}
            </span>
          ),
      )}
    </span>
  );
}

function Cells({ tally, of, variant }: { tally: Tally; of: number; variant: Variant }) {
  return (
    <>
      <td class="muted">{tally.games / of < 0.005 ? `<${percent(0.01)}` : percent(tally.games / of)}</td>
      <td>{tally.games.toLocaleString(language.value)}</td>
      <td>
        <ResultBar {...{ tally, variant }} />
      </td>
    </>
  );
}

interface MoveTableProps {
  opening: Opening;
  variant: Variant;
  onMove: (move: string) => void;
  onHover?: (move: string | undefined) => void;
}

/** The moves played in a position, with their counts and results. */
export function MoveTable({ opening, variant, onMove, onHover }: MoveTableProps) {
  const total = opening.tally.games;
  const leave = () => onHover?.(undefined);
  return (
    <table class="library-moves numeric" aria-label={t("explorer")}>
      <thead>
        <tr>
          <th>{t("move")}</th>
          <th colSpan={2}>{t("gameList")}</th>
          <th>{t("result")}</th>
        </tr>
      </thead>
      <tbody>
        {opening.moves.map(({ move, text, tally }, rank) => (
          // Keyed by rank, so that the focus stays in the table when a move is played by keyboard.
          <tr key={rank}>
            <th scope="row">
              <button
                type="button"
                data-move={move}
                onClick={() => {
                  leave();
                  onMove(move);
                }}
                onPointerEnter={(event) => event.pointerType === "mouse" && onHover?.(move)}
                onPointerLeave={leave}
                onFocus={() => onHover?.(move)}
                onBlur={leave}
              >
                {moveText(text, variant)}
              </button>
            </th>
            <Cells tally={tally} of={total} variant={variant} />
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{t("allMoves")}</th>
          <Cells tally={opening.tally} of={total} variant={variant} />
        </tr>
      </tfoot>
    </table>
  );
}
