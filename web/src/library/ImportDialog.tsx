import { useEffect, useState } from "preact/hooks";
import { errorText, problemText } from "../api";
import type { ImportProblem, ImportProgress } from "../api/generated/library";
import { language } from "../i18n";
import { Button, Dialog, Notice, Progress, word } from "../ui";
import { Chooser } from "./Chooser";
import { t } from "./phrases";
import { importFiles } from "./upload";

const NOTHING_YET: ImportProgress = {
  read: 0,
  counts: { added: 0, duplicates: 0, enriched: 0, damaged: 0, warned: 0 },
  problems: [],
  done: false,
  error: null,
};

function Problems(props: { title: string; listed: readonly ImportProblem[]; count: number; open?: boolean }) {
  const unlisted = props.count - props.listed.length;
  if (props.count === 0) return null;
  return (
    <details class="library-problems" open={props.open}>
      <summary>
        {props.title} ({props.count.toLocaleString(language.value)})
      </summary>
      <ul>
        {props.listed.map(({ file, message, problem }) => (
          <li key={file + message}>
            <strong>{file}</strong> {problemText(problem)}
          </li>
        ))}
        {unlisted > 0 && <li class="muted">{t("andMore", { count: unlisted })}</li>}
      </ul>
    </details>
  );
}

function Report({ progress: { counts, problems } }: { progress: ImportProgress }) {
  return (
    <>
      <dl class="library-counts">
        {(["added", "duplicates", "damaged"] as const).map((kind) => (
          <div key={kind} data-kind={kind} data-none={counts[kind] === 0}>
            <dt>{t(kind)}</dt>
            <dd class="numeric">{counts[kind].toLocaleString(language.value)}</dd>
          </div>
        ))}
      </dl>
      {counts.enriched > 0 && <p class="muted small">{t("enriched", { count: counts.enriched })}</p>}
      <Problems open title={t("leftOut")} listed={problems.filter(({ fatal }) => fatal)} count={counts.damaged} />
      <Problems title={t("warnings")} listed={problems.filter(({ fatal }) => !fatal)} count={counts.warned} />
    </>
  );
}

function Importing({ files, onClose }: { files: readonly File[]; onClose: () => void }) {
  const [progress, setProgress] = useState(NOTHING_YET);
  const [failure, setFailure] = useState<{ error: unknown }>();
  const [upload] = useState(() => new AbortController());
  useEffect(() => {
    const follow = async () => {
      for await (const next of importFiles(files, upload.signal)) {
        setProgress(({ problems }) => ({ ...next, problems: [...problems, ...next.problems] }));
      }
    };
    follow().catch((error: unknown) => setFailure({ error }));
    return () => upload.abort();
  }, [files, upload]);

  const running = !progress.done && !failure;
  const status = () => {
    if (running) return <Progress value={progress.read} label={t("importing")} />;
    if (!failure) return <Notice tone="success">{t("importDone")}</Notice>;
    if (upload.signal.aborted) return <Notice tone="warning">{t("importStopped")}</Notice>;
    return <Notice tone="error">{errorText(failure.error)}</Notice>;
  };
  return (
    <Dialog
      title={t(running ? "importing" : "importGames")}
      onClose={running ? () => upload.abort() : onClose}
      actions={
        <Button kind={running ? "plain" : "primary"} autofocus onClick={running ? () => upload.abort() : onClose}>
          {running ? t("stop") : word("close")}
        </Button>
      }
    >
      <div class="stack">
        <div aria-live="polite">{status()}</div>
        <Report progress={progress} />
      </div>
    </Dialog>
  );
}

interface ImportDialogProps {
  /** None until the user has chosen or dropped some. */
  files: readonly File[];
  onFiles: (files: File[]) => void;
  onClose: () => void;
}

export function ImportDialog({ files, onFiles, onClose }: ImportDialogProps) {
  if (files.length > 0) return <Importing {...{ files, onClose }} />;
  return (
    <Dialog title={t("importGames")} onClose={onClose}>
      <Chooser onFiles={onFiles} />
    </Dialog>
  );
}
