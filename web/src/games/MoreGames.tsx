import { useRef, useState } from "preact/hooks";
import { ApiFailure, call, errorText, type OfferedGame, type StoredGame, useFetched } from "../api";
import { gameName, translate } from "../i18n";
import type { Variant } from "../types";
import { Button, Dialog, IconButton, LinkButton, Notice, Waiting } from "../ui";
import { gameOf } from ".";
import { addGame, loadGame } from "./loading";
import { t } from "./phrases";

interface Props {
  current: Variant;
  /** Listed too, with their numbers of records. */
  stored?: readonly StoredGame[];
  onChoose: (variant: Variant) => void;
  onClose: () => void;
}

async function failureText(error: unknown): Promise<string> {
  const detail = error instanceof ApiFailure ? error.error?.detail : undefined;
  if (!detail || !("definition" in detail)) return errorText(error);
  return (await import("../workshop/faults")).definitionErrorText(detail.definition);
}

/** The games from files: those that ship, the user's own, and the ways to get another. */
export function MoreGames({ current, stored = [], onChoose, onClose }: Props) {
  const chooser = useRef<HTMLInputElement>(null);
  const [changes, setChanges] = useState(0);
  const [state, setState] = useState<{ busy?: boolean; failure?: string }>({});
  /** They stay in view, so that a slip can be undone. */
  const [removed, setRemoved] = useState<readonly OfferedGame[]>([]);
  const { value: offered, error } = useFetched((signal) => call("GET /variants/more", { signal }), [changes]);
  const isListed = (variant: Variant) => offered?.some((game) => game.variant === variant);

  const attempt = async (work: Promise<unknown>) => {
    setState({ busy: true });
    const failure = await work.then(() => undefined, failureText);
    setState({ failure });
    setChanges((count) => count + 1);
  };
  const choose = async (variant: Variant) => {
    await loadGame(variant);
    onClose();
    onChoose(variant);
  };
  const open = async (file: File) => choose(await addGame(await call("POST /workshop/text", { body: file }), true));
  const keep = async (variant: Variant) => {
    await loadGame(variant);
    await addGame(gameOf(variant).file?.text ?? "", true);
  };
  const forget = async (game: OfferedGame) => {
    await call("DELETE /variants/{id}", { params: { id: game.variant } });
    setRemoved((games) => [...games.filter(({ variant }) => variant !== game.variant), game]);
  };

  const button = ({ variant, title }: Pick<OfferedGame, "variant" | "title">, count?: number) => (
    <Button key={variant} aria-current={variant === current} onClick={() => attempt(choose(variant))}>
      <bdi>{translate(title)}</bdi>
      {count && <span class="muted numeric">{count}</span>}
    </Button>
  );
  const own = offered?.filter((game) => game.own) ?? [];
  const unkept = new Map(removed.map(({ variant, title }) => [variant, translate(title)]));
  if (gameOf(current).file) unkept.set(current, gameName(current));
  const keepable = offered ? [...unkept].filter(([variant]) => !isListed(variant)) : [];
  const failure = state.failure ?? (error === undefined ? undefined : errorText(error));
  const actions = (
    <>
      <Button icon="file" onClick={() => chooser.current?.click()}>
        {t("openFile")}
      </Button>
      <LinkButton icon="edit" href="/workshop">
        {t("invent")}
      </LinkButton>
    </>
  );
  return (
    <Dialog title={t("more")} {...{ onClose, actions }}>
      {(state.busy || !(offered || failure)) && <Waiting />}
      {failure && <Notice tone="error">{failure}</Notice>}
      <div class="games-list">{offered?.filter((game) => !game.own).map((game) => button(game))}</div>
      {own.length + keepable.length > 0 && (
        <>
          <h3>{t("own")}</h3>
          <div class="games-list">
            {own.map((game) => (
              <div key={game.variant} class="games-own">
                {button(game)}
                <IconButton
                  icon="trash"
                  size="small"
                  label={t("forget", { game: translate(game.title) })}
                  onClick={() => attempt(forget(game))}
                />
              </div>
            ))}
            {keepable.map(([variant, game]) => (
              <Button key={variant} kind="quiet" icon="plus" onClick={() => attempt(keep(variant))}>
                <bdi>{t("keep", { game })}</bdi>
              </Button>
            ))}
          </div>
        </>
      )}
      {stored.length > 0 && (
        <>
          <h3>{t("stored")}</h3>
          <div class="games-list">{stored.map((game) => button(game, game.games))}</div>
        </>
      )}
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) void attempt(open(file));
          currentTarget.value = "";
        }}
      />
    </Dialog>
  );
}
