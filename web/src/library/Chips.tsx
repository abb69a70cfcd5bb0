import type { ComponentChildren } from "preact";
import { Icon } from "../ui";
import { type FilterProps, filterLabel, valueName } from "./FilterFields";
import { t } from "./phrases";
import type { FilterName } from "./search";

/** These values say by themselves what they are. */
const PLAIN: readonly FilterName[] = ["player", "result", "origin", "ecco", "folder", "file", "source"];

export function Chip({ name, onRemove }: { name: string; onRemove: () => void }) {
  return (
    <button type="button" class="library-chip" aria-label={t("removeFilter", { name })} onClick={onRemove}>
      <span>{name}</span>
      <Icon name="close" />
    </button>
  );
}

/** Those of the named filters that are set, for when their fields are out of sight. */
export function Chips(props: FilterProps & { names: readonly FilterName[]; children?: ComponentChildren }) {
  const { names, variant, filters, onChange, children } = props;
  const chip = (name: FilterName) => {
    const value = valueName(name, filters[name], variant);
    // A file is named within its folder.
    const remove = () => onChange({ ...filters, [name]: "", ...(name === "folder" && { file: "" }) });
    return <Chip key={name} name={PLAIN.includes(name) ? value : `${filterLabel(name)}: ${value}`} onRemove={remove} />;
  };
  return (
    <div class="library-chips">
      {children}
      {names.filter((name) => filters[name].trim()).map(chip)}
    </div>
  );
}
