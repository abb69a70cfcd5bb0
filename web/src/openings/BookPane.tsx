import { Fragment } from "preact";
import { useRef } from "preact/hooks";
import { useFetched } from "../api";
import { language, moveText } from "../i18n";
import type { Variant } from "../types";
import { Button, IconButton, Notice, Spinner } from "../ui";
import { hasOpenings } from "./names";
import { bookErrorText, chooseBook, type OpenBook, openBook } from "./openBook";
import { t } from "./phrases";
import "./book.css";

interface BookProps {
  variant: Variant;
  rules: string;
  fen: string;
  onMove: (move: string) => void;
}

function Moves({ book, variant, rules, fen, onMove }: BookProps & { book: OpenBook }) {
  const load = async (signal: AbortSignal) => ({ fen, rows: await book.moves({ variant, rules, fen }, signal) });
  const { value, error } = useFetched(load, [book, variant, rules, fen]);
  if (error !== undefined) return <Notice tone="error">{bookErrorText(error)}</Notice>;
  if (!value) return <Spinner />;
  if (value.rows.length === 0) return <p class="muted small">{t("outOfBook")}</p>;
  const stale = value.fen !== fen;
  const number = (count: number) => count.toLocaleString(language.value);
  return (
    <table class="numeric" aria-label={book.file.name} aria-busy={stale}>
      <thead>
        <tr>
          <th>{t("move")}</th>
          <th>{t("score")}</th>
          <th>{t("results")}</th>
        </tr>
      </thead>
      <tbody>
        {value.rows.map(({ move, text, score, wins, draws, losses, memo }, rank) => (
          // Keyed by rank, so that the focus stays in the table when a move is played by keyboard.
          <Fragment key={rank}>
            <tr>
              <th scope="row">
                <Button kind="quiet" size="small" onClick={() => stale || onMove(move)}>
                  {moveText(text, variant)}
                </Button>
              </th>
              <td>{number(score)}</td>
              <td>{[wins, draws, losses].map(number).join(" / ")}</td>
            </tr>
            {memo && (
              <tr>
                <td colSpan={3} class="openings-memo muted small">
                  {memo}
                </td>
              </tr>
            )}
          </Fragment>
        ))}
      </tbody>
    </table>
  );
}

/** What the user's own book plays in a position, while one is open. */
export function BookPane(props: BookProps) {
  const book = openBook.value;
  if (!book || !hasOpenings(props.variant)) return null;
  return (
    // A book that has just been chosen comes into view, without the last one's moves.
    <section class="openings-book" key={book.key} ref={reveal}>
      <header>
        <h3>{book.file.name}</h3>
        <IconButton icon="close" label={t("closeBook")} onClick={() => chooseBook(undefined)} />
      </header>
      <Moves {...props} book={book} />
    </section>
  );
}

/** Not `scrollIntoView`, which would also scroll the board off a phone's screen. */
function reveal(section: HTMLElement | null) {
  section?.parentElement?.scrollTo({ top: 0 });
}

export function OpenBookButton({ variant }: { variant: Variant }) {
  const input = useRef<HTMLInputElement>(null);
  if (!hasOpenings(variant)) return null;
  return (
    <p class="openings-offer">
      <Button kind="quiet" size="small" icon="book" onClick={() => input.current?.click()}>
        {t("openBook")}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          currentTarget.value = "";
          if (file) chooseBook(file);
        }}
      />
    </p>
  );
}
