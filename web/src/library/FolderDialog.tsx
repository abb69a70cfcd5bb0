import { useState } from "preact/hooks";
import { call, errorText, type FolderEntry, useFetched } from "../api";
import { language } from "../i18n";
import { Button, Dialog, Icon, Notice, Spinner, TextField } from "../ui";
import type { FilterProps } from "./FilterFields";
import { useSettled } from "./search";
import { t } from "./search-phrases";

const lastPart = (path: string) => path.slice(path.lastIndexOf("/") + 1);

/** The way down to a folder, where each step leads back up. */
function Trail({ folder, onOpen }: { folder: string; onOpen: (folder: string) => void }) {
  const parts = folder.split("/").filter(Boolean);
  return (
    <p class="library-trail small">
      {[t("allFolders"), ...parts].map((name, depth) => (
        <button key={depth} type="button" onClick={() => onOpen(parts.slice(0, depth).join("/"))}>
          {name}
        </button>
      ))}
    </p>
  );
}

/** Chooses one of the folders and files that the games were imported from. */
export function FolderDialog({ variant, filters, onChange, onClose }: FilterProps & { onClose: () => void }) {
  const [folder, setFolder] = useState(filters.folder);
  const [typed, setTyped] = useState("");
  const settled = useSettled(typed);
  const name = typed && settled;
  const { value, error } = useFetched(
    async (signal) => ({
      folder,
      ...(await call("GET /library/folders", { query: { variant, folder, name }, signal })),
    }),
    [folder, name],
  );
  const choose = (place: Pick<FolderEntry, "folder" | "file">) => {
    onChange({ ...filters, folder: place.folder, file: place.file, source: "" });
    onClose();
  };
  const open = (path: string) => {
    setFolder(path);
    setTyped("");
  };
  const row = (entry: FolderEntry) => {
    const path = entry.file ? `${entry.folder}/${entry.file}` : entry.folder;
    const parent = path.slice(0, Math.max(path.lastIndexOf("/"), 0));
    return (
      <li key={`${entry.folder}\n${entry.file}`}>
        <button type="button" onClick={() => (entry.file ? choose(entry) : open(entry.folder))}>
          <Icon name={entry.file ? "file" : "folder"} />
          <span>
            <bdi>{lastPart(path)}</bdi>
            {parent !== value?.folder && <bdi class="muted small">{parent}</bdi>}
          </span>
          <span class="muted small numeric">{entry.games.toLocaleString(language.value)}</span>
        </button>
      </li>
    );
  };
  return (
    <Dialog
      title={t("folders")}
      onClose={onClose}
      actions={
        <Button kind="primary" onClick={() => choose({ folder, file: "" })}>
          {t(folder ? "chooseThisFolder" : "showEverything")}
        </Button>
      }
    >
      <div class="stack">
        <TextField
          hideLabel
          label={t("findName")}
          placeholder={t("findName")}
          maxLength={200}
          value={typed}
          onChange={setTyped}
        />
        <Trail folder={folder} onOpen={open} />
        {error !== undefined && <Notice tone="error">{errorText(error)}</Notice>}
        {!value && error === undefined && <Spinner />}
        <ul class="library-folders" aria-label={t("folders")} aria-busy={value?.folder !== folder}>
          {value?.entries.map(row)}
          {value?.entries.length === 0 && <li class="muted">{t("noFolders")}</li>}
          {value?.more && <li class="muted small">{t("moreFolders")}</li>}
        </ul>
      </div>
    </Dialog>
  );
}
