import { useState } from "preact/hooks";
import { call, showError, type UnfinishedGame, useFetched } from "../api";
import { Diagram } from "../board";
import { useGame } from "../games/loading";
import { gameName, language, sideName } from "../i18n";
import { opposite, SIDES, type Side } from "../types";
import { IconButton, Spinner, word } from "../ui";
import { Confirm } from "./Confirm";
import { t } from "./lobby-phrases";
import { computerName, playerName } from "./names";
import { t as playing } from "./phrases";

function opponentName({ players, names, variant }: UnfinishedGame): string {
  if (names.red || names.black) {
    const isYou = (side: Side) => players[side].kind === "human" && players[opposite(side)].kind !== "human";
    const nameOf = (side: Side) =>
      names[side] ?? (isYou(side) ? playing("you") : playerName(players[side], side, variant));
    return SIDES.map(nameOf).join(" – ");
  }
  const { red, black } = players;
  if (red.kind === "computer" && black.kind === "computer") return t("watch");
  const other = red.kind === "human" ? black : red;
  if (other.kind === "computer") return computerName(other.level);
  return t(other.kind === "friend" ? "friend" : "screen");
}

function Entry({ game, deleting, onDelete }: { game: UnfinishedGame; deleting: boolean; onDelete: () => void }) {
  const { red, black } = game.players;
  const when = new Date(game.updatedAt * 1000).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  if (!useGame(game.variant).isLoaded) return null;
  return (
    <li class="card">
      <a href={`/game/${game.id}`}>
        <Diagram
          {...game.board}
          variant={game.variant}
          rules={game.rules}
          orientation={red.kind !== "human" && black.kind === "human" ? "black" : "red"}
        />
        <span>
          <b>{gameName(game.variant)}</b>
          <span class="lobby-players">{opponentName(game)}</span>
          <span class="muted small">
            {t("move", { number: game.board.moveNumber })} ·{" "}
            {playing("toMove", { side: sideName(game.board.turn, game.variant) })}
          </span>
          <span class="muted small">{when}</span>
        </span>
      </a>
      {deleting ? (
        <Spinner label={word("waiting")} />
      ) : (
        <IconButton icon="trash" size="small" label={t("delete")} onClick={onDelete} />
      )}
    </li>
  );
}

export function UnfinishedGames() {
  const [deleted, setDeleted] = useState<string>();
  const [doomed, setDoomed] = useState<string>();
  const [deleting, setDeleting] = useState<readonly string[]>([]);
  const games = useFetched((signal) => call("GET /games", { signal }), [deleted]).value;
  if (!games?.length) return null;
  const remove = async (id: string) => {
    setDeleting((ids) => [...ids, id]);
    try {
      await call("DELETE /games/{id}", { params: { id } });
      setDeleted(id);
    } catch (error) {
      showError(error);
      setDeleting((ids) => ids.filter((other) => other !== id));
    }
  };
  return (
    <section class="stack lobby-unfinished">
      <h2>{t("unfinished")}</h2>
      <ul class="lobby-games">
        {games.map((game) => (
          <Entry key={game.id} game={game} deleting={deleting.includes(game.id)} onDelete={() => setDoomed(game.id)} />
        ))}
      </ul>
      {doomed && (
        <Confirm
          action={t("delete")}
          question={t("askDelete")}
          onConfirm={() => remove(doomed)}
          onClose={() => setDoomed(undefined)}
        />
      )}
    </section>
  );
}
