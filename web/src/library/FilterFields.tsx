import { useId } from "preact/hooks";
import { sideName } from "../i18n";
import { hasOpenings, OpeningCodes } from "../openings";
import { SIDES, type Variant } from "../types";
import { Field, Select, TextField } from "../ui";
import { resultName } from "./GameList";
import { t } from "./phrases";
import type { FilterName, Filters } from "./search";
import { t as words } from "./search-phrases";

const CHOICES = { side: SIDES, result: ["1-0", "1/2-1/2", "0-1"], origin: ["played", "imported"] } as const;

export interface FilterProps {
  variant: Variant;
  filters: Filters;
  onChange: (filters: Filters) => void;
}

const hasChoices = (name: FilterName): name is keyof typeof CHOICES => name in CHOICES;

export function filterLabel(name: FilterName): string {
  if (name === "since" || name === "until" || name === "ecco" || name === "folder") return words(name);
  return name === "file" || name === "source" ? words("file") : t(name);
}

/** A filter's value in words. One from an address may be anything. */
export function valueName(name: FilterName, value: string, variant: Variant): string {
  const side = name === "side" && CHOICES.side.find((known) => known === value);
  const result = name === "result" && CHOICES.result.find((known) => known === value);
  const origin = name === "origin" && CHOICES.origin.find((known) => known === value);
  if (side) return sideName(side, variant);
  if (result) return resultName(result, variant);
  return origin ? t(origin) : value;
}

function CodeField({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  const list = useId();
  return (
    <Field label={words("ecco")}>
      {(id) => (
        <>
          <input
            {...{ id, list, value }}
            class="input"
            type="text"
            placeholder="C45, C00-C49"
            maxLength={20}
            autocomplete="off"
            onInput={(event) => onChange(event.currentTarget.value)}
          />
          <OpeningCodes id={list} />
        </>
      )}
    </Field>
  );
}

export function FilterFields({ names, variant, filters, onChange }: FilterProps & { names: readonly FilterName[] }) {
  const field = (name: FilterName) => {
    const shared = {
      label: filterLabel(name),
      value: filters[name],
      onChange: (value: string) => onChange({ ...filters, [name]: value }),
    };
    if (name === "ecco") return (hasOpenings(variant) || filters.ecco) && <CodeField key={name} {...shared} />;
    if (!hasChoices(name)) {
      const hint = name === "since" || name === "until" ? words("yearOrDate") : undefined;
      return <TextField key={name} {...shared} placeholder={hint} maxLength={200} />;
    }
    const options = CHOICES[name].map((value) => ({ value, label: valueName(name, value, variant) }));
    const disabled = name === "side" && !filters.player && !filters.opponent;
    return <Select key={name} {...shared} disabled={disabled} options={[{ value: "", label: t("any") }, ...options]} />;
  };
  return <div class="library-more-fields">{names.map(field)}</div>;
}
