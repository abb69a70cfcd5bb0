import { useRef, useState } from "preact/hooks";
import { errorText } from "../../api";
import { allVariants } from "../../games";
import { MoreGamesButton } from "../../games/GameChoice";
import { gameName } from "../../i18n";
import { navigate } from "../../shell";
import { Button, Dialog, LinkButton, TextField } from "../../ui";
import { newBoardLink } from "../links";
import { t as page } from "../phrases";
import type { Origin } from "../study";
import { openFile, openText } from "./opening";
import { t } from "./phrases";

export function OpenDialog({ origin, onClose }: { origin: Origin; onClose: () => void }) {
  const chooser = useRef<HTMLInputElement>(null);
  const [text, setText] = useState("");
  const [state, setState] = useState<{ busy?: boolean; error?: unknown }>({});
  const follow = (opening: Promise<boolean>) => {
    setState({ busy: true });
    opening.then((opened) => opened || setState({})).catch((error: unknown) => setState({ error }));
  };
  const actions = (
    <>
      <Button icon="file" disabled={state.busy} onClick={() => chooser.current?.click()}>
        {t("chooseFile")}
      </Button>
      <Button kind="primary" disabled={state.busy || !text.trim()} onClick={() => follow(openText(text, origin))}>
        {t(state.busy ? "reading" : "open")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("open")} {...{ onClose, actions }}>
      <fieldset class="field">
        <legend class="field-label">{page("newBoard")}</legend>
        <div class="analysis-choices">
          {allVariants().map((variant) => (
            <LinkButton key={variant} icon="plus" href={newBoardLink(variant)}>
              {gameName(variant)}
            </LinkButton>
          ))}
          <MoreGamesButton value={origin.variant} onChange={(variant) => navigate(newBoardLink(variant))} />
        </div>
      </fieldset>
      <TextField
        label={t("recordText")}
        hint={t("formats")}
        error={state.error ? errorText(state.error) : undefined}
        rows={7}
        monospace
        value={text}
        onChange={setText}
      />
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) follow(openFile(file, origin));
          currentTarget.value = "";
        }}
      />
    </Dialog>
  );
}
