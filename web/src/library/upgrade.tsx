import { signal } from "@preact/signals";
import { ApiFailure, call, errorText, type UpgradeProgress } from "../api";
import { Notice, Progress } from "../ui";
import { t } from "./search-phrases";

const progress = signal<UpgradeProgress | undefined>(undefined);
let work: Promise<void> | undefined;

async function upgrade() {
  for await (const report of await call("POST /library/upgrade")) {
    progress.value = report;
    if (report.done) return;
  }
  throw new ApiFailure({ code: "offline", message: "the upgrade was cut short" });
}

/** Settles once a library from an earlier version is up to date. A search would do that work too, but unseen. */
export function upgraded(): Promise<void> {
  work ??= upgrade().catch(() => {
    // The search that follows says what is wrong, and the next one tries again.
    work = undefined;
    progress.value = undefined;
  });
  return work;
}

export function UpgradeNotice() {
  const { total = 0, left = 0, error } = progress.value ?? {};
  if (error) return <Notice tone="warning">{`${t("notUpgraded")} ${errorText(error)}`}</Notice>;
  if (left === 0) return null;
  const label = t("upgrading", { done: total - left, total });
  return (
    <div class="library-upgrade stack">
      <p class="numeric">{label}</p>
      <Progress value={1 - left / total} label={label} />
      <p class="muted small">{t("upgradeHelp")}</p>
    </div>
  );
}
