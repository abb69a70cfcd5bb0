import { formatFen, parseFen } from "../board";
import { gameOf } from "../games";
import { pieceName, sideName } from "../i18n";
import { SIDES, type Side, type Variant } from "../types";
import { Select } from "../ui";

/** Where the players choose their set-ups, each is a starting position of its own, with its own openings. */
export function Formations(props: { variant: Variant; fen: string; onChange: (fen: string) => void }) {
  const { variant, fen, onChange } = props;
  const { formations } = gameOf(variant);
  if (!formations) return null;
  const { points, choices } = formations;
  const setup = parseFen(fen, variant);
  const chosen = (side: Side) =>
    choices.findIndex(({ roles }) => points[side].every((point, at) => setup.pieces.get(point)?.role === roles[at]));
  if (SIDES.some((side) => chosen(side) < 0)) return null;
  const choose = (side: Side, formation: number) => {
    for (const [at, role] of (choices[formation]?.roles ?? []).entries())
      setup.pieces.set(points[side][at] ?? "", { side, role });
    onChange(formatFen(setup, variant));
  };
  return (
    <div class="library-formations">
      {SIDES.map((side) => (
        <Select
          key={side}
          label={sideName(side, variant)}
          value={chosen(side)}
          options={choices.map(({ roles }, value) => ({
            value,
            label: roles.map((role) => pieceName({ side, role }, variant)).join(" "),
          }))}
          onChange={(formation) => choose(side, formation)}
        />
      ))}
    </div>
  );
}
