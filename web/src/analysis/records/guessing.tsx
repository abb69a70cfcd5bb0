import { render } from "preact";
import { call } from "../../api";
import { gameName } from "../../i18n";
import type { Variant } from "../../types";
import { Button, Dialog } from "../../ui";
import { t } from "./phrases";

const TITLE_ID = "game-question";

/** Asks which of several games a position is of. Gives nothing if the user closes the question. */
export function askGame(variants: readonly Variant[]): Promise<Variant | undefined> {
  const host = document.body.appendChild(document.createElement("div"));
  return new Promise((resolve) => {
    const leave = () => answer(undefined);
    const answer = (variant: Variant | undefined) => {
      removeEventListener("popstate", leave);
      render(null, host);
      host.remove();
      resolve(variant);
    };
    addEventListener("popstate", leave);
    render(
      <Dialog title={t("whichGame")} onClose={leave}>
        <p>{t("fitsSeveral")}</p>
        <div class="analysis-choices">
          {variants.map((variant, index) => (
            <Button key={variant} kind={index === 0 ? "primary" : undefined} onClick={() => answer(variant)}>
              {gameName(variant)}
            </Button>
          ))}
        </div>
      </Dialog>,
      host,
    );
    // `useId` counts afresh in each root, so the title's id may be one that the page has already.
    host.querySelector("h2")?.setAttribute("id", TITLE_ID);
    host.querySelector("dialog")?.setAttribute("aria-labelledby", TITLE_ID);
  });
}

/** The game that a FEN is of: the one that fits, the user's choice among several, or `current` if none does. */
export async function gameOfFen(fen: string, current: Variant): Promise<Variant | undefined> {
  const variants = await call("POST /position/games", { body: { fen, variant: current } });
  return variants.length > 1 ? askGame(variants) : (variants[0] ?? current);
}
