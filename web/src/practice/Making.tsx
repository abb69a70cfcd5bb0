import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ApiFailure, errorText, type MakingProgress, problemText } from "../api";
import { unanswered } from "../api/failure";
import { LinkButton, Notice, Progress, Waiting } from "../ui";
import { setAddress } from "./addresses";
import { t } from "./phrases";

export type Work = (signal: AbortSignal) => Promise<AsyncIterable<MakingProgress>>;

interface Props {
  work: Work;
  /** Called if a set was made and there is nothing to tell. */
  onMade: (set: number, made: MakingProgress) => void;
  /** What to say besides, if no problem came of it. */
  children?: ComponentChildren;
}

/** Makes a set for as long as it is on the page, and says what was left out. */
export function Making({ work, onMade, children }: Props) {
  const [progress, setProgress] = useState<MakingProgress>();
  const [failure, setFailure] = useState<{ error: unknown }>();
  useEffect(() => {
    const request = new AbortController();
    const follow = async () => {
      const damage = [];
      for await (const next of await work(request.signal)) {
        if (next.error) throw new ApiFailure(next.error);
        damage.push(...next.damage);
        const { unsuited, repeated, damaged, newer } = next.counts;
        if (next.set && unsuited + repeated + damaged + newer === 0) return onMade(next.set, next);
        setProgress({ ...next, damage });
        if (next.done) return;
      }
      throw unanswered("making the set was cut short");
    };
    follow().catch((error: unknown) => request.signal.aborted || setFailure({ error }));
    return () => request.abort();
  }, []);

  if (failure) return <Notice tone="error">{errorText(failure.error)}</Notice>;
  if (!progress?.done) {
    return (
      <div class="stack">
        <Progress value={progress?.read ?? 0} label={t("making")} />
        <p class="muted">{t("making")}</p>
        {!progress && <Waiting />}
      </div>
    );
  }
  const { set, counts, damage } = progress;
  return (
    <div class="stack">
      <Notice tone={set ? "success" : "warning"}>{set ? t("added", { count: counts.problems }) : t("nothing")}</Notice>
      {(["unsuited", "repeated", "newer", "damaged"] as const).map(
        (kind) => counts[kind] > 0 && <p key={kind}>{t(kind, { count: counts[kind] })}</p>,
      )}
      {counts.unsuited > 0 && children}
      {damage.length > 0 && (
        <ul class="practice-damage small">
          {damage.map(({ file, message, problem }) => (
            <li key={file + message}>
              <strong>{file}</strong> {problemText(problem)}
            </li>
          ))}
        </ul>
      )}
      {set && (
        <LinkButton kind="primary" href={setAddress(set)}>
          {t("open")}
        </LinkButton>
      )}
    </div>
  );
}
