import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { MakingProgress, Recipe } from "../api";
import { sideName } from "../i18n";
import { navigate } from "../shell";
import { SIDES, type Side, type Variant } from "../types";
import { Button, Dialog, Segmented, TextField, toast, word } from "../ui";
import { problemAddress, setAddress } from "./addresses";
import { Making, type Work } from "./Making";
import { t as names } from "./names";
import { t } from "./phrases";
import "./practice.css";

const KINDS = ["problems", "repertoire", "mistakes"] as const;

interface Props {
  variant: Variant;
  suggested: Partial<Recipe>;
  /** Without it there are no records yet, and the children ask for some. */
  work?: (recipe: Recipe) => Work;
  /** Whether to take the suggestion without asking. */
  atOnce?: boolean;
  /** Whether the app can tell the user's side in each game. */
  knowsSides?: boolean;
  onClose: () => void;
  children?: ComponentChildren;
}

/** Asks what to make of some records, makes it, and opens it. */
export function MakeDialog({ variant, suggested, work, atOnce = false, knowsSides, onClose, children }: Props) {
  const [chosen, setChosen] = useState<Partial<Recipe>>({});
  const [isMaking, setMaking] = useState(atOnce);
  const { kind = "problems", side, name = "" } = { ...suggested, ...chosen };
  const mayVary = knowsSides && kind === "mistakes";
  const gathers = kind === "mistakes" || kind === "singles";
  const recipe: Recipe = { kind, side: side ?? (mayVary ? null : "red"), name: gathers ? t(`${kind}Name`) : name };
  const sides = SIDES.map((value) => ({ value, label: sideName(value, variant) }));
  const choose = (change: Partial<Recipe>) => setChosen({ ...chosen, ...change });
  const help =
    kind === "mistakes"
      ? t("mistakesHelp", { name: recipe.name })
      : t(kind === "repertoire" ? "repertoireHelp" : "problemsHelp");

  const open = (set: number, { first, counts }: MakingProgress) => {
    if (kind === "singles" && first) return navigate(problemAddress(first));
    if (!atOnce) return navigate(setAddress(set));
    // The review goes on.
    toast(`${recipe.name}: ${t("added", { count: counts.problems })}`, "success");
    onClose();
  };
  const actions = isMaking ? (
    <Button onClick={() => setMaking(false)}>{t("back")}</Button>
  ) : (
    <>
      <Button onClick={onClose}>{word("cancel")}</Button>
      <Button kind="primary" onClick={() => setMaking(true)}>
        {t("make")}
      </Button>
    </>
  );
  return (
    <Dialog title={names("makeSet")} onClose={onClose} actions={work && actions}>
      {!work && children}
      {work && isMaking && (
        <Making work={work(recipe)} onMade={open}>
          <p class="muted small">{help}</p>
        </Making>
      )}
      {work && !isMaking && (
        <div class="stack">
          <Segmented<Recipe["kind"]>
            label={t("kind")}
            hint={help}
            value={kind}
            options={KINDS.map((value) => ({ value, label: t(value) }))}
            onChange={(kind) => choose({ kind })}
          />
          {kind !== "problems" && (
            <Segmented<Side | "own">
              label={t("side")}
              value={recipe.side ?? "own"}
              options={mayVary ? [{ value: "own", label: t("ownSide") }, ...sides] : sides}
              onChange={(side) => choose({ side: side === "own" ? null : side })}
            />
          )}
          {kind !== "mistakes" && (
            <TextField label={t("name")} value={name} maxLength={200} onChange={(name) => choose({ name })} />
          )}
        </div>
      )}
    </Dialog>
  );
}
