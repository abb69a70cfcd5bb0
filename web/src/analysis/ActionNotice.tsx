import type { ComponentChildren } from "preact";
import { IconButton, Notice, type Tone, word } from "../ui";

interface Props {
  tone: Tone;
  text: string;
  onClose: () => void;
  /** What can be done about it. */
  children: ComponentChildren;
}

/** A notice with a button, which can be dismissed. */
export function ActionNotice({ tone, text, onClose, children }: Props) {
  return (
    <Notice tone={tone}>
      <div class="analysis-notice">
        <p>{text}</p>
        {children}
        <IconButton size="small" icon="close" label={word("close")} onClick={onClose} />
      </div>
    </Notice>
  );
}
