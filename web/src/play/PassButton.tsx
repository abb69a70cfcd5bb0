import { useState } from "preact/hooks";
import type { GameView, Move } from "../api";
import { term } from "../i18n";
import { outcomeText } from "../referee";
import { Button } from "../ui";
import { Confirm } from "./Confirm";
import { t } from "./phrases";

/** Passes, after asking if that would end the game. */
export function PassButton({ game, onMove }: { game: GameView; onMove: (move: Move) => void }) {
  const [asking, setAsking] = useState(false);
  const { pass, turn } = game.position;
  const allowed = pass && game.yours[turn] && !game.arranging;
  const play = () => pass && onMove(pass.move);
  return (
    <>
      <Button kind="quiet" icon="next" disabled={!allowed} onClick={pass?.outcome ? () => setAsking(true) : play}>
        {term("pass")}
      </Button>
      {asking && pass?.outcome && (
        <Confirm
          action={term("pass")}
          question={t("passEnds", { outcome: outcomeText(pass.outcome, game.variant) })}
          onConfirm={play}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
