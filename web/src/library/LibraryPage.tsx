import { useLayoutEffect, useState } from "preact/hooks";
import { errorText, showError, useFetched } from "../api";
import { allVariants, inkedSide } from "../games";
import { gameName } from "../i18n";
import { type PageProps, replaceAddress } from "../shell";
import type { Variant } from "../types";
import { Button, EmptyState, Icon, Notice, Segmented, Tabs } from "../ui";
import { ImportDialog } from "./ImportDialog";
import { MoveTable } from "./MoveTable";
import { describe, PositionPicker } from "./PositionPicker";
import { t } from "./phrases";
import { Results } from "./Results";
import { SearchForm } from "./SearchForm";
import {
  type Filters,
  filterOf,
  filtersOf,
  libraryAddress,
  NO_FILTERS,
  type Place,
  pageOf,
  placeOf,
  useSearch,
  useSettled,
  withoutBlanks,
} from "./search";
import { useDroppedFiles } from "./useDroppedFiles";

const startOf = (variant: Variant): Place => ({ variant, rules: "", fen: "", moves: [] });

function Chip({ name, onRemove }: { name: string; onRemove: () => void }) {
  return (
    <button type="button" class="library-chip" aria-label={t("removeFilter", { name })} onClick={onRemove}>
      <span>{name}</span>
      <Icon name="close" />
    </button>
  );
}

/** Leads on from an empty list to what the same search finds in another game. */
function Elsewhere(props: { variant: Variant; filters: Filters; version: number; onClick: () => void }) {
  const { variant, filters, version, onClick } = props;
  const count = useSearch({ ...filterOf(filters, variant), limit: 0 }, [version]).value?.total ?? 0;
  if (count === 0) return null;
  return (
    <Button kind="quiet" icon="forward" onClick={onClick}>
      {gameName(variant)} · {t("games", { count })}
    </Button>
  );
}

export function LibraryPage({ query }: PageProps) {
  const [place, setPlace] = useState(() => placeOf(query));
  const [filters, setFilters] = useState(() => filtersOf(query));
  const [version, setVersion] = useState(0);
  const [files, setFiles] = useState<readonly File[]>();
  const [arrow, setArrow] = useState<string>();
  const byPosition = place.fen !== "" || place.moves.length > 0;
  /** Which half a narrow screen shows. */
  const [half, setHalf] = useState<"games" | "explorer">("games");
  const settled = useSettled(filters);
  // A page belongs to the search in which it was turned to.
  const [turned, setTurned] = useState({ place, settled, page: pageOf(query) });
  const page = turned.place === place && turned.settled === settled ? turned.page : 1;
  // Before the next click, which may leave the page.
  useLayoutEffect(() => replaceAddress(libraryAddress(place, settled, page)), [place, settled, page]);
  useDroppedFiles((dropped) => dropped.then((more) => setFiles((busy) => (busy?.length ? busy : more)), showError));

  const { variant } = place;
  const { value: shown, error } = useFetched(
    async (signal) => ({ place, position: await describe(place, signal) }),
    [place],
  );
  const here = shown && {
    ...filterOf(settled, shown.place.variant),
    rules: shown.place.rules,
    fen: shown.position.fen,
  };
  const { value: explored } = useSearch(here && { ...here, limit: 0 }, [version]);
  const stale = shown?.place !== place;
  const searching = byPosition || Object.keys(withoutBlanks(settled)).length > 0;
  const changed = () => setVersion((count) => count + 1);
  const clear = () => {
    setFilters(NO_FILTERS);
    setPlace(startOf(variant));
  };
  const importButton = (label: string) => (
    <Button kind="primary" icon="upload" onClick={() => setFiles([])}>
      {label}
    </Button>
  );
  const elsewhere = allVariants()
    .filter((other) => other !== variant && !byPosition)
    .map((other) => (
      <Elsewhere
        key={other}
        variant={other}
        filters={settled}
        version={version}
        onClick={() => setPlace(startOf(other))}
      />
    ));

  return (
    <div class="page library" data-half={half} data-inked={inkedSide(variant)}>
      <header class="library-header">
        <h1>{t("library")}</h1>
        <Segmented
          label={t("variant")}
          hideLabel
          value={variant}
          options={allVariants().map((value) => ({ value, label: gameName(value) }))}
          onChange={(value) => setPlace(startOf(value))}
        />
        {importButton(t("import"))}
      </header>
      <div class="library-halves">
        <Tabs
          label={t("library")}
          value={half}
          tabs={[
            { value: "games", label: t("gameList") },
            { value: "explorer", label: t("explorer") },
          ]}
          onChange={setHalf}
        />
      </div>
      {error !== undefined && (
        <Notice tone="error">
          {errorText(error, variant)}{" "}
          <Button size="small" onClick={clear}>
            {t("clearFilters")}
          </Button>
        </Notice>
      )}
      <div class="library-columns">
        <section class="card library-found" aria-label={t("gameList")}>
          <SearchForm {...{ variant, filters }} onChange={setFilters} />
          <Results
            {...{ variant, searching, version, page }}
            query={byPosition ? here : filterOf(settled, variant)}
            onPage={(page) => setTurned({ place, settled, page })}
            onChanged={changed}
            onSource={(source) => setFilters({ ...filters, source })}
            chips={
              <>
                {byPosition && <Chip name={t("thisPosition")} onRemove={() => setPlace(startOf(variant))} />}
                {filters.source && (
                  <Chip name={filters.source} onRemove={() => setFilters({ ...filters, source: "" })} />
                )}
              </>
            }
          >
            {searching ? (
              <EmptyState icon="search" title={t("noMatch")}>
                <Button onClick={clear}>{t("clearFilters")}</Button>
                {elsewhere}
              </EmptyState>
            ) : (
              <EmptyState icon="library" title={t("empty")}>
                <p>{t("emptyHelp")}</p>
                {importButton(t("importGames"))}
                {elsewhere}
              </EmptyState>
            )}
          </Results>
        </section>
        {shown && (
          <PositionPicker
            {...shown}
            {...{ stale, arrow }}
            awaited={stale && !error ? place : undefined}
            onChange={setPlace}
          >
            {explored?.opening && (
              <MoveTable
                opening={explored.opening}
                variant={variant}
                onHover={setArrow}
                onMove={(move) =>
                  stale || explored.query.fen !== here?.fen || setPlace({ ...place, moves: [...place.moves, move] })
                }
              />
            )}
          </PositionPicker>
        )}
      </div>
      {files && (
        <ImportDialog
          files={files}
          onFiles={setFiles}
          onClose={() => {
            setFiles(undefined);
            changed();
          }}
        />
      )}
    </div>
  );
}
