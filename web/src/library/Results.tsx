import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { call, download, errorText, showError } from "../api";
import type { FoundGame } from "../api/generated/library";
import { notationFor } from "../i18n";
import type { Variant } from "../types";
import { Button, IconButton, Notice, Spinner } from "../ui";
import { DeleteDialog, type Deletion } from "./DeleteDialog";
import { GameList } from "./GameList";
import { recordName } from "./names";
import { t } from "./phrases";
import { useSearch } from "./search";
import { UseMenu } from "./UseMenu";

const PAGE_SIZE = 25;

interface ResultsProps {
  variant: Variant;
  /** The server's filter; none while the position is not known. */
  query?: Readonly<Record<string, string>>;
  /** Whether the filter sets any condition. Without one, no button deletes everything. */
  searching: boolean;
  /** Changes when the library has. */
  version: number;
  /** From 1. */
  page: number;
  onPage: (page: number) => void;
  onChanged: () => void;
  onSource: (source: string) => void;
  /** Stands in for an empty list. */
  children: ComponentChildren;
}

/** The games found, a page at a time, with what can be done to them. */
export function Results(props: ResultsProps) {
  const { variant, query, searching, version, page, onPage, onChanged, onSource, children } = props;
  const [deletion, setDeletion] = useState<Deletion>();
  const top = useRef<HTMLDivElement>(null);
  const offset = (page - 1) * PAGE_SIZE;
  const { value: found, error } = useSearch(query && { ...query, offset, limit: PAGE_SIZE }, [version]);
  const turnTo = (to: number) => {
    onPage(to);
    top.current?.scrollIntoView({ block: "nearest" });
  };
  // Deleting can empty the last page.
  useEffect(() => {
    if (found?.games.length === 0 && page > 1) turnTo(Math.max(Math.ceil(found.total / PAGE_SIZE), 1));
  }, [found]);

  if (error !== undefined) return <Notice tone="error">{errorText(error)}</Notice>;
  if (!found) return <p class="library-note">{query && <Spinner />}</p>;

  const deleteOne = (game: FoundGame) => {
    const remove = () =>
      game.played
        ? call("DELETE /games/{id}", { params: { id: game.played.id } })
        : call("DELETE /library/games/{id}", { params: { id: game.id } });
    setDeletion({ count: 1, note: recordName(game, variant), run: () => remove().then(onChanged) });
  };
  const deleteAll = async () => {
    const imported = { ...query, origin: "imported" };
    const { total } = await call("GET /library/games", { query: { ...imported, limit: 0 } });
    const run = () => call("DELETE /library/games", { query: imported }).then(onChanged);
    setDeletion({ count: total, note: t("onlyImported"), run });
  };
  const { total, games } = found;
  const last = Math.min(offset + PAGE_SIZE, total);
  return (
    <>
      <div ref={top} class="library-summary">
        <strong role="status">{t("games", { count: total })}</strong>
        {total > 0 && query && <UseMenu {...{ query, variant, total }} />}
        {total > 0 && (
          <Button
            kind="quiet"
            size="small"
            icon="download"
            onClick={() =>
              download("GET /library/export", { query: { ...query, notation: notationFor(variant).name } })
            }
          >
            <span aria-hidden="true">PGN</span>
            <span class="visually-hidden">{t("export")}</span>
          </Button>
        )}
        {total > 0 && searching && query?.origin !== "played" && (
          <IconButton icon="trash" label={t("deleteFound")} onClick={() => deleteAll().catch(showError)} />
        )}
      </div>
      {total === 0 ? children : <GameList {...{ games, variant }} actions={{ onSource, onDelete: deleteOne }} />}
      {total > PAGE_SIZE && (
        <div class="library-pager">
          <IconButton
            icon="previous"
            label={t("previousPage")}
            disabled={offset === 0}
            onClick={() => turnTo(page - 1)}
          />
          <span class="muted numeric">{t("pageOf", { first: offset + 1, last, total })}</span>
          <IconButton icon="next" label={t("nextPage")} disabled={last === total} onClick={() => turnTo(page + 1)} />
        </div>
      )}
      {deletion && <DeleteDialog deletion={deletion} onClose={() => setDeletion(undefined)} />}
    </>
  );
}
