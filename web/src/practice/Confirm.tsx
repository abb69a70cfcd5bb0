import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { showError } from "../api";
import { Button, Dialog, word } from "../ui";

interface Props {
  /** Of the dialog and of its button. */
  title: string;
  kind: "primary" | "danger";
  act: () => Promise<unknown>;
  onClose: () => void;
  children: ComponentChildren;
}

/** A dialog that does one thing, and stays open if that fails. */
export function Confirm({ title, kind, act, onClose, children }: Props) {
  const [isBusy, setBusy] = useState(false);
  const confirm = (event: Event) => {
    event.preventDefault();
    if (isBusy) return;
    setBusy(true);
    act()
      .then(onClose, showError)
      .finally(() => setBusy(false));
  };
  const actions = (
    <>
      <Button onClick={onClose}>{word("cancel")}</Button>
      <Button kind={kind} disabled={isBusy} onClick={confirm}>
        {title}
      </Button>
    </>
  );
  return (
    <Dialog {...{ title, actions, onClose }}>
      <form onSubmit={confirm}>{children}</form>
    </Dialog>
  );
}
