import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { classes, IconButton } from "./Button";
import { t } from "./phrases";
import "./dialog.css";

interface DialogProps {
  title: string;
  /** Called on Escape, the close button and a click outside. */
  onClose: () => void;
  /** Buttons for the foot, the main one last. */
  actions?: ComponentChildren;
  wide?: boolean;
  children: ComponentChildren;
}

/** A modal dialog, open for as long as it is rendered. */
export function Dialog({ title, onClose, actions, wide, children }: DialogProps) {
  const element = useRef<HTMLDialogElement>(null);
  const pressedOutside = useRef(false);
  const titleId = useId();
  useLayoutEffect(() => {
    const dialog = element.current;
    dialog?.showModal();
    // Closing before removal hands the focus back to whatever opened the dialog.
    return () => dialog?.close();
  }, []);
  return (
    <dialog
      ref={element}
      class={classes("dialog", wide && "dialog-wide")}
      aria-labelledby={titleId}
      onCancel={(event) => {
        // A file input inside also sends `cancel`, when its chooser is dismissed.
        if (event.target !== event.currentTarget) return;
        event.preventDefault();
        onClose();
      }}
      onPointerDown={(event) => {
        pressedOutside.current = event.target === event.currentTarget;
      }}
      // Not on the press, or a finger's click would go to whatever lay under the backdrop.
      onClick={(event) => pressedOutside.current && event.target === event.currentTarget && onClose()}
      // Keys pressed in a dialog are not the shortcuts of the page behind it.
      onKeyDown={(event) => event.stopPropagation()}
    >
      <header>
        <h2 id={titleId}>{title}</h2>
        <IconButton icon="close" label={t("close")} onClick={onClose} />
      </header>
      <div class="dialog-body">{children}</div>
      {actions && <footer>{actions}</footer>}
    </dialog>
  );
}
