import type { Signal } from "@preact/signals";
import { PieceSetChoice } from "../board";
import { LANGUAGE_NAMES, LANGUAGES } from "../i18n/languages";
import { settings } from "../settings";
import { Dialog, Segmented, Select, Switch } from "../ui";
import { t } from "./phrases";

function bind<T>(setting: Signal<T>) {
  return {
    value: setting.value,
    onChange: (value: T) => {
      setting.value = value;
    },
  };
}

function options<Key extends Parameters<typeof t>[0]>(...values: Key[]) {
  return values.map((value) => ({ value, label: t<Parameters<typeof t>[0]>(value) }));
}

export function SettingsDialog({ onClose }: { onClose: () => void }) {
  const languages = LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value] }));
  return (
    <Dialog title={t("settings")} onClose={onClose}>
      <Select label={t("language")} options={[...options("auto"), ...languages]} {...bind(settings.language)} />
      <Segmented label={t("theme")} options={options("auto", "light", "dark")} {...bind(settings.theme)} />
      <PieceSetChoice />
      <Select
        label={t("notation")}
        hint={t("notationHint")}
        options={options("auto", "chinese", "wxf", "algebraic", "iccs", "japanese", "korean")}
        {...bind(settings.notation)}
      />
      <Switch label={t("sound")} {...bind(settings.sound)} />
      <Switch label={t("coordinates")} {...bind(settings.coordinates)} />
    </Dialog>
  );
}
