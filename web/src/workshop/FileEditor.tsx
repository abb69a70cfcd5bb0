import { useEffect, useRef } from "preact/hooks";
import type { Bench } from "./bench";
import { change, draft, endTyping } from "./draft";
import { t } from "./phrases";

/** Puts the caret at the end of a line, counted from 1. */
export function showLine(line: number) {
  const field = document.querySelector<HTMLTextAreaElement>(".workshop-text textarea");
  const end = field?.value.split("\n").slice(0, line).join("\n").length ?? 0;
  field?.setSelectionRange(end, end);
  field?.focus({ preventScroll: true });
  document.querySelector(`.workshop-lines > :nth-child(${line})`)?.scrollIntoView({ block: "center" });
}

/** A text area over a copy of its lines, which gives them numbers and colours, and it its height. */
export function FileEditor({ bench }: { bench: Bench }) {
  const { text = "", past = [] } = draft.value ?? {};
  const earlier = new Set((past.at(-1) ?? text).split("\n"));
  const scroller = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const box = scroller.current;
    const line = box?.querySelector<HTMLElement>("[data-changed=true]");
    if (!box || !line || box.contains(document.activeElement)) return;
    const depth = line.offsetTop - box.scrollTop;
    if (depth < 0 || depth > box.clientHeight - line.offsetHeight)
      box.scrollTop = line.offsetTop - box.clientHeight / 2;
  }, [text]);
  return (
    <section class="card workshop-file">
      <h2 class="muted small">{bench.design.value?.fileName ?? t("file")}</h2>
      <div class="workshop-scroller" ref={scroller}>
        <div class="workshop-text">
          <div class="workshop-lines" aria-hidden="true">
            {text.split("\n").map((line, index) => (
              <div
                key={index}
                data-changed={line !== "" && !earlier.has(line)}
                data-faulty={bench.view.value?.fault?.line === index + 1}
              >
                {line || " "}
              </div>
            ))}
          </div>
          <textarea
            aria-label={t("file")}
            value={text}
            spellcheck={false}
            autocapitalize="off"
            autocomplete="off"
            onInput={(event) => change(event.currentTarget.value, true)}
            onBlur={endTyping}
          />
        </div>
      </div>
    </section>
  );
}
