import type { ComponentProps } from "preact";
import { Icon, type IconName } from "./Icon";
import "./button.css";

interface Look {
  kind?: "primary" | "plain" | "quiet" | "danger";
  size?: "small" | "normal" | "large";
  icon?: IconName;
  class?: string;
}

type ButtonAttributes = Omit<ComponentProps<"button">, keyof Look | "role">;

/** Joins the class names that are not false. */
export function classes(...names: (string | false | null | undefined)[]): string {
  return names.filter(Boolean).join(" ");
}

export function Button({ kind = "plain", size, icon, class: extra, children, ...rest }: Look & ButtonAttributes) {
  return (
    <button type="button" class={classes("button", extra)} data-kind={kind} data-size={size} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </button>
  );
}

type LinkAttributes = Pick<ComponentProps<"a">, "children" | "download" | "onClick"> & { href: string };

/** A link that looks like a button. */
export function LinkButton({ kind = "plain", size, icon, class: extra, children, ...rest }: Look & LinkAttributes) {
  return (
    <a class={classes("button", extra)} data-kind={kind} data-size={size} {...rest}>
      {icon && <Icon name={icon} />}
      {children}
    </a>
  );
}

/** A button that shows only an icon; `label` is its tooltip and its name for screen readers. */
export function IconButton({
  label,
  class: extra,
  ...rest
}: Look & ButtonAttributes & { icon: IconName; label: string }) {
  return <Button kind="quiet" class={classes("icon-button", extra)} aria-label={label} title={label} {...rest} />;
}
