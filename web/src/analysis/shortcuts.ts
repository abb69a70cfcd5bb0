import { term } from "../i18n";
import { word } from "../ui";
import { type Desk, setting, showReview } from "./desk";
import { engineSettings } from "./engine/live";
import { t } from "./phrases";
import { t as records } from "./records/phrases";
import { t as saving } from "./saving/phrases";

interface Shortcut {
  /** As `KeyboardEvent.key`. */
  key: string;
  /** What is printed on the key, where that differs. */
  cap?: string;
  label: string;
  act: () => void;
}

export function shortcutsOf(desk: Desk): Shortcut[] {
  const { study, engine, dialog } = desk;
  const toggle = (name: "on" | "arrows") => () => {
    engineSettings[name].value = !engineSettings[name].value;
  };
  const comment = () => {
    desk.tab.value = "moves";
    desk.commenting.value = true;
  };
  return [
    { key: "ArrowLeft", cap: "←", label: word("previousMove"), act: study.back },
    { key: "ArrowRight", cap: "→", label: word("nextMove"), act: study.forward },
    { key: "ArrowUp", cap: "↑", label: t("previousVariation"), act: () => study.switchLine(-1) },
    { key: "ArrowDown", cap: "↓", label: t("nextVariation"), act: () => study.switchLine(1) },
    { key: "Home", label: word("firstMove"), act: study.first },
    { key: "End", label: word("lastMove"), act: study.last },
    { key: "f", label: term("flipBoard"), act: study.flip },
    { key: "l", label: t("toggleEngine"), act: toggle("on") },
    { key: "a", label: t("arrows"), act: toggle("arrows") },
    { key: "b", label: t("playBest"), act: () => study.follow(engine.lines.value[0]?.steps.slice(0, 1) ?? []) },
    { key: "x", label: t("showThreat"), act: engine.toggleThreat },
    { key: "r", label: term("review"), act: () => showReview(desk) },
    { key: "c", label: t("comment"), act: comment },
    { key: "p", label: t("promote"), act: study.promote },
    { key: "Delete", label: t("remove"), act: study.remove },
    { key: "z", label: t("undo"), act: study.undo },
    { key: "w", label: saving("saveNew"), act: desk.saver.save },
    { key: "o", label: records("open"), act: setting(dialog, "open") },
    { key: "s", label: records("share"), act: setting(dialog, "share") },
    { key: "?", label: t("shortcuts"), act: setting(dialog, "shortcuts") },
  ];
}
