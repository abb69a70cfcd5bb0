import { host } from "#host";
import { GuideButton } from "../board";
import { engineWord } from "../engines";
import { gameOf } from "../games";
import { notationFor, term } from "../i18n";
import { t as practice } from "../practice/names";
import { PractiseDialog } from "../practice/PractiseDialog";
import { settings } from "../settings";
import { Button, Dialog, LinkButton, Segmented, Switch } from "../ui";
import { bound, type Desk, setting } from "./desk";
import { DraftsDialog } from "./drafts/DraftsDialog";
import { t as drafts } from "./drafts/phrases";
import { engineSettings, LINE_COUNTS } from "./engine/live";
import { editorLink, newBoardLink, playLink } from "./links";
import { t } from "./phrases";
import { DetailsDialog } from "./records/DetailsDialog";
import { GameChooser } from "./records/GameChooser";
import { OpenDialog } from "./records/OpenDialog";
import { t as records } from "./records/phrases";
import { ShareDialog } from "./records/ShareDialog";
import { t as saving } from "./saving/phrases";
import { shortcutsOf } from "./shortcuts";

interface Props {
  desk: Desk;
  onClose: () => void;
}

function Menu({ desk: { study, saver, dialog }, onClose }: Props) {
  const { variant, rules } = study.origin;
  const here = { variant, rules, fen: study.node.value.board.fen };
  const notations = gameOf(variant).notations.filter(({ name, choice }) => name === choice);
  const closing = (act: () => void) => () => {
    onClose();
    act();
  };
  return (
    <Dialog title={t("menu")} onClose={onClose}>
      <div class="analysis-choices">
        <Button icon="library" onClick={closing(saver.save)}>
          {saving("saveNew")}
        </Button>
        {study.home.value && (
          <Button icon="copy" onClick={closing(saver.saveCopy)}>
            {saving("saveCopy")}
          </Button>
        )}
        <LinkButton icon="edit" href={editorLink(study)}>
          {term("editPosition")}
        </LinkButton>
        <LinkButton icon="play" href={playLink(here)}>
          {t("playFromHere")}
        </LinkButton>
        {study.mainLine.value.length > 0 && !gameOf(variant).file && (
          <Button icon="target" onClick={setting(dialog, "practise")}>
            {practice("makeSet")}
          </Button>
        )}
        <Button icon="info" onClick={setting(dialog, "details")}>
          {records("details")}
        </Button>
        <LinkButton icon="plus" href={newBoardLink(variant)}>
          {t("newBoard")}
        </LinkButton>
        <Button icon="file" onClick={setting(dialog, "drafts")}>
          {drafts("drafts")}
        </Button>
      </div>
      <Segmented
        label={records("notation")}
        options={notations.map(({ choice, example }) => ({ value: choice, label: example }))}
        {...bound(settings.notation)}
        value={notationFor(variant).choice}
      />
      <Segmented
        label={t("engineLines")}
        options={LINE_COUNTS.map((value) => ({ value, label: String(value) }))}
        {...bound(engineSettings.lines)}
      />
      <Switch label={t("arrows")} {...bound(engineSettings.arrows)} />
      <div class="analysis-help">
        <Button kind="quiet" size="small" icon="info" onClick={setting(dialog, "shortcuts")}>
          {t("shortcuts")}
        </Button>
        {!host.native && (
          <LinkButton kind="quiet" size="small" icon="computer" href="/engines">
            {engineWord("ownEngines")}
          </LinkButton>
        )}
        <GuideButton labelled {...{ variant, rules }} />
      </div>
    </Dialog>
  );
}

function Shortcuts({ desk, onClose }: Props) {
  return (
    <Dialog title={t("shortcuts")} onClose={onClose} wide>
      <dl class="analysis-keys">
        {shortcutsOf(desk).map(({ key, cap, label }) => (
          <div key={key}>
            <dt>
              <kbd>{cap ?? key}</kbd>
            </dt>
            <dd>{label}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}

export function Dialogs({ desk }: { desk: Desk }) {
  const { study, dialog, arrival } = desk;
  const onClose = setting(dialog, undefined);
  switch (dialog.value) {
    case "open":
      return <OpenDialog origin={study.origin} onClose={onClose} />;
    case "share":
      return <ShareDialog {...{ study, onClose }} />;
    case "details":
      return <DetailsDialog {...{ study, onClose }} />;
    case "games":
      return arrival && <GameChooser collection={arrival.collection} current={arrival.number} onClose={onClose} />;
    case "drafts":
      return <DraftsDialog current={desk.draft.key} onClose={onClose} />;
    case "menu":
      return <Menu {...{ desk, onClose }} />;
    case "shortcuts":
      return <Shortcuts {...{ desk, onClose }} />;
    case "practise":
      return <PractiseDialog {...{ study, onClose }} />;
    case "solve":
      return <PractiseDialog {...{ study, onClose }} recipe={{ kind: "singles" }} />;
    default:
      return null;
  }
}
