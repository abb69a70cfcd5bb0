import { PieceIcon } from "../board";
import { gameOf } from "../games";
import { sideName } from "../i18n";
import type { Side } from "../types";
import { Button } from "../ui";
import type { Acting } from "./Actions";
import { t } from "./phrases";

/** The game's set-ups, for the side that has to choose one. */
export function FormationPicker({ game: { variant }, pending, side, send }: Acting & { side: Side }) {
  const chosen = pending.find((action) => action.type === "arrange")?.formation;
  return (
    <fieldset class="play-formations" disabled={chosen !== undefined}>
      <legend>{t("chooseFormation", { side: sideName(side, variant) })}</legend>
      {gameOf(variant).formations?.choices.map(({ formation, roles }) => (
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
