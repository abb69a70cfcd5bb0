import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Making as Counts, Recipe, SetKind } from "../api";
import { sideName } from "../i18n";
import { navigate } from "../shell";
import { SIDES, type Variant } from "../types";
import { Button, Dialog, Segmented, TextField, toast, word } from "../ui";
import { setAddress } from "./addresses";
import { Making, type Work } from "./Making";
import { t as names } from "./names";
import { t } from "./phrases";
import "./practice.css";

const KINDS: readonly SetKind[] = ["problems", "repertoire", "mistakes"];

interface Props {
  variant: Variant;
  suggested: Partial<Recipe>;
  /** Without it there are no records yet, and the children ask for some. */
  work?: (recipe: Recipe) => Work;
  /** Whether to take the suggestion without asking. */
  atOnce?: boolean;
  onClose: () => void;
  children?: ComponentChildren;
}

/** Asks what to make of some records, makes it, and opens it. */
export function MakeDialog({ variant, suggested, work, atOnce = false, onClose, children }: Props) {
  const [chosen, setChosen] = useState<Partial<Recipe>>({});
  const [isMaking, setMaking] = useState(atOnce);
  const { kind = "problems", side, name = "" } = { ...suggested, ...chosen };
  const recipe: Recipe = { kind, side: side ?? "red", name: kind === "mistakes" ? t("myMistakes") : name };
  const choose = (change: Partial<Recipe>) => setChosen({ ...chosen, ...change });
  const help = kind === "mistakes" ? t("mistakesHelp", { name: recipe.name }) : t(`${kind}Help`);

  const open = (set: number, { problems }: Counts) => {
    if (!atOnce || kind !== "mistakes") return navigate(setAddress(set) + (atOnce ? "?start" : ""));
    // The review goes on.
    toast(`${recipe.name}: ${t("added", { count: problems })}`, "success");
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
          <Segmented
            label={t("kind")}
            hint={help}
            value={kind}
            options={KINDS.map((value) => ({ value, label: t(value) }))}
            onChange={(kind) => choose({ kind })}
          />
          {kind !== "problems" && (
            <Segmented
              label={t("side")}
              value={side ?? "red"}
              options={SIDES.map((value) => ({ value, label: sideName(value, variant) }))}
              onChange={(side) => choose({ side })}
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
