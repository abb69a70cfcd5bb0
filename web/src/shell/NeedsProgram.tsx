import type { ComponentChildren } from "preact";
import { Notice } from "../ui";
import { t } from "./phrases";

/** Says that the site cannot do something. `children` offer what it can do instead. */
export function NeedsProgram({ what, children }: { what: "friend" | "lab"; children?: ComponentChildren }) {
  return (
    <Notice>
      <div class="stack">
        {t(`needs-${what}`)}
        {children && <div class="row">{children}</div>}
      </div>
    </Notice>
  );
}
