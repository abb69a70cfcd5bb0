import { useState } from "preact/hooks";
import { EngineSelect, engineWord } from "../../engines";
import type { Variant } from "../../types";
import { Dialog, IconButton, LinkButton } from "../../ui";
import { engineSettings } from "./live";

/** Opens the choice of the engine that analyses, and of one to compare with it. */
export function EnginesButton({ variant }: { variant: Variant }) {
  const [open, setOpen] = useState(false);
  const options = `/engines?${new URLSearchParams({ open: engineSettings.main.of(variant) ?? "" })}`;
  return (
    <>
      <IconButton icon="computer" label={engineWord("choose")} onClick={() => setOpen(true)} />
      {open && (
        <Dialog title={engineWord("choose")} onClose={() => setOpen(false)}>
          <EngineSelect label={engineWord("main")} choice={engineSettings.main} variant={variant} />
          <EngineSelect label={engineWord("rival")} choice={engineSettings.rival} variant={variant} optional />
          <LinkButton icon="settings" href={options}>
            {engineWord("options")}
          </LinkButton>
        </Dialog>
      )}
    </>
  );
}
