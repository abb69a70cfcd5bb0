import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { TONE_ICONS, type Tone } from "./feedback";
import { Icon } from "./Icon";

interface BannerProps {
  tone: Tone;
  text: string;
  /** A cause in the system's own words. */
  detail?: string;
  /** Buttons. */
  children?: ComponentChildren;
}

/** A line under the header, about the whole app. Boards make room for it, by `--banner-height`. */
export function Banner({ tone, text, detail, children }: BannerProps) {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { style } = document.documentElement;
    const measure = () => style.setProperty("--banner-height", `${element.current?.offsetHeight ?? 0}px`);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    if (element.current) observer.observe(element.current);
    return () => {
      observer.disconnect();
      style.removeProperty("--banner-height");
    };
  }, []);
  return (
    <div ref={element} class="banner" data-tone={tone} role={tone === "error" ? "alert" : "status"}>
      <Icon name={TONE_ICONS[tone]} />
      <p>
        {text} {detail && <span class="muted">({detail})</span>}
      </p>
      {children && <div class="row">{children}</div>}
    </div>
  );
}
