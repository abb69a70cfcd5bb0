import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { address } from "../shell";
import { Banner, Button, IconButton, toast, useLasting, word } from "../ui";
import { goAlone, join } from "./election";
import { successor, update } from "./offline";
import { t } from "./phrases";
import { isEngineMissing, isStuck, standing } from "./state";

/** A tab that has just closed keeps the files for a moment. */
const HANDOVER_MS = 3000;

const dismissed = signal<readonly string[]>([]);

function Dismissable({ name, children }: { name: "memory" | "update"; children?: ComponentChildren }) {
  if (dismissed.value.includes(name)) return null;
  const dismiss = () => {
    dismissed.value = [...dismissed.value, name];
  };
  return (
    <Banner tone={name === "memory" ? "warning" : "info"} text={t(name)}>
      {children}
      <IconButton icon="close" size="small" label={word("close")} onClick={dismiss} />
    </Banner>
  );
}

export function UpdateButton({ worker }: { worker: ServiceWorker }) {
  return (
    <Button size="small" icon="refresh" onClick={async () => (await update(worker)) || toast(t("closeOtherTabs"))}>
      {t("updateNow")}
    </Button>
  );
}

function WithoutSaving() {
  return (
    <Button size="small" onClick={goAlone}>
      {t("goAlone")}
    </Button>
  );
}

/** The one thing about this browser that the user most needs to know, if there is any. */
export function Notices() {
  const now = standing.value;
  const isHeld = useLasting(now.type === "held", HANDOVER_MS);
  if (now.type === "failed") {
    const isStore = now.cause === "store" || now.cause === "disk-full";
    return (
      <Banner tone="error" text={t(`failed-${now.cause}`)} detail={now.cause === "disk-full" ? undefined : now.why}>
        {/* A file that could not be loaded may be of a version that is gone. */}
        <Button size="small" onClick={now.cause === "load" ? () => location.reload() : join}>
          {t("tryAgain")}
        </Button>
        {isStore && <WithoutSaving />}
      </Banner>
    );
  }
  if (isStuck.value) {
    return (
      <Banner tone="warning" text={t("stuck")}>
        <Button size="small" onClick={join}>
          {t("restart")}
        </Button>
      </Banner>
    );
  }
  if (isHeld || now.type === "silent" || now.type === "other-version") {
    return (
      <Banner tone="warning" text={t(now.type === "other-version" ? now.type : "silent")}>
        <WithoutSaving />
      </Banner>
    );
  }
  if (isEngineMissing.value) return <Banner tone="warning" text={t("noEngine")} />;
  if (now.type === "ready" && !now.keeps) return <Dismissable name="memory" />;
  const worker = successor.value;
  // Only where no game is under way.
  if (!worker || address.value.pathname !== "/") return null;
  return (
    <Dismissable name="update">
      <UpdateButton worker={worker} />
    </Dismissable>
  );
}
