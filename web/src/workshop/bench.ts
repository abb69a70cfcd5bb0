import { batch, computed, signal } from "@preact/signals";
import { ApiFailure, call, type Design, type KeyValue, type WorkshopEdit, type WorkshopView } from "../api";
import { change, draft, replace, step } from "./draft";

const RETRY_MS = 2000;
const EDITS_A_REQUEST = 20;

/** Has the app make the user's edits to the draft, in order, and keeps its view of the draft fresh. */
export class Bench {
  readonly view = signal<WorkshopView | undefined>(undefined);
  /** The last that could be made out. */
  readonly design = signal<Design | undefined>(undefined);
  readonly failure = signal<unknown>(undefined);
  readonly piece = signal("");
  readonly zone = signal("");
  /** Those on their way included. */
  readonly #edits = signal<WorkshopEdit[]>([]);
  readonly isBehind = computed(() => this.#edits.value.length > 0 || this.view.value?.text !== draft.value?.text);
  #work?: Promise<void>;
  #isOpen = false;

  /** Gives the function that closes it. */
  open() {
    this.#isOpen = true;
    const unsubscribe = draft.subscribe(() => queueMicrotask(() => this.settled()));
    return () => {
      this.#isOpen = false;
      unsubscribe();
    };
  }

  edit = (edit: WorkshopEdit) => {
    this.#edits.value = [...this.#edits.value, edit];
    this.settled();
  };

  set(key: string, value: KeyValue) {
    this.edit({ type: "set", key, value });
  }

  /** What the user has just chosen, until the app confirms it. */
  valueOf(key: string, confirmed: KeyValue): KeyValue {
    const chosen = this.#edits.value.flatMap((edit) => (edit.type === "set" && edit.key === key ? [edit.value] : []));
    return chosen.at(-1) ?? confirmed;
  }

  async step(direction: "past" | "undone") {
    if (this.#edits.value.length > 0) await this.settled();
    step(direction);
  }

  async replace(text: string) {
    await this.settled();
    replace(text, this.design.value?.title ?? "");
  }

  /** Waits until the app has answered for all that was done, and gives its view if it could. */
  async settled(): Promise<WorkshopView | undefined> {
    this.#work ??= this.#catchUp().finally(() => {
      this.#work = undefined;
    });
    await this.#work;
    return this.isBehind.value ? undefined : this.view.value;
  }

  async #catchUp() {
    while (draft.value && this.isBehind.value) {
      const { text } = draft.value;
      const edits = this.#edits.value.slice(0, EDITS_A_REQUEST);
      try {
        const view = await call("POST /workshop", { body: { text, edits } });
        // If the text has changed meanwhile, the edits are made again on the new one.
        if (draft.value?.text === text) batch(() => this.#accept(view, edits));
      } catch (error) {
        this.failure.value = error;
        const mayPass = error instanceof ApiFailure && ["offline", "busy"].includes(error.code);
        if (!mayPass || !this.#isOpen) {
          this.#edits.value = [];
          return;
        }
        await new Promise((resume) => setTimeout(resume, RETRY_MS));
      }
    }
  }

  #accept(view: WorkshopView, edits: WorkshopEdit[]) {
    const { design, created } = view;
    this.#edits.value = this.#edits.value.slice(edits.length);
    change(view.text);
    this.view.value = view;
    this.failure.value = undefined;
    if (design) this.design.value = design;
    if (!created) return;
    const chosen = design?.zones.some(({ name }) => name === created) ? this.zone : this.piece;
    chosen.value = created;
  }
}

export interface PanelProps {
  bench: Bench;
  design: Design;
}
