import type { Formation } from "../api";
import { PieceIcon } from "../board";
import { sideName } from "../i18n";
import type { Role, Side } from "../types";
import { Button } from "../ui";
import type { Acting } from "./Actions";
import { t } from "./phrases";

/** From the player's own left. */
const FORMATIONS: readonly [Formation, readonly Role[]][] = [
  ["inner-elephants", ["horse", "elephant", "elephant", "horse"]],
  ["outer-elephants", ["elephant", "horse", "horse", "elephant"]],
  ["left-elephant", ["elephant", "horse", "elephant", "horse"]],
  ["right-elephant", ["horse", "elephant", "horse", "elephant"]],
];

/** Janggi's four set-ups, for the side that has to choose one. */
export function FormationPicker({ game: { variant }, pending, side, send }: Acting & { side: Side }) {
  const chosen = pending.find((action) => action.type === "arrange")?.formation;
  return (
    <fieldset class="play-formations" disabled={chosen !== undefined}>
      <legend>{t("chooseFormation", { side: sideName(side, variant) })}</legend>
      {FORMATIONS.map(([formation, roles]) => (
        <Button key={formation} onClick={() => send({ type: "arrange", side, formation })}>
          <span>
            {roles.map((role, index) => (
              <PieceIcon key={index} piece={{ side, role }} variant={variant} />
            ))}
          </span>
          {t(formation)}
        </Button>
      ))}
    </fieldset>
  );
}
