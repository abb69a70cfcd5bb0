import { useState } from "preact/hooks";
import { call, type ListedProblem, useFetched } from "../api";
import { t as learning } from "../learn/phrases";
import { navigate, type PageProps } from "../shell";
import { Button, IconButton, LinkButton, TextField } from "../ui";
import { problemAddress, sheetsAddress } from "./addresses";
import { Confirm } from "./Confirm";
import { HandOutDialog } from "./HandOutDialog";
import { Heading, Loading } from "./Heading";
import { SetProgress } from "./OwnSets";
import { t } from "./phrases";
import { useMinute } from "./useMinute";

function stateOf({ solved, dueIn }: ListedProblem) {
  if (dueIn === 0) return { state: "due", text: t("due") };
  if (solved) return { state: "solved", text: learning("done") };
  return dueIn === null ? {} : { state: "missed", text: t("missedBefore") };
}

function Row({ problem, number }: { problem: ListedProblem; number: number }) {
  const { state, text } = stateOf(problem);
  return (
    <li>
      <a href={problemAddress(problem.id)} data-state={state}>
        <span class="numeric">{number}</span>
        <bdi>{problem.title || learning("puzzle", { number })}</bdi>
        <small class="muted">{text}</small>
      </a>
    </li>
  );
}

function RenameDialog({ id, name, onClose }: { id: number; name: string; onClose: () => void }) {
  const [value, onChange] = useState(name);
  const act = () => call("PUT /practice/sets/{id}", { params: { id }, body: { name: value } });
  return (
    <Confirm title={t("rename")} kind="primary" {...{ act, onClose }}>
      <TextField label={t("name")} maxLength={200} {...{ value, onChange }} />
    </Confirm>
  );
}

export function SetPage({ params: { id = "" } }: PageProps) {
  const [dialog, setDialog] = useState<"share" | "rename" | "delete">();
  const load = (signal: AbortSignal) => call("GET /practice/sets/{id}", { params: { id }, signal });
  const { value: set, error } = useFetched(load, [useMinute(), dialog === "rename"]);
  const first = set?.problems.find(({ solved, dueIn }) => !solved || dueIn === 0) ?? set?.problems[0];
  if (!set) return <Loading error={error} />;

  const { problems, name } = set;
  const onClose = () => setDialog(undefined);
  const remove = async () => {
    await call("DELETE /practice/sets/{id}", { params: { id } });
    navigate("/learn", { replace: true });
  };
  return (
    <div class="page practice-set">
      <header class="stack">
        <Heading back="/learn" title={name}>
          <IconButton icon="edit" label={t("rename")} onClick={() => setDialog("rename")} />
          <IconButton icon="trash" label={t("deleteSet")} onClick={() => setDialog("delete")} />
        </Heading>
        <div class="learn-caption">
          <SetProgress set={set} />
        </div>
        <div class="row">
          {first && (
            <LinkButton kind="primary" icon="play" href={problemAddress(first.id)}>
              {t(set.solved > 0 && set.solved < set.total ? "goOn" : "start")}
            </LinkButton>
          )}
          <LinkButton icon="file" href={sheetsAddress(set.id)}>
            {t("print")}
          </LinkButton>
          <Button icon="share" onClick={() => setDialog("share")}>
            {t("share")}
          </Button>
        </div>
      </header>
      <ol class="card practice-list">
        {problems.map((problem, index) => (
          <Row key={problem.id} problem={problem} number={index + 1} />
        ))}
      </ol>
      {dialog === "share" && <HandOutDialog {...{ set, onClose }} />}
      {dialog === "rename" && <RenameDialog {...{ name, onClose }} id={set.id} />}
      {dialog === "delete" && (
        <Confirm title={t("deleteSet")} kind="danger" act={remove} onClose={onClose}>
          {t("deleteNote", { name: name || t("untitled") })}
        </Confirm>
      )}
    </div>
  );
}
