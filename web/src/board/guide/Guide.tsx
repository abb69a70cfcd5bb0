import { useState } from "preact/hooks";
import { call, errorText, useFetched } from "../../api";
import { gameOf } from "../../games";
import { gameName, phrases } from "../../i18n";
import type { Variant } from "../../types";
import { Button, Dialog, IconButton, Notice, Spinner } from "../../ui";
import { StyleContext } from "../art";
import { styleOf } from "../style";
import "./guide.css";

const t = phrases({
  title: ["How to play", "规则简介", "規則簡介", "遊び方", "게임 방법", "Cách chơi"],
});

interface GuideProps {
  variant: Variant;
  /** Rule switches, as for the board. */
  rules?: string;
}

/** The first board does not need it, so the site fetches it on need. */
async function contentOf(variant: Variant, rules: string, signal: AbortSignal) {
  if (!gameOf(variant).file) {
    const { BuiltInRules } = await import("./BuiltInRules");
    return () => <BuiltInRules rules={rules} />;
  }
  const asked = call("GET /variants/{id}/guide", { params: { id: variant }, query: { rules }, signal });
  const [{ FileRules }, guide] = await Promise.all([import("./FileRules"), asked]);
  return () => <FileRules guide={guide} />;
}

function Guide({ variant, rules = "", onClose }: GuideProps & { onClose: () => void }) {
  const { value: Content, error } = useFetched((signal) => contentOf(variant, rules, signal), [variant, rules]);
  return (
    <Dialog title={gameName(variant)} onClose={onClose} wide>
      <StyleContext.Provider value={styleOf(variant, rules)}>
        {error !== undefined && <Notice tone="error">{errorText(error, variant)}</Notice>}
        {Content ? <Content /> : error === undefined && <Spinner />}
      </StyleContext.Provider>
    </Dialog>
  );
}

/** Opens one page of rules for the game at hand: its aim, and how each piece moves. */
export function GuideButton({ labelled, ...game }: GuideProps & { labelled?: boolean }) {
  const [open, setOpen] = useState(false);
  const [show, close] = [() => setOpen(true), () => setOpen(false)];
  const { guide, file } = gameOf(game.variant);
  if (guide.entries.length === 0 && !file) return null;
  return (
    <>
      {labelled ? (
        <Button kind="quiet" size="small" icon="help" onClick={show}>
          {t("title")}
        </Button>
      ) : (
        <IconButton icon="help" label={t("title")} onClick={show} />
      )}
      {open && <Guide {...game} onClose={close} />}
    </>
  );
}
