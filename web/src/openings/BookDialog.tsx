import { useEffect, useState } from "preact/hooks";
import { ApiFailure, call, download, errorText } from "../api";
import type { UseProps } from "../library/uses";
import { Button, Dialog, Notice, Progress, Select, toast, word } from "../ui";
import { t } from "./phrases";
import { makeBookTitle } from "./title";

const choices = (numbers: number[]) => numbers.map((value) => ({ value, label: String(value) }));
const DEPTHS = choices([5, 10, 15, 20, 30]);
const MIN_GAMES = choices([1, 2, 3, 5, 10, 20]);
/** In a larger search, most moves that were played only once are noise. */
const MANY_GAMES = 1000;

/** Makes a book from the games that a search has found, and downloads it. */
export function BookDialog({ query, total, onClose }: UseProps) {
  const [depth, setDepth] = useState(10);
  const [minGames, setMinGames] = useState(total > MANY_GAMES ? 2 : 1);
  const [read, setRead] = useState<number>();
  const [trouble, setTrouble] = useState<string>();
  const [request] = useState(() => new AbortController());
  useEffect(() => () => request.abort(), []);

  async function make() {
    const { signal } = request;
    const shaped = { ...query, plies: 2 * depth, minGames };
    for await (const { error, done, id, moves, read } of await call("POST /openings/made", { query: shaped, signal })) {
      if (error) throw new ApiFailure(error);
      setRead(read);
      if (!done) continue;
      if (id === null) return setTrouble(t("nothingMade"));
      if (!(await download("POST /openings/made/{id}/file", { params: { id }, signal }))) return;
      toast(t("made", { count: moves }));
      return onClose();
    }
    throw new ApiFailure({ code: "offline", message: "the book was cut short" });
  }

  const start = () => {
    setRead(0);
    setTrouble(undefined);
    const isTooLarge = (error: unknown) => error instanceof ApiFailure && error.code === "too-large";
    make()
      .catch((error) => setTrouble(isTooLarge(error) ? t("tooManyMoves") : errorText(error)))
      .finally(() => setRead(undefined));
  };
  const busy = read !== undefined;
  return (
    <Dialog
      title={makeBookTitle()}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{word("cancel")}</Button>
          <Button kind="primary" icon="download" disabled={busy} onClick={start}>
            {t("make")}
          </Button>
        </>
      }
    >
      <div class="stack">
        <p>{t("about", { count: total })}</p>
        <Select label={t("depth")} options={DEPTHS} value={depth} onChange={setDepth} disabled={busy} />
        <Select label={t("minGames")} options={MIN_GAMES} value={minGames} onChange={setMinGames} disabled={busy} />
        {busy && <Progress value={read} label={makeBookTitle()} />}
        {trouble && <Notice tone="error">{trouble}</Notice>}
      </div>
    </Dialog>
  );
}
