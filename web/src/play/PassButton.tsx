import { useState } from "preact/hooks";
import type { Move } from "../api";
import { term } from "../i18n";
import { outcomeText } from "../referee";
import { Button } from "../ui";
import type { Acting } from "./Actions";
import { Confirm } from "./Confirm";
import { t } from "./phrases";

/** Passes, after asking if that would end the game. A pass that loses is left to `onMove`, which warns of it. */
export function PassButton({ game, pending, onMove }: Acting & { onMove: (move: Move) => void }) {
  const [asking, setAsking] = useState(false);
  const { pass, turn, warnings } = game.position;
  const allowed = pass && game.yours[turn] && !game.arranging && !pending.some(({ type }) => type === "move");
  const ending = warnings.some(({ move }) => move === pass?.move) ? undefined : pass?.outcome;
  const play = () => pass && onMove(pass.move);
  return (
    <>
      <Button kind="quiet" icon="next" disabled={!allowed} onClick={ending ? () => setAsking(true) : play}>
        {term("pass")}
      </Button>
      {asking && ending && (
        <Confirm
          action={term("pass")}
          question={t("passEnds", { outcome: outcomeText(ending, game.variant) })}
          onConfirm={play}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
