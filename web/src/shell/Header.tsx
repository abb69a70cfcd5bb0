import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Icon, IconButton } from "../ui";
import { isGuest } from "./guest";
import { t } from "./phrases";
import type { Page } from "./router";
import { SettingsDialog } from "./SettingsDialog";

function Navigation({ pages, current }: { pages: readonly Page[]; current?: string }) {
  const entries = pages.flatMap(({ nav, path, title }) => (nav ? [{ ...nav, path, title }] : []));
  entries.sort((a, b) => a.order - b.order);
  return (
    <nav class="shell-nav" aria-label={t("navigation")}>
      {entries.map(({ path, title, icon }) => (
        <a key={path} href={path} aria-current={path === current ? "page" : undefined}>
          <Icon name={icon} />
          <span>{title()}</span>
        </a>
      ))}
    </nav>
  );
}

export function Header(props: { pages: readonly Page[]; current?: string; settings?: ComponentChildren }) {
  const [settingsOpen, setSettingsOpen] = useState(false);
  return (
    <header class="shell-header">
      <a class="shell-brand" href="/">
        <img src={`${import.meta.env.BASE_URL}icon.svg`} alt="" width={30} height={30} />
        <span>{t("name")}</span>
      </a>
      {!isGuest.value && <Navigation {...props} />}
      <IconButton icon="settings" label={t("settings")} onClick={() => setSettingsOpen(true)} />
      {settingsOpen && <SettingsDialog onClose={() => setSettingsOpen(false)}>{props.settings}</SettingsDialog>}
    </header>
  );
}
