import { useEffect } from "preact/hooks";
import { Button, toast } from "../ui";
import { UpdateButton } from "./Notices";
import { install, offlineCopy, successor } from "./offline";
import { askToPersist, checkPersistence, isPersisted } from "./persistence";
import { t } from "./phrases";
import { standing } from "./state";

/** How safe the games are in this browser, and whether the site works without a network. */
export function BrowserSettings() {
  const now = standing.value;
  const safety = now.type === "ready" && !now.keeps ? "memory" : isPersisted.value ? "persisted" : "evictable";
  useEffect(() => void checkPersistence(), []);
  return (
    <section class="stack">
      <h3>{t("thisBrowser")}</h3>
      <p class="muted small">{t(safety)}</p>
      <p class="muted small">
        {t(`offline-${offlineCopy.value}`)} {successor.value && t("update")}
      </p>
      <div class="row">
        {safety === "evictable" && (
          <Button size="small" icon="save" onClick={async () => (await askToPersist()) || toast(t("notPromised"))}>
            {t("askToKeep")}
          </Button>
        )}
        {install.value && (
          <Button size="small" icon="phone" onClick={install.value}>
            {t("install")}
          </Button>
        )}
        {successor.value && <UpdateButton worker={successor.value} />}
        <a class="small" href="licences.txt" target="_blank" rel="noopener">
          {t("licences")}
        </a>
      </div>
    </section>
  );
}
