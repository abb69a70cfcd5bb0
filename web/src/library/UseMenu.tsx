import type { ComponentType } from "preact";
import { useState } from "preact/hooks";
import { showError } from "../api";
import { Button, Dialog } from "../ui";
import { t } from "./search-phrases";
import { type UseProps, usesFor } from "./uses";

/** The button that leads to all that can be made of the games found. */
export function UseMenu(search: Omit<UseProps, "onClose">) {
  const [shown, setShown] = useState<{ Chosen?: ComponentType<UseProps> }>();
  const uses = usesFor(search.variant);
  if (uses.length === 0) return null;
  const close = () => setShown(undefined);
  const show = (Chosen: ComponentType<UseProps>) => setShown((open) => open && { Chosen });
  return (
    <>
      <Button kind="quiet" size="small" icon="plus" onClick={() => setShown({})}>
        {t("make")}
      </Button>
      {shown?.Chosen && <shown.Chosen {...search} onClose={close} />}
      {shown && !shown.Chosen && (
        <Dialog title={t("makeFrom", { count: search.total })} onClose={close}>
          <div class="stack">
            {uses.map(({ order, icon, label, dialog }) => (
              <Button key={order} icon={icon} onClick={() => dialog().then(show, showError)}>
                {label()}
              </Button>
            ))}
          </div>
        </Dialog>
      )}
    </>
  );
}
