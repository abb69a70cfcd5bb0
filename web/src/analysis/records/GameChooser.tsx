import { useState } from "preact/hooks";
import { showError } from "../../api";
import type { GameSummary } from "../../api/generated/analysis";
import { Dialog, Notice, TextField } from "../../ui";
import { type Collection, openGame } from "./opening";
import { t } from "./phrases";

/** More rows than this are found by typing, not by scrolling. */
const MOST_SHOWN = 300;

function titleOf({ red, black, title, event, number }: GameSummary): string {
  return red || black ? `${red || "?"} – ${black || "?"}` : title || event || t("gameNumber", { number });
}

interface Props {
  collection: Collection;
  current: number;
  onClose: () => void;
}

export function GameChooser({ collection, current, onClose }: Props) {
  const [filter, setFilter] = useState("");
  const words = filter.toLowerCase().split(/\s+/);
  const matching = collection.games.filter((game) => {
    const text = Object.values(game).join(" ").toLowerCase();
    return words.every((word) => text.includes(word));
  });
  const choose = (number: number) => (number === current ? onClose() : openGame(collection, number).catch(showError));
  return (
    <Dialog title={t("gamesInFile", { count: collection.games.length })} onClose={onClose} wide>
      {collection.more && <Notice tone="warning">{t("moreGames")}</Notice>}
      <TextField label={t("filter")} hideLabel placeholder={t("filter")} value={filter} onChange={setFilter} />
      <ol class="analysis-games">
        {matching.slice(0, MOST_SHOWN).map((game) => (
          <li key={game.number}>
            <button type="button" aria-current={game.number === current} onClick={() => choose(game.number)}>
              <span class="muted numeric">{game.number}</span>
              <strong>{titleOf(game)}</strong>
              <span class="numeric">{game.result}</span>
              <small class="muted">
                {[game.event, game.date, t("plies", { count: game.plies })].filter(Boolean).join(" · ")}
              </small>
            </button>
          </li>
        ))}
      </ol>
      {matching.length > MOST_SHOWN && (
        <p class="muted small">{t("narrow", { count: matching.length - MOST_SHOWN })}</p>
      )}
    </Dialog>
  );
}
