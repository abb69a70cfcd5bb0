import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { errorText } from "../api";
import { hasOpenings, MastersCredit } from "../openings";
import { Button, IconButton, Notice, Segmented, Spinner } from "../ui";
import { Chips } from "./Chips";
import { COLLECTIONS, type Collection, type Exploration, filtersFor, SHARED_FILTERS, useExplored } from "./exploring";
import { FilterFields } from "./FilterFields";
import { GameList } from "./GameList";
import { MoveTable } from "./MoveTable";
import { t } from "./phrases";
import { FILTERS, type Filters, useSettled, withoutBlanks } from "./search";
import { t as words } from "./search-phrases";
import "./filters.css";

interface ExplorerPanelProps extends Exploration {
  /** Changes when the library has. */
  version?: number;
  onCollection: (collection: Collection) => void;
  onFilters: (filters: Filters) => void;
  onMove: (move: string) => void;
  /** The move under the pointer or the focus, for an arrow. */
  onHover?: (move: string | undefined) => void;
  /** What follows the library's table, given the number of its games. */
  footer?: (games: number) => ComponentChildren;
}

/** The moves that the masters' games or the library's played in a position, with the switch and the filters. */
export function ExplorerPanel(props: ExplorerPanelProps) {
  const { variant, rules, fen, collection, filters, limit, onCollection, onMove, onHover, footer } = props;
  const [expanded, setExpanded] = useState(false);
  const asked = { variant, rules, fen, collection, limit, filters: useSettled(filters) };
  const { value: found, error } = useExplored(asked, [props.version]);
  const filtering = { variant, filters, onChange: props.onFilters };
  const applied = FILTERS.filter((name) => filtersFor(collection, filters)[name]);
  const table = () => {
    if (error !== undefined) return <Notice tone="error">{errorText(error, variant)}</Notice>;
    if (!found?.opening || found.asked.collection !== collection || found.asked.variant !== variant) {
      return (
        <p class="library-note">
          <Spinner />
        </p>
      );
    }
    const { opening, games } = found;
    // The last position's moves stay on show until the next come, but cannot be played.
    const stale = found.asked.fen !== fen;
    const isFiltered = Object.keys(withoutBlanks(filtersFor(collection, found.asked.filters))).length > 0;
    const nothing = collection === "masters" ? words("beyondMasters") : t("neverReached");
    return (
      <div aria-busy={stale}>
        {opening.tally.games === 0 ? (
          <p class="library-note muted">{isFiltered ? t("noMatch") : nothing}</p>
        ) : (
          <MoveTable {...{ opening, variant, onHover }} onMove={(move) => stale || onMove(move)} />
        )}
        {collection === "masters" && opening.tally.games > 0 && opening.moves.length === 0 && (
          <p class="library-note muted">{words("mastersEnd")}</p>
        )}
        {games.length > 0 && (
          <>
            <h3>{t("latestGames")}</h3>
            <GameList {...{ games, variant }} />
          </>
        )}
        {collection === "masters" ? (
          <div class="library-credit">
            <MastersCredit />
          </div>
        ) : (
          footer?.(opening.tally.games)
        )}
      </div>
    );
  };
  const toggle = { "aria-expanded": expanded, onClick: () => setExpanded(!expanded) };
  return (
    <div class="library-explorer">
      <div class="library-explorer-head">
        {hasOpenings(variant) ? (
          <div class="library-fields">
            <Segmented
              label={words("whoseGames")}
              hideLabel
              value={collection ?? ""}
              options={COLLECTIONS.map((value) => ({ value, label: words(value) }))}
              onChange={(value) => value && onCollection(value)}
            />
            <IconButton icon="filter" label={words("filters")} {...toggle} />
          </div>
        ) : (
          <Button kind="quiet" size="small" icon="filter" {...toggle}>
            {words("filters")}
          </Button>
        )}
        {expanded && <FilterFields {...filtering} names={SHARED_FILTERS} />}
        <Chips
          {...filtering}
          names={applied.filter((name) => !(expanded && SHARED_FILTERS.some((it) => it === name)))}
        />
      </div>
      {table()}
    </div>
  );
}
