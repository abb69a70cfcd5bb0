import { signal } from "@preact/signals";
import { type ComponentType, options } from "preact";
import { host } from "#host";
import type { IconName } from "../ui";

export interface PageProps {
  /** The values of the path's `:name` segments. */
  params: Readonly<Record<string, string>>;
  query: URLSearchParams;
}

/** A feature lists its pages as `export const pages: Page[]` in `src/FEATURE/pages.ts`. */
export interface Page {
  /** Such as `/game/:id`. */
  path: string;
  component: ComponentType<PageProps>;
  /** For the browser's tab and, with `nav`, the navigation. */
  title: () => string;
  /** Gives the page an entry in the navigation; low orders come first. */
  nav?: { order: number; icon: IconName };
  /** The path of the entry to light up for a page that has none of its own. */
  section?: string;
  /** Opens the page to visitors from other devices. The server decides what they reach. */
  guests?: boolean;
}

const here = () => new URL(location.origin + (host.pathAt(new URL(location.href)) ?? "/"));

/** The path and the query on show. Pages read this, never `location`, whose shape differs between the hosts. */
export const address = signal(here());

/** Counts visits, so that each one starts its page afresh. */
export const visit = signal(0);

function arrive() {
  address.value = here();
  visit.value += 1;
}

/** Opens a page of the app. A plain `<a href>` does the same. */
export function navigate(to: string, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", host.hrefOf(to));
  arrive();
  scrollTo(0, 0);
}

/** Rewrites the address without restarting the page, so that a reload or a bookmark finds the same state. */
export function replaceAddress(to: string) {
  history.replaceState(history.state, "", host.hrefOf(to));
  address.value = here();
}

/** The parameters of `path` if it has the shape of `pattern`. */
export function matchPath(pattern: string, path: string): Record<string, string> | undefined {
  const wanted = pattern.split("/").filter(Boolean);
  const given = path.split("/").filter(Boolean);
  if (wanted.length !== given.length) return undefined;
  const params: Record<string, string> = {};
  for (const [index, segment] of wanted.entries()) {
    const value = given[index] ?? "";
    if (!segment.startsWith(":")) {
      if (segment !== value) return undefined;
      continue;
    }
    try {
      params[segment.slice(1)] = decodeURIComponent(value);
    } catch {
      return undefined;
    }
  }
  return params;
}

function followLink(event: MouseEvent) {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const modified = event.button !== 0 || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!link || modified || event.defaultPrevented || link.target || link.hasAttribute("download")) return;
  const path = link.href && host.pathAt(new URL(link.href));
  if (!path) return;
  event.preventDefault();
  navigate(path, { replace: link.href === location.href });
}

// Pages write `<a href="/library">`. It gets the host's own address, so that it can be copied or opened in a new tab.
const earlierHook = options.vnode;
options.vnode = (node) => {
  const props = node.props as { href?: string };
  if (node.type === "a" && props.href?.startsWith("/")) props.href = host.hrefOf(props.href);
  earlierHook?.(node);
};

addEventListener("popstate", arrive);
addEventListener("click", followLink);
