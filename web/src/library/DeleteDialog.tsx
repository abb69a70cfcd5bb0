import { useState } from "preact/hooks";
import { showError } from "../api";
import { Button, Dialog, word } from "../ui";
import { t } from "./phrases";

export interface Deletion {
  count: number;
  /** What is about to go. */
  note: string;
  run: () => Promise<void>;
}

export function DeleteDialog({ deletion, onClose }: { deletion: Deletion; onClose: () => void }) {
  const [busy, setBusy] = useState(false);
  const confirm = () => {
    setBusy(true);
    deletion.run().catch(showError).finally(onClose);
  };
  return (
    <Dialog
      title={t("deleteQuestion", { count: deletion.count })}
      onClose={() => busy || onClose()}
      actions={
        <>
          <Button disabled={busy} onClick={onClose}>
            {word("cancel")}
          </Button>
          <Button kind="danger" icon="trash" disabled={busy || deletion.count === 0} onClick={confirm}>
            {t("delete")}
          </Button>
        </>
      }
    >
      <div class="stack">
        <p>{deletion.note}</p>
        <p class="muted">{t("noUndo")}</p>
      </div>
    </Dialog>
  );
}
