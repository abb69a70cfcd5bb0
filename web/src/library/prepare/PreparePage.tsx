import { useId, useLayoutEffect, useState } from "preact/hooks";
import { call, errorText, type Namesake, useFetched } from "../../api";
import { gameOf, inkedSide } from "../../games";
import { gameName, language, sideName } from "../../i18n";
import { type PageProps, replaceAddress } from "../../shell";
import { SIDES, type Side } from "../../types";
import { Button, EmptyState, Field, LinkButton, Notice, Spinner, Tabs, useLasting } from "../../ui";
import { FilterFields } from "../FilterFields";
import { t as library } from "../phrases";
import { filterOf, filtersOf, NO_FILTERS, prepareAddress, useSettled } from "../search";
import { UpgradeNotice, upgraded } from "../upgrade";
import { Colour } from "./Colour";
import { t } from "./phrases";
import "../filters.css";
import "./prepare.css";

function Names(props: { title: string; names: readonly Namesake[]; onChoose: (name: string) => void }) {
  return (
    <fieldset class="prepare-names">
      <legend class="muted small">{props.title}</legend>
      {props.names.map(({ name, games }) => (
        <Button key={name} size="small" onClick={() => props.onChoose(name)}>
          <bdi>{name}</bdi> <span class="muted numeric">{games.toLocaleString(language.value)}</span>
        </Button>
      ))}
    </fieldset>
  );
}

export function PreparePage({ query }: PageProps) {
  const { variant } = gameOf(query.get("variant"));
  const [filters, setFilters] = useState(() => {
    const { player, since, until } = filtersOf(query);
    return { ...NO_FILTERS, player, since, until };
  });
  /** Which colour a narrow screen shows. */
  const [shown, setShown] = useState<Side>(query.get("side") === "black" ? "black" : "red");
  const settled = useSettled(filters);
  const list = useId();
  useLayoutEffect(() => replaceAddress(prepareAddress(variant, { ...settled, side: shown })), [settled, shown]);

  const { value, error } = useFetched(
    async (signal) => {
      await upgraded();
      const options = { query: filterOf(settled, variant), signal };
      const found = settled.player.trim() ? await call("GET /library/preparation", options) : undefined;
      return { asked: settled, found, players: await call("GET /library/players", options) };
    },
    [settled],
  );
  const isSlow = useLasting(error === undefined && value?.asked !== settled);
  const choose = (player: string) => setFilters({ ...filters, player });
  const body = () => {
    if (error !== undefined) return <Notice tone="error">{errorText(error)}</Notice>;
    if (!value || isSlow) return <p class="library-note">{isSlow && <Spinner />}</p>;
    const { asked, found, players } = value;
    if (!found && players.length > 0) return <Names title={t("mostGames")} names={players} onChoose={choose} />;
    if (!found || found.red.total + found.black.total === 0) {
      return (
        <EmptyState icon="search" title={library(found ? "noMatch" : "empty")}>
          <p>{t("needsGames")}</p>
          <LinkButton href={`/library?variant=${variant}`}>{library("library")}</LinkButton>
        </EmptyState>
      );
    }
    const tabs = SIDES.map((side) => ({ value: side, label: t("with", { side: sideName(side, variant) }) }));
    return (
      <>
        {found.names.length > 1 && (
          <details class="prepare-namesakes">
            <summary class="small">
              {t("countedAs", { names: found.names.map(({ name }) => name).join(" · ") })}
            </summary>
            <Names title={t("onlyOneName")} names={found.names} onChoose={(name) => choose(`"${name}"`)} />
          </details>
        )}
        <div class="prepare-tabs">
          <Tabs label={library("side")} tabs={tabs} value={shown} onChange={setShown} />
        </div>
        <div class="prepare-colours" data-shown={shown}>
          {SIDES.map((side) => (
            <Colour key={side} {...{ variant, side }} filters={asked} repertoire={found[side]} />
          ))}
        </div>
      </>
    );
  };
  return (
    <div class="page prepare" data-inked={inkedSide(variant)}>
      <header>
        <h1>{library("preparation")}</h1>
        <span class="muted">{gameName(variant)}</span>
      </header>
      <search class="prepare-search" aria-label={library("search")}>
        <Field label={library("opponent")}>
          {(id) => (
            <input
              {...{ id, list }}
              class="input"
              type="text"
              maxLength={200}
              autocomplete="off"
              spellcheck={false}
              value={filters.player}
              onInput={(event) => choose(event.currentTarget.value)}
            />
          )}
        </Field>
        <datalist id={list}>
          {value?.players.map(({ name }) => (
            <option key={name} value={name} />
          ))}
        </datalist>
        <FilterFields names={["since", "until"]} {...{ variant, filters }} onChange={setFilters} />
      </search>
      <UpgradeNotice />
      {body()}
    </div>
  );
}
