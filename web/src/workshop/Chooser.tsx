import { useRef, useState } from "preact/hooks";
import { call, errorText, useFetched } from "../api";
import { allGames } from "../games";
import { translate } from "../i18n";
import { pathOfLink } from "../shell";
import { Button, Notice, TextField } from "../ui";
import { shelf } from "./draft";
import { textAt, textOfFile, textOfGame } from "./opening";
import { t } from "./phrases";

/** What to start from: a game, a file, a link or an earlier draft. */
export function Chooser({ onChoose }: { onChoose: (text: string) => void }) {
  const { value: more = [] } = useFetched((signal) => call("GET /variants/more", { signal }), []);
  const [failure, setFailure] = useState<unknown>();
  const [link, setLink] = useState("");
  const picker = useRef<HTMLInputElement>(null);
  const choose = (text?: Promise<string>) => text?.then(onChoose, setFailure);
  const textOfLink = (link: string) => textAt(new URLSearchParams(pathOfLink(link)?.split("?")[1]));
  return (
    <div class="stack">
      <h3>{t("startFrom")}</h3>
      <div class="workshop-games">
        {[...allGames(), ...more].map(({ variant, title }) => (
          <Button key={variant} onClick={() => choose(textOfGame(variant))}>
            {translate(title)}
          </Button>
        ))}
      </div>
      {shelf.value.length > 0 && (
        <>
          <h3>{t("earlierDrafts")}</h3>
          <div class="workshop-games">
            {shelf.value.map(({ title, text }) => (
              <Button key={text} icon="edit" onClick={() => onChoose(text)}>
                {title || t("file")}
              </Button>
            ))}
          </div>
        </>
      )}
      <div class="workshop-open">
        <Button icon="folder" onClick={() => picker.current?.click()}>
          {t("openFile")}
        </Button>
        <TextField
          label={t("pasteLink")}
          hideLabel
          placeholder={t("pasteLink")}
          value={link}
          error={link.trim() && !/[?&](file|variant)=/.test(link) ? t("badLink") : undefined}
          onChange={(link) => {
            setLink(link);
            choose(textOfLink(link));
          }}
        />
      </div>
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) choose(textOfFile(file));
          currentTarget.value = "";
        }}
      />
      {failure !== undefined && <Notice tone="error">{errorText(failure)}</Notice>}
    </div>
  );
}
