import { useState } from "preact/hooks";
import { sideName } from "../i18n";
import { SIDES, type Variant } from "../types";
import { IconButton, Select, TextField } from "../ui";
import { resultName } from "./GameList";
import { t } from "./phrases";
import type { Filters } from "./search";

const RESULTS = ["1-0", "1/2-1/2", "0-1"] as const;
const ORIGINS = ["played", "imported"] as const;

export function SearchForm({
  variant,
  filters,
  onChange,
}: {
  variant: Variant;
  filters: Filters;
  onChange: (filters: Filters) => void;
}) {
  const [expanded, setExpanded] = useState(
    Boolean(filters.opponent || filters.side || filters.result || filters.origin),
  );
  const field = (name: Exclude<keyof Filters, "source">) => ({
    label: t(name),
    value: filters[name],
    onChange: (value: string) => onChange({ ...filters, [name]: value }),
  });
  const options = <T extends string>(values: readonly T[], label: (value: T) => string) => [
    { value: "", label: t("any") },
    ...values.map((value) => ({ value, label: label(value) })),
  ];
  return (
    <search class="library-search" aria-label={t("search")}>
      <div class="library-fields">
        <TextField {...field("player")} hideLabel placeholder={t("player")} maxLength={200} />
        <TextField {...field("event")} hideLabel placeholder={t("event")} maxLength={200} />
        <IconButton
          icon="filter"
          label={t("moreFilters")}
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        />
      </div>
      {expanded && (
        <div class="library-more-fields">
          <TextField {...field("opponent")} maxLength={200} />
          <Select
            {...field("side")}
            disabled={!filters.player && !filters.opponent}
            options={options(SIDES, (side) => sideName(side, variant))}
          />
          <Select {...field("result")} options={options(RESULTS, (result) => resultName(result, variant))} />
          <Select {...field("origin")} options={options(ORIGINS, (origin) => t(origin))} />
        </div>
      )}
    </search>
  );
}
