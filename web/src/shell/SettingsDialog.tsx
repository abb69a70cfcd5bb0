import type { ComponentChildren } from "preact";
import { host } from "#host";
import { Backup } from "../backup/Backup";
import { LookChoices } from "../board";
import { engineWord } from "../engines";
import { WithGames } from "../games/WithGames";
import { LANGUAGE_NAMES, LANGUAGES } from "../i18n/languages";
import { NameField } from "../play/NameField";
import { bound, settings } from "../settings";
import { Dialog, LinkButton, Segmented, Select, Switch } from "../ui";
import { isGuest } from "./guest";
import { t } from "./phrases";

function options<Key extends Parameters<typeof t>[0]>(...values: Key[]) {
  return values.map((value) => ({ value, label: t<Parameters<typeof t>[0]>(value) }));
}

export function SettingsDialog({ onClose, children }: { onClose: () => void; children?: ComponentChildren }) {
  const languages = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));
  return (
    <Dialog title={t("settings")} onClose={onClose}>
      <Select label={t("language")} options={[...options("auto"), ...languages]} {...bound(settings.language)} />
      <NameField {...bound(settings.name)} />
      <Segmented label={t("theme")} options={options("auto", "light", "dark")} {...bound(settings.theme)} />
      <WithGames>
        <LookChoices />
      </WithGames>
      <Switch label={t("sound")} {...bound(settings.sound)} />
      <Switch label={t("coordinates")} {...bound(settings.coordinates)} />
      {host.native && !isGuest.value && (
        <LinkButton icon="computer" href="/engines" onClick={onClose}>
          {engineWord("ownEngines")}
        </LinkButton>
      )}
      {!isGuest.value && <Backup />}
      {children}
    </Dialog>
  );
}
