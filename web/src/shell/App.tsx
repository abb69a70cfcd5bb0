import type { ComponentChildren } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { WithGame, WithGames } from "../games/WithGames";
import { language } from "../i18n";
import { settings } from "../settings";
import { Button, EmptyState, LinkButton, Toasts } from "../ui";
import { isGuest } from "./guest";
import { Header } from "./Header";
import { t } from "./phrases";
import { address, matchPath, type Page, type PageProps, visit } from "./router";
import "./shell.css";

const features = import.meta.glob<Page[]>("../*/pages.{ts,tsx}", { eager: true, import: "pages" });
const pages = Object.values(features).flat();

function NotFound() {
  return (
    <EmptyState icon="search" title={t("notFound")}>
      <LinkButton href="/">{t("home")}</LinkButton>
    </EmptyState>
  );
}

function OwnerOnly() {
  return (
    <EmptyState icon="computer" title={t("ownerOnly")}>
      <LinkButton href="/">{t("home")}</LinkButton>
    </EmptyState>
  );
}

function Content({ page, ...props }: PageProps & { page: Page }) {
  const [error] = useErrorBoundary((cause) => console.error(cause));
  // A page that rewrites its address has loaded the game that it names.
  const [linked] = useState(props.query.get("variant"));
  if (isGuest.value && !page.guests) return <OwnerOnly />;
  if (!error)
    return (
      <WithGames>
        <WithGame variant={linked}>
          <page.component {...props} />
        </WithGame>
      </WithGames>
    );
  return (
    <EmptyState icon="warning" title={t("broken")}>
      <p>{String(error)}</p>
      <Button onClick={() => location.reload()}>{t("reload")}</Button>
    </EmptyState>
  );
}

/** What a host adds to the page. */
export interface HostParts {
  /** Under the header. */
  notices?: ComponentChildren;
  /** At the end of the settings. */
  settings?: ComponentChildren;
}

export function App(parts: HostParts) {
  const { pathname, searchParams } = address.value;
  const page = pages.find(({ path }) => matchPath(path, pathname));
  const title = page ? page.title() : t("notFound");
  const theme = settings.theme.value;
  const lang = language.value;

  useEffect(() => {
    document.title = `${title} · ${t("name")}`;
  }, [title]);
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
    document.documentElement.lang = lang;
  }, [theme, lang]);

  return (
    <>
      <Header pages={pages} current={page?.section ?? page?.path} settings={parts.settings} />
      {parts.notices}
      <main>
        {page ? (
          <Content key={visit.value} page={page} params={matchPath(page.path, pathname) ?? {}} query={searchParams} />
        ) : (
          <NotFound />
        )}
      </main>
      <Toasts />
    </>
  );
}
