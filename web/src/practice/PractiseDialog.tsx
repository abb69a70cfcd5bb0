import { showError, useFetched } from "../api";
import type { StudyDialogProps } from "./sources";

/** Makes a set of the analysis board's study. Its code is fetched on need. */
export function PractiseDialog(props: StudyDialogProps) {
  const load = () =>
    import("./sources").catch((error: unknown) => {
      showError(error);
      props.onClose();
    });
  const Dialog = useFetched(load, []).value?.StudyDialog;
  return Dialog ? <Dialog {...props} /> : null;
}
