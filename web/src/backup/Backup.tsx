import { signal } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { ApiFailure, call, download, errorText, type RestoreCounts, showError } from "../api";
import { unanswered } from "../api/failure";
import { visit } from "../shell/router";
import { Button, Notice, Progress, Spinner, toast } from "../ui";
import { belongings, takeBelongings } from "./belongings";
import { t } from "./phrases";

type Counts = RestoreCounts & { drafts?: number };

type Job =
  | { type: "writing" }
  | { type: "restoring"; read: number; counts?: Counts }
  | { type: "restored"; counts: Counts }
  | { type: "failed"; error: unknown; counts?: Counts };

/** It goes on when the dialog is closed. */
const job = signal<Job | undefined>(undefined);
let isOnShow = false;

async function backUp() {
  job.value = { type: "writing" };
  await belongings().then((page) => download("POST /backup", { body: { page } }), showError);
  job.value = undefined;
}

async function restore(file: File) {
  let counts: Counts | undefined;
  job.value = { type: "restoring", read: 0 };
  try {
    for await (const progress of await call("POST /restore", { body: file })) {
      counts = progress.counts;
      if (progress.error) throw new ApiFailure(progress.error);
      job.value = { type: "restoring", read: progress.read, counts };
      if (!progress.done) continue;
      job.value = { type: "restored", counts: { ...counts, drafts: await takeBelongings(progress.page) } };
      if (!isOnShow) toast(t("restored"), "success");
      // The page behind may list games.
      else visit.value += 1;
      return;
    }
    throw unanswered("the restoring was cut short");
  } catch (error) {
    job.value = { type: "failed", error, counts };
    if (!isOnShow) showError(error);
  }
}

const KINDS = ["played", "library", "problems", "solved", "drafts", "known", "damaged"] as const;

function CountList({ counts }: { counts: Counts }) {
  const kinds = KINDS.filter((kind) => counts[kind]);
  return <p class="small numeric">{kinds.map((kind) => t(kind, { count: counts[kind] ?? 0 })).join(" · ")}</p>;
}

/** One file with all that the user has, for either host. */
export function Backup() {
  const input = useRef<HTMLInputElement>(null);
  const report = useRef<HTMLDivElement>(null);
  const now = job.value;
  const isBusy = now?.type === "writing" || now?.type === "restoring";
  useEffect(() => {
    isOnShow = true;
    return () => {
      isOnShow = false;
      if (job.value?.type === "restored" || job.value?.type === "failed") job.value = undefined;
    };
  }, []);
  useEffect(() => void report.current?.scrollIntoView({ block: "nearest" }), [now?.type]);
  return (
    <section class="stack">
      <h3>{t("backup")}</h3>
      <p class="muted small">{t("about")}</p>
      <div class="row">
        <Button icon="download" disabled={isBusy} onClick={backUp}>
          {t("backUp")}
        </Button>
        <Button icon="upload" disabled={isBusy} onClick={() => input.current?.click()}>
          {t("restore")}
        </Button>
        {now?.type === "writing" && <Spinner />}
        <input
          ref={input}
          type="file"
          hidden
          onChange={({ currentTarget }) => {
            const [file] = currentTarget.files ?? [];
            currentTarget.value = "";
            if (file) void restore(file);
          }}
        />
      </div>
      {now && now.type !== "writing" && (
        <div ref={report} class="stack">
          {now.type === "restoring" && <Progress value={now.read} label={t("restore")} />}
          {now.type === "restored" && <Notice tone="success">{t("restored")}</Notice>}
          {now.type === "failed" && <Notice tone="error">{errorText(now.error)}</Notice>}
          {now.counts && <CountList counts={now.counts} />}
        </div>
      )}
    </section>
  );
}
