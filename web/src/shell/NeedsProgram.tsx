import type { ComponentChildren } from "preact";
import { Notice } from "../ui";
import { t } from "./phrases";

/** Where the program is to be had, if whoever built the site has said. */
const HOME: string | undefined = import.meta.env.VITE_CHUHE_HOME;

/** Says that the site cannot do something. `children` offer what it can do instead. */
export function NeedsProgram({ what, children }: { what: "friend" | "lab" | "engines"; children: ComponentChildren }) {
  return (
    <Notice>
      <div class="stack">
        {t(`needs-${what}`)}
        <div class="row">
          {children}
          {HOME && (
            <a href={HOME} target="_blank" rel="noopener">
              {t("getProgram")}
            </a>
          )}
        </div>
      </div>
    </Notice>
  );
}
