import { useContext, useState } from "preact/hooks";
import { pieceName, term } from "../../i18n";
import { SIDES, type Variant } from "../../types";
import { Button, Dialog, IconButton } from "../../ui";
import { PieceIcon, StyleContext } from "../art";
import { PieceSetChoice } from "../LookChoices";
import { styleOf, switchesIn } from "../style";
import { type Entry, GUIDES } from "./entries";
import { t } from "./phrases";
import { Sketch } from "./Sketch";
import "./guide.css";

interface GuideProps {
  variant: Variant;
  /** Rule switches, as for the board. */
  rules?: string;
}

function Row({ entry }: { entry: Entry }) {
  const { variant, crowns } = useContext(StyleContext);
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

function Guide({ variant, rules = "", onClose }: GuideProps & { onClose: () => void }) {
  const style = styleOf(variant, rules);
  const { ideas, entries } = GUIDES[variant](switchesIn(rules));
  return (
    <Dialog title={term(variant)} onClose={onClose} wide>
      <StyleContext.Provider value={style}>
        <div class="guide-ideas">
          {ideas.map((idea) => (
            <p key={idea}>{t(idea)}</p>
          ))}
        </div>
        <ul class="guide-pieces">
          {entries.map((entry) => (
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
  const show = () => setOpen(true);
  return (
    <>
      {labelled ? (
        <Button kind="quiet" size="small" icon="help" onClick={show}>
          {t("title")}
        </Button>
      ) : (
        <IconButton icon="help" label={t("title")} onClick={show} />
      )}
      {open && <Guide {...game} onClose={() => setOpen(false)} />}
    </>
  );
}
