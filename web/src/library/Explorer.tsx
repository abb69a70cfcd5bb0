import { errorText } from "../api";
import type { Variant } from "../types";
import { LinkButton, Notice, Spinner } from "../ui";
import { GameList } from "./GameList";
import { MoveTable } from "./MoveTable";
import { t } from "./phrases";
import { libraryAddress, useSearch } from "./search";

const LATEST_GAMES = 6;

interface ExplorerProps {
  variant: Variant;
  rules?: string;
  fen: string;
  onMove: (move: string) => void;
  /** The move under the pointer or the focus, for an arrow. */
  onHover?: (move: string | undefined) => void;
}

/** What the user's library knows of a position: the moves played there, and the latest games. */
export function Explorer({ variant, rules = "", fen, onMove, onHover }: ExplorerProps) {
  const { value: found, error } = useSearch({ variant, rules, fen, limit: LATEST_GAMES });
  if (error !== undefined) return <Notice tone="error">{errorText(error)}</Notice>;
  if (!found?.opening) {
    return (
      <p class="library-note">
        <Spinner />
      </p>
    );
  }
  // The last position's moves stay on show until the next come, but cannot be played.
  const stale = found.query.fen !== fen;
  return (
    <div class="library-explorer" aria-busy={stale}>
      <MoveTable opening={found.opening} variant={variant} onMove={(move) => stale || onMove(move)} onHover={onHover} />
      {found.total > 0 && (
        <>
          <h3>{t("latestGames")}</h3>
          <GameList games={found.games} variant={variant} />
        </>
      )}
      <p class="library-note">
        <LinkButton
          size="small"
          icon="library"
          href={found.total > 0 ? libraryAddress({ variant, rules, fen, moves: [] }) : "/library"}
        >
          {t(found.total > 0 ? "seeAll" : "importGames")}
        </LinkButton>
      </p>
    </div>
  );
}
