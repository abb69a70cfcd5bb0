import type { FoundGame } from "../api/generated/library";
import { language, moveText, sideName, term } from "../i18n";
import { openingName } from "../openings";
import { SIDES, type Variant } from "../types";
import { Badge, Icon, IconButton, LinkButton, SideDot } from "../ui";
import { gameAddress, hasPlayers, playerOf, recordName } from "./names";
import { t } from "./phrases";
import { t as words } from "./search-phrases";

const WINNERS = { "1-0": "red", "0-1": "black", "1/2-1/2": undefined } as const;

export function resultName(result: FoundGame["result"], variant: Variant): string {
  const winner = result && WINNERS[result];
  return winner ? t("wins", { side: sideName(winner, variant) }) : result ? term("draw") : t("noResult");
}

function Result({ result, variant }: Pick<FoundGame, "result"> & { variant: Variant }) {
  const name = resultName(result, variant);
  return (
    <span
      class="library-result"
      data-part={result && (WINNERS[result] ?? "draws")}
      role="img"
      aria-label={name}
      title={name}
    >
      {result?.replaceAll("1/2", "½").replace("-", "–") ?? "–"}
    </span>
  );
}

interface GameListProps {
  games: readonly FoundGame[];
  variant: Variant;
  /** Without these, the list is a compact one. */
  actions?: { onSource: (source: string) => void; onDelete: (game: FoundGame) => void };
}

function Details({ game, variant, actions }: { game: FoundGame } & Omit<GameListProps, "games">) {
  const heading = [game.event, game.title].find((text) => text && text !== recordName(game, variant));
  // Japanese and Korean count the moves of both sides.
  const length = t("moves", { count: ["ja", "ko"].includes(language.value) ? game.plies : Math.ceil(game.plies / 2) });
  return (
    <div class="library-details">
      <span>{game.played ? <Badge tone="success">{t("played")}</Badge> : heading}</span>
      <span class="muted small">
        {[game.date, actions && game.plies > 0 && length].filter(Boolean).join(" · ")}
        {actions && game.source && (
          <button
            type="button"
            title={t("fromFile", { file: game.source })}
            onClick={() => actions.onSource(game.source)}
          >
            <Icon name="file" />
            {game.source.split(/[/\\]/).at(-1)}
          </button>
        )}
      </span>
      {game.ecco && <span class="library-opening muted small">{`${game.ecco} ${openingName(game.ecco)}`}</span>}
    </div>
  );
}

export function GameList({ games, variant, actions }: GameListProps) {
  return (
    <ul class="library-games" aria-label={t("gameList")} data-compact={!actions}>
      {games.map((game) => (
        <li key={game.id}>
          <a class="library-players" href={gameAddress(game)}>
            {hasPlayers(game) ? (
              SIDES.map((side) => (
                <span key={side} data-won={game.result !== null && WINNERS[game.result] === side}>
                  <SideDot side={side} variant={variant} />
                  <bdi>{playerOf(game, side, variant)}</bdi>
                </span>
              ))
            ) : (
              <span>
                <bdi>{recordName(game, variant)}</bdi>
              </span>
            )}
          </a>
          <Details {...{ game, variant, actions }} />
          <div class="library-ending">
            {game.occurrence?.next && <span class="muted small">{moveText(game.occurrence.next, variant)}</span>}
            {game.occurrence?.mirrored && <span class="muted small">{words("mirrored")}</span>}
            {actions && game.played && !game.result ? (
              <LinkButton size="small" href={`/game/${game.played.id}`}>
                {t("resume")}
              </LinkButton>
            ) : (
              <Result result={game.result} variant={variant} />
            )}
          </div>
          {actions && (
            <IconButton
              icon="trash"
              label={t("deleteNamed", { name: recordName(game, variant) })}
              onClick={() => actions.onDelete(game)}
            />
          )}
        </li>
      ))}
    </ul>
  );
}
