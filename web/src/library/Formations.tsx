import { formatFen, parseFen } from "../board";
import { pieceName, sideName } from "../i18n";
import { type Role, SIDES, type Side } from "../types";
import { Select } from "../ui";

/** Where the horses and elephants stand, from the player's own left. */
const POINTS: Record<Side, readonly string[]> = { red: ["b0", "c0", "g0", "h0"], black: ["h9", "g9", "c9", "b9"] };
const WINGS: readonly Role[][] = [
  ["horse", "elephant"],
  ["elephant", "horse"],
];
const FORMATIONS = WINGS.flatMap((left) => WINGS.map((right) => [...left, ...right]));

/** Each of janggi's set-ups is a starting position of its own, with its own openings. */
export function Formations({ fen, onChange }: { fen: string; onChange: (fen: string) => void }) {
  const setup = parseFen(fen);
  const chosen = (side: Side) =>
    FORMATIONS.findIndex((roles) => POINTS[side].every((point, at) => setup.pieces.get(point)?.role === roles[at]));
  if (SIDES.some((side) => chosen(side) < 0)) return null;
  const choose = (side: Side, formation: number) => {
    for (const [at, role] of (FORMATIONS[formation] ?? []).entries())
      setup.pieces.set(POINTS[side][at] ?? "", { side, role });
    onChange(formatFen(setup, false));
  };
  return (
    <div class="library-formations">
      {SIDES.map((side) => (
        <Select
          key={side}
          label={sideName(side, "janggi")}
          value={chosen(side)}
          options={FORMATIONS.map((roles, value) => ({
            value,
            label: roles.map((role) => pieceName({ side, role }, "janggi")).join(" "),
          }))}
          onChange={(formation) => choose(side, formation)}
        />
      ))}
    </div>
  );
}
