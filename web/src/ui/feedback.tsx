import type { ComponentChildren } from "preact";
import { inkedSide } from "../games";
import type { Side, Variant } from "../types";
import { Icon, type IconName } from "./Icon";
import { t } from "./phrases";
import "./feedback.css";

export type Tone = "info" | "success" | "warning" | "error";

export const TONE_ICONS: Record<Tone, IconName> = {
  info: "info",
  success: "check",
  warning: "warning",
  error: "warning",
};

/** A message that stays in the page. */
export function Notice({ tone = "info", children }: { tone?: Tone; children: ComponentChildren }) {
  return (
    <div class="notice" data-tone={tone} role={tone === "error" ? "alert" : "status"}>
      <Icon name={TONE_ICONS[tone]} />
      <div>{children}</div>
    </div>
  );
}

export function Badge({ tone, children }: { tone?: Tone; children: ComponentChildren }) {
  return (
    <span class="badge" data-tone={tone}>
      {children}
    </span>
  );
}

/** What stands where there is nothing to show yet. */
export function EmptyState(props: { icon: IconName; title: string; children?: ComponentChildren }) {
  return (
    <div class="empty-state">
      <Icon name={props.icon} />
      <h2>{props.title}</h2>
      {props.children}
    </div>
  );
}

/** A bar filled to `value`, from 0 to 1. */
export function Progress({ value, label }: { value: number; label: string }) {
  return <progress class="progress" value={value} aria-label={label} />;
}

export function Spinner({ label = t("loading") }: { label?: string }) {
  return <span class="spinner" role="img" aria-label={label} />;
}

/** A small disc in a side's colour, to stand beside a name. */
export function SideDot({ side, variant }: { side: Side; variant?: Variant }) {
  return <span class="side-dot" data-side={side} data-inked={variant && inkedSide(variant)} />;
}
