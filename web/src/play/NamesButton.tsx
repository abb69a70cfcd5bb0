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

/** Opens the names that this page may give. */
export function NamesButton({ labelled, ...acting }: Acting & { labelled?: boolean }) {
  const [open, setOpen] = useState(false);
  if (!SIDES.some((side) => acting.game.mayName[side])) return null;
  return (
    <>
      {labelled ? (
        <Button kind="quiet" size="small" icon="edit" onClick={() => setOpen(true)}>
          {t("yourName")}
        </Button>
      ) : (
        <IconButton icon="person" label={t("names")} onClick={() => setOpen(true)} />
      )}
      {open && <NamesDialog {...acting} onClose={() => setOpen(false)} />}
    </>
  );
}

/** Asks a guest who plays `side` for a name, unless they have given one before. */
export function GuestName({ side, ...acting }: Acting & { side: Side }) {
  const { game, send } = acting;
  const isNameless = !game.owner && game.mayName[side] && !game.names[side];
  useEffect(() => {
    if (isNameless && settings.name.value.trim()) send({ type: "name", side, name: settings.name.value });
  }, []);
  return isNameless ? <NamesButton {...acting} labelled /> : null;
}
