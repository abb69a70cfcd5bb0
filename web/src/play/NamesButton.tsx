import { useEffect, useId, useState } from "preact/hooks";
import { settings } from "../settings";
import { SIDES, type Side } from "../types";
import { Button, Dialog, IconButton, word } from "../ui";
import { type Acting, onlySide } from "./Actions";
import { NameField } from "./NameField";
import { t } from "./name-phrases";

function NamesDialog({ game, send, onClose }: Acting & { onClose: () => void }) {
  const [edits, setEdits] = useState<Partial<Record<Side, string>>>({});
  const form = useId();
  const own = onlySide(game);
  const save = (event: Event) => {
    event.preventDefault();
    for (const side of SIDES) {
      const name = edits[side];
      if (name === undefined) continue;
      send({ type: "name", side, name });
      if (side === own) settings.name.value = name.trim();
    }
    onClose();
  };
  return (
    <Dialog
      title={t("names")}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{word("cancel")}</Button>
          <Button kind="primary" type="submit" form={form}>
            {t("save")}
          </Button>
        </>
      }
    >
      <form id={form} class="stack" onSubmit={save}>
        {SIDES.filter((side) => game.mayName[side]).map((side) => (
          <NameField
            key={side}
            of={side === own ? undefined : { side, variant: game.variant }}
            value={edits[side] ?? game.names[side] ?? ""}
            onChange={(name) => setEdits({ ...edits, [side]: name })}
          />
        ))}
      </form>
    </Dialog>
  );
}

/** Opens the names that this page may give. A guest who has given one before is not asked again. */
export function NamesButton(acting: Acting) {
  const { game, send } = acting;
  const [open, setOpen] = useState(false);
  const own = onlySide(game);
  const nameless = !game.owner && own && game.mayName[own] && !game.names[own] ? own : undefined;
  useEffect(() => {
    if (nameless && settings.name.value.trim()) send({ type: "name", side: nameless, name: settings.name.value });
  }, []);
  if (!SIDES.some((side) => game.mayName[side])) return null;
  return (
    <>
      {nameless ? (
        <Button size="small" icon="person" onClick={() => setOpen(true)}>
          {t("yourName")}
        </Button>
      ) : (
        <IconButton icon="person" label={t("names")} onClick={() => setOpen(true)} />
      )}
      {open && <NamesDialog {...acting} onClose={() => setOpen(false)} />}
    </>
  );
}
