import type { GuideEntry } from "../../api";
import { gameOf, settingsOf } from "../../games";
import { pieceName, term } from "../../i18n";
import { SIDES } from "../../types";
import { PieceIcon, useStyle } from "../art";
import { PieceSetChoice } from "../LookChoices";
import { t } from "./phrases";
import { Sketch } from "./Sketch";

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

/** The rules of a built-in game, as its descriptor tells them. */
export function BuiltInRules({ rules }: { rules: string }) {
  const { variant } = useStyle();
  const { ideas, entries } = gameOf(variant).guide;
  const settings = settingsOf(variant, rules);
  const holds = ({ when }: { when: string | null }) => when === null || settings.includes(when);
  return (
    <>
      {" "}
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
    </>
  );
}
