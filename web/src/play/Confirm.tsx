import { Button, Dialog, word } from "../ui";

/** Asks before something that cannot be undone. `action` is both the title and the button. */
export function Confirm(props: { action: string; question: string; onConfirm: () => void; onClose: () => void }) {
  const confirm = () => {
    props.onClose();
    props.onConfirm();
  };
  return (
    <Dialog
      title={props.action}
      onClose={props.onClose}
      actions={
        <>
          <Button onClick={props.onClose}>{word("cancel")}</Button>
          <Button kind="danger" onClick={confirm}>
            {props.action}
          </Button>
        </>
      }
    >
      <p>{props.question}</p>
    </Dialog>
  );
}
