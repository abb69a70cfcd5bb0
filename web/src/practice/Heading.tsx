import type { ComponentChildren } from "preact";
import { errorText } from "../api";
import { t as learning } from "../learn/phrases";
import { EmptyState, Icon, LinkButton, Spinner, Waiting } from "../ui";
import { t } from "./phrases";
import "./practice.css";

interface Props {
  back: string;
  title: string;
  children?: ComponentChildren;
}

export function Heading({ back, title, children }: Props) {
  return (
    <div class="learn-heading practice-heading">
      <a href={back} aria-label={t("back")} title={t("back")}>
        <Icon name="back" />
      </a>
      <h1 title={title}>
        <bdi>{title || t("untitled")}</bdi>
      </h1>
      {children}
    </div>
  );
}

/** What stands in a page's place while it loads, or if it cannot. */
export function Loading({ error }: { error: unknown }) {
  if (error !== undefined) {
    return (
      <EmptyState icon="learn" title={errorText(error)}>
        <LinkButton href="/learn">{learning("learn")}</LinkButton>
      </EmptyState>
    );
  }
  return (
    <div class="empty-state">
      <Spinner />
      <Waiting />
    </div>
  );
}
