import { useLayoutEffect, useState } from "preact/hooks";
import { call, errorText, showError, useFetched } from "../api";
import { allVariants, gameOf, inkedSide } from "../games";
import { GameChoice } from "../games/GameChoice";
import { loadGame } from "../games/loading";
import { gameName, translate } from "../i18n";
import { type PageProps, replaceAddress } from "../shell";
import type { Variant } from "../types";
import { Button, EmptyState, LinkButton, Notice, Tabs } from "../ui";
import { Chip } from "./Chips";
import { ExplorerPanel } from "./ExplorerPanel";
import { COLLECTIONS, type Collection, chosenCollection, useCollection } from "./exploring";
import { ImportDialog } from "./ImportDialog";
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
  prepareAddress,
  useSearch,
  useSettled,
  withoutBlanks,
} from "./search";
import { t as words } from "./search-phrases";
import { UpgradeNotice, upgraded } from "./upgrade";
import { useDroppedFiles } from "./useDroppedFiles";

/** Of the games from files. */
const MOST_ELSEWHERE = 6;

const startOf = (variant: Variant): Place => ({ variant, rules: "", fen: "", moves: [] });

/** Leads on from an empty list to what the same search finds in another game. */
function Elsewhere(props: { variant: Variant; name: string; filters: Filters; version: number; onClick: () => void }) {
  const { variant, name, filters, version, onClick } = props;
  const count = useSearch({ ...filterOf(filters, variant), limit: 0 }, [version]).value?.total ?? 0;
  if (count === 0) return null;
  return (
    <Button kind="quiet" icon="forward" onClick={onClick}>
      {name} · {t("games", { count })}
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
  const [half, setHalf] = useState<"games" | "explorer">(query.get("half") === "explorer" ? "explorer" : "games");
  /** An address may say whose games to explore. */
  const [linked, setLinked] = useState(() => COLLECTIONS.find((name) => name === query.get("explore")));
  const settled = useSettled(filters);
  // A page belongs to the search in which it was turned to.
  const [turned, setTurned] = useState({ place, settled, page: pageOf(query) });
  const page = turned.place === place && turned.settled === settled ? turned.page : 1;
  // Before the next click, which may leave the page.
  useLayoutEffect(() => {
    const view = { page: page > 1 ? String(page) : "", explore: linked ?? "", half: half === "games" ? "" : half };
    replaceAddress(libraryAddress(place, settled, view));
  }, [place, settled, page, linked, half]);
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
    mirrors: "true",
  };
  const collection = useCollection(variant, linked ?? chosenCollection.value, [version]);
  const explore = (chosen: Collection) => {
    chosenCollection.value = chosen;
    setLinked(undefined);
  };
  const hasImports = Boolean(useSearch({ variant, origin: "imported", limit: 0 }, [version]).value?.total);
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
  const stored = useFetched(
    (signal) => upgraded().then(() => call("GET /library/variants", { signal })),
    [version],
  ).value;
  const others = [
    ...allVariants().map((other) => ({ other, name: gameName(other) })),
    ...(stored ?? [])
      .filter(({ key }) => key !== gameOf(variant).file?.key)
      .slice(0, MOST_ELSEWHERE)
      .map(({ variant, title }) => ({ other: variant, name: translate(title) })),
  ];
  const elsewhere = others
    .filter(({ other }) => other !== variant && !byPosition)
    .map(({ other, name }) => (
      <Elsewhere
        key={other}
        name={name}
        variant={other}
        filters={settled}
        version={version}
        onClick={() => loadGame(other).then(() => setPlace(startOf(other)), showError)}
      />
    ));

  return (
    <div class="page library" data-half={half} data-inked={inkedSide(variant)}>
      <header class="library-header">
        <h1>{t("library")}</h1>
        <GameChoice
          stored={stored}
          label={t("variant")}
          hideLabel
          value={variant}
          onChange={(value) => setPlace(startOf(value))}
        />
        <div class="row">
          {(hasImports || filters.player) && (
            <LinkButton icon="target" href={prepareAddress(variant, filters)}>
              {words("prepare")}
            </LinkButton>
          )}
          {importButton(t("import"))}
        </div>
      </header>
      <UpgradeNotice />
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
          <SearchForm {...{ variant, filters }} hasFiles={hasImports} onChange={setFilters}>
            {byPosition && <Chip name={t("thisPosition")} onRemove={() => setPlace(startOf(variant))} />}
          </SearchForm>
          <Results
            {...{ variant, searching, version, page }}
            query={byPosition ? here : filterOf(settled, variant)}
            onPage={(page) => setTurned({ place, settled, page })}
            onChanged={changed}
            onSource={(source) => setFilters({ ...filters, source })}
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
            facing={filters.player && filters.side === "red" && linked ? "black" : "red"}
            awaited={stale && !error ? place : undefined}
            onChange={setPlace}
          >
            <ExplorerPanel
              {...{ collection, filters, version }}
              variant={shown.place.variant}
              rules={shown.place.rules}
              fen={shown.position.fen}
              limit={0}
              onCollection={explore}
              onFilters={setFilters}
              onHover={setArrow}
              onMove={(move) => stale || setPlace({ ...place, moves: [...place.moves, move] })}
            />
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
