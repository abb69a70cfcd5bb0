import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { IconButton, TextField } from "../ui";
import { Chips } from "./Chips";
import { FilterFields, type FilterProps } from "./FilterFields";
import { FolderDialog } from "./FolderDialog";
import { t } from "./phrases";
import { t as words } from "./search-phrases";

const FURTHER = ["opponent", "side", "result", "origin", "since", "until", "ecco"] as const;
const PLACES = ["folder", "file", "source"] as const;

interface SearchFormProps extends FilterProps {
  /** Whether any games were imported, and so have a folder or a file. */
  hasFiles: boolean;
  /** Further chips. */
  children: ComponentChildren;
}

export function SearchForm({ hasFiles, children, ...props }: SearchFormProps) {
  const { filters, onChange } = props;
  const [expanded, setExpanded] = useState(false);
  const [browsing, setBrowsing] = useState(false);
  const field = (name: "player" | "event") => (
    <TextField
      hideLabel
      label={t(name)}
      placeholder={t(name)}
      maxLength={200}
      value={filters[name]}
      onChange={(value) => onChange({ ...filters, [name]: value })}
    />
  );
  return (
    <search class="library-search" aria-label={t("search")}>
      <div class="library-fields">
        {field("player")}
        {field("event")}
        {hasFiles && <IconButton icon="folder" label={words("folders")} onClick={() => setBrowsing(true)} />}
        <IconButton
          icon="filter"
          label={t("moreFilters")}
          aria-expanded={expanded}
          onClick={() => setExpanded(!expanded)}
        />
      </div>
      {expanded && <FilterFields {...props} names={FURTHER} />}
      <Chips {...props} names={expanded ? PLACES : [...FURTHER, ...PLACES]}>
        {children}
      </Chips>
      {browsing && <FolderDialog {...props} onClose={() => setBrowsing(false)} />}
    </search>
  );
}
