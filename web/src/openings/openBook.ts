import { signal } from "@preact/signals";
import { ApiFailure, call, errorText } from "../api";
import type { BookRow } from "../api/generated/openings";
import type { Variant } from "../types";
import { t } from "./phrases";

/** A file that the user has chosen. The app holds a copy in memory, and gets it again if it has let that go. */
export class OpenBook {
  private static count = 0;
  readonly key = OpenBook.count++;
  private id: Promise<number> | undefined;

  constructor(readonly file: File) {}

  private send(): Promise<number> {
    const sent = call("POST /openings/books", { body: this.file }).then(({ id }) => id);
    sent.catch((error) => this.id === sent && !refusalIn(error) && this.forget());
    return sent;
  }

  private forget() {
    this.id = undefined;
  }

  async moves(query: { variant: Variant; rules: string; fen: string }, signal: AbortSignal): Promise<BookRow[]> {
    const ask = async () => {
      this.id ??= this.send();
      return call("GET /openings/books/{id}", { params: { id: await this.id }, query, signal });
    };
    return ask().catch((error) => {
      if (!(error instanceof ApiFailure && error.code === "not-found")) throw error;
      this.forget();
      return ask();
    });
  }

  close() {
    // It only frees memory, so a failure harms nothing.
    this.id?.then((id) => call("DELETE /openings/books/{id}", { params: { id } })).catch(() => {});
  }
}

/** It lasts until the page is loaded again, so that several games can be held against one book. */
export const openBook = signal<OpenBook>();

export function chooseBook(file: File | undefined) {
  openBook.value?.close();
  openBook.value = file && new OpenBook(file);
}

function refusalIn(error: unknown) {
  const detail = error instanceof ApiFailure ? error.error?.detail : undefined;
  return detail && "book" in detail ? detail.book : undefined;
}

export function bookErrorText(error: unknown): string {
  const refusal = refusalIn(error);
  if (!refusal) return errorText(error);
  return "value" in refusal ? t(refusal.kind, { value: refusal.value }) : t(refusal.kind);
}
