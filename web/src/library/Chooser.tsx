import { useRef } from "preact/hooks";
import { Button, Icon } from "../ui";
import { t } from "./phrases";

export function Chooser({ onFiles }: { onFiles: (files: File[]) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const choose = (folder: boolean) => {
    if (!input.current) return;
    input.current.webkitdirectory = folder;
    input.current.click();
  };
  return (
    <div class="library-drop">
      <Icon name="upload" />
      <p>{t("importHelp")}</p>
      <div class="row">
        <Button kind="primary" autofocus onClick={() => choose(false)}>
          {t("chooseFiles")}
        </Button>
        <Button onClick={() => choose(true)}>{t("chooseFolder")}</Button>
      </div>
      <input
        ref={input}
        type="file"
        multiple
        hidden
        onChange={(event) => onFiles([...(event.currentTarget.files ?? [])])}
      />
    </div>
  );
}
