import { signal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TONE_ICONS, type Tone } from "./feedback";
import { Icon } from "./Icon";
import { t } from "./phrases";

const current = signal<{ text: string; tone: Tone } | null>(null);
let timer: ReturnType<typeof setTimeout> | undefined;

/** Shows a passing message in place of the one before, for long enough to read it. */
export function toast(text: string, tone: Tone = "info") {
  current.value = { text, tone };
  clearTimeout(timer);
  timer = setTimeout(
    () => {
      current.value = null;
    },
    3000 + Math.min(text.length, 150) * 60,
  );
}

/** Copies `text` and says whether that worked. */
export async function copyText(text: string) {
  try {
    await navigator.clipboard.writeText(text);
    toast(t("copied"), "success");
  } catch {
    toast(t("copyFailed"), "error");
  }
}

export function Toasts() {
  const element = useRef<HTMLDivElement>(null);
  const message = current.value;
  // A popover shown anew lies above any open dialog.
  useLayoutEffect(() => {
    element.current?.togglePopover(false);
    if (message) element.current?.togglePopover(true);
  }, [message]);
  return (
    <div aria-live="polite">
      <div ref={element} popover="manual" class="toast" data-tone={message?.tone}>
        {message && <Icon name={TONE_ICONS[message.tone]} />}
        {message?.text}
      </div>
    </div>
  );
}
