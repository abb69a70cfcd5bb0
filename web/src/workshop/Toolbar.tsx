import { useEffect, useState } from "preact/hooks";
import { host } from "#host";
import { saveFile, showError, useFetched } from "../api";
import { addGame } from "../games/loading";
import { navigate, publicLink, siteAddress } from "../shell";
import { visit } from "../shell/router";
import { Button, copyText, Dialog, IconButton, TextField, word } from "../ui";
import type { Bench } from "./bench";
import { draft } from "./draft";
import { linkTo } from "./opening";
import { t } from "./phrases";

export function Toolbar({ bench, onNew }: { bench: Bench; onNew: () => void }) {
  const [isSharing, setSharing] = useState(false);
  const isPlayable = bench.view.value?.fault === null;
  useUndoKeys(bench);
  const takeTo = async (address: (variant: string) => string) => {
    const from = visit.value;
    const view = await bench.settled();
    const game = view?.fault === null && (await addGame(view.text, true).catch(showError));
    // The user may have gone elsewhere meanwhile, if only by a second click.
    if (game && visit.value === from) navigate(address(game));
  };
  const download = async () => {
    if (!bench.failure.value) await bench.settled();
    saveFile(new File([draft.value?.text ?? ""], bench.design.value?.fileName ?? "game.toml"));
  };
  return (
    <div class="workshop-toolbar">
      <div class="row">
        <IconButton icon="folder" label={t("newGame")} onClick={onNew} />
        <IconButton
          icon="undo"
          label={t("undo")}
          disabled={!draft.value?.past.length}
          onClick={() => bench.step("past")}
        />
        <IconButton
          icon="undo"
          class="workshop-redo"
          label={t("redo")}
          disabled={!draft.value?.undone.length}
          onClick={() => bench.step("undone")}
        />
        <IconButton icon="download" label={t("download")} onClick={download} />
        <IconButton icon="share" label={t("share")} onClick={() => setSharing(true)} />
      </div>
      <div class="row">
        {host.native && (
          <Button icon="lab" disabled={!isPlayable} onClick={() => takeTo((game) => `/lab?variant=${game}`)}>
            <span class="workshop-spare">{t("toLab")}</span>
          </Button>
        )}
        <Button kind="primary" icon="play" disabled={!isPlayable} onClick={() => takeTo((game) => `/?variant=${game}`)}>
          {t("play")}
        </Button>
      </div>
      {isSharing && <ShareDialog bench={bench} onClose={() => setSharing(false)} />}
    </div>
  );
}

/** A field of text keeps the browser's own undoing. */
function useUndoKeys(bench: Bench) {
  useEffect(() => {
    const listener = (event: KeyboardEvent) => {
      const isInText = event.target instanceof Element && event.target.matches("textarea, input[type=text]");
      if (isInText || !(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
      event.preventDefault();
      bench.step(event.shiftKey ? "undone" : "past");
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

function ShareDialog({ bench, onClose }: { bench: Bench; onClose: () => void }) {
  const { text = "", fault } = bench.view.value ?? {};
  const { value: editing } = useFetched(() => linkTo(text), [text]);
  const { value: playing } = useFetched(
    async () => fault === null && publicLink(`/?variant=${await addGame(text, false)}`),
    [text],
  );
  return (
    <Dialog title={t("share")} onClose={onClose}>
      <div class="stack">
        <p class="muted">{t(siteAddress() ? "linkHolds" : "linkHoldsLocally")}</p>
        {editing && <Link label={t("linkToEdit")} link={editing} />}
        {playing && <Link label={t("linkToPlay")} link={playing} />}
      </div>
    </Dialog>
  );
}

function Link({ label, link }: { label: string; link: string }) {
  return (
    <div class="workshop-inline">
      <TextField label={label} value={link} readOnly monospace onChange={() => undefined} />
      <IconButton icon="copy" label={word("copy")} onClick={() => copyText(link)} />
    </div>
  );
}
