import { signal } from "@preact/signals";
import { bound } from "../settings";
import type { Variant } from "../types";
import { LinkButton } from "../ui";
import { ExplorerPanel } from "./ExplorerPanel";
import { chosenCollection, useCollection } from "./exploring";
import { t } from "./phrases";
import { libraryAddress, NO_FILTERS } from "./search";
import { UpgradeNotice } from "./upgrade";

const LATEST_GAMES = 6;

/** They outlast the tab and the game, so that several games can be held against one player's. */
const filters = signal(NO_FILTERS);

interface ExplorerProps {
  variant: Variant;
  rules?: string;
  fen: string;
  onMove: (move: string) => void;
  /** The move under the pointer or the focus, for an arrow. */
  onHover?: (move: string | undefined) => void;
}

/** The explorer beside another page's board: the moves played in a position, and the latest games. */
export function Explorer({ variant, rules = "", fen, onMove, onHover }: ExplorerProps) {
  // A few games played in the app make a poor guide.
  const collection = useCollection(variant, chosenCollection.value, [], "imported");
  const address = libraryAddress({ variant, rules, fen, moves: [] }, filters.value);
  return (
    <>
      <UpgradeNotice />
      <ExplorerPanel
        {...{ variant, rules, fen, collection, onMove, onHover }}
        limit={LATEST_GAMES}
        filters={filters.value}
        onFilters={bound(filters).onChange}
        onCollection={bound(chosenCollection).onChange}
        footer={(games) => (
          <p class="library-note">
            <LinkButton size="small" icon="library" href={games > 0 ? address : "/library"}>
              {t(games > 0 ? "seeAll" : "importGames")}
            </LinkButton>
          </p>
        )}
      />
    </>
  );
}
