import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, EmptyState, Spinner, useLasting } from "../ui";
import { t } from "./phrases";
import type { PageProps } from "./router";

/** A page whose code the site fetches at the first visit to it, so that the first board comes sooner. */
export function lazily(load: () => Promise<ComponentType<PageProps>>): ComponentType<PageProps> {
  let Loaded: ComponentType<PageProps> | undefined;
  return function Lazy(props) {
    const [outcome, setOutcome] = useState<"loaded" | "failed">();
    const isSlow = useLasting(!Loaded);
    useEffect(() => {
      if (Loaded) return;
      const keep = (component: ComponentType<PageProps>) => {
        Loaded = component;
        setOutcome("loaded");
      };
      load().then(keep, () => setOutcome("failed"));
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (outcome !== "failed") return <div class="empty-state">{isSlow && <Spinner />}</div>;
    // A browser remembers a failed import until the page is loaded again.
    return (
      <EmptyState icon="warning" title={t("notLoaded")}>
        <Button onClick={() => location.reload()}>{t("reload")}</Button>
      </EmptyState>
    );
  };
}
