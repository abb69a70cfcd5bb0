import { useState } from "preact/hooks";
import { call, errorText, type GuideEntry, useFetched } from "../../api";
import { gameOf, settingsOf } from "../../games";
import { gameName, pieceName, term } from "../../i18n";
import { SIDES, type Variant } from "../../types";
import { Button, Dialog, IconButton, Notice, Spinner } from "../../ui";
import { PieceIcon, StyleContext, useStyle } from "../art";
import { PieceSetChoice } from "../LookChoices";
import { styleOf } from "../style";
import { t } from "./phrases";
import { Sketch } from "./Sketch";
import "./guide.css";

interface GuideProps {
  variant: Variant;
  /** Rule switches, as for the board. */
  rules?: string;
}

function Row({ entry }: { entry: GuideEntry }) {
  const { variant, crowns } = useStyle();
  const { role, prince } = entry;
  const crowned = crowns && (prince || role === "general");
  return (
    <li>
      <Sketch figure={{ side: "red", role, crowned }} entry={entry} />
      <div>
        <h3>
          {prince ? term("prince") : pieceName({ side: "red", role }, variant)}
          {SIDES.map((side) => (
            <PieceIcon key={side} piece={{ side, role }} crowned={crowned} />
          ))}
        </h3>
        <p class="small muted">{t(entry.text)}</p>
      </div>
    </li>
  );
}

/** Few need it, so the site fetches it on need. */
function FileGuide({ variant, rules = "", onClose }: GuideProps & { onClose: () => void }) {
  const { value, error } = useFetched(
    (signal) =>
      Promise.all([
        import("./FileRules"),
        call("GET /variants/{id}/guide", { params: { id: variant }, query: { rules }, signal }),
      ]),
    [variant, rules],
  );
  const [module, guide] = value ?? [];
  return (
    <Dialog title={gameName(variant)} onClose={onClose} wide>
      <StyleContext.Provider value={styleOf(variant, rules)}>
        {error !== undefined && <Notice tone="error">{errorText(error, variant)}</Notice>}
        {module && guide ? <module.FileRules guide={guide} /> : error === undefined && <Spinner />}
      </StyleContext.Provider>
    </Dialog>
  );
}

function Guide({ variant, rules = "", onClose }: GuideProps & { onClose: () => void }) {
  const style = styleOf(variant, rules);
  const { ideas, entries } = gameOf(variant).guide;
  const settings = settingsOf(variant, rules);
  const holds = ({ when }: { when: string | null }) => when === null || settings.includes(when);
  return (
    <Dialog title={gameName(variant)} onClose={onClose} wide>
      <StyleContext.Provider value={style}>
        <div class="guide-ideas">
          {ideas.filter(holds).map(({ text }) => (
            <p key={text}>{t(text)}</p>
          ))}
        </div>
        <ul class="guide-pieces">
          {entries.filter(holds).map((entry) => (
            <Row key={entry.role + entry.text} entry={entry} />
          ))}
        </ul>
        <PieceSetChoice />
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
      {open && (file ? <FileGuide {...game} onClose={close} /> : <Guide {...game} onClose={close} />)}
    </>
  );
}
