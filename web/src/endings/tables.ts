import { computed, effect, signal } from "@preact/signals";
import type { Study } from "../analysis/study";
import { type Connection, connect } from "../api";
import type { AnalysisRequest } from "../api/generated/analysis";
import type { EndingWish, TablesView } from "../api/generated/endings";

/** An answer; or with no `error`, a lost connection. */
export type Heard = TablesView | { state: "trouble"; error?: unknown };

/** What the endgame tables say of a study's current position, and the making of a large one. */
export class Tables {
  /** Whether the position has few enough pieces. It keeps its value until the next position is known. */
  readonly apply = signal(false);
  /** It goes on while the user moves about the board. */
  readonly making = signal<Heard | undefined>(undefined);
  private readonly heard = signal<{ key: string; news: Heard } | undefined>(undefined);
  private readonly made = signal(0);
  private endMaking = () => {};

  readonly current = computed(() =>
    this.heard.value?.key === this.study.key.value ? this.heard.value.news : undefined,
  );

  constructor(private readonly study: Study) {}

  /** Keeps `current` up to date. Returns the way to end that, and any making. */
  run(): () => void {
    const stopLooking = effect(() => {
      const [key] = [this.study.key.value, this.made.value];
      if (!this.apply.value) return;
      return this.ask("look", (news) => {
        this.heard.value = { key, news };
      });
    });
    return () => {
      stopLooking();
      this.stop();
    };
  }

  make = () => {
    this.endMaking();
    this.making.value = { state: "making", share: 0 };
    this.endMaking = this.ask("make", (news) => {
      if (news.state === "known") this.stop();
      else this.making.value = news;
    });
  };

  stop = () => {
    this.endMaking();
    this.making.value = undefined;
    this.made.value = this.made.peek() + 1;
  };

  private ask(ending: EndingWish, hear: (news: Heard) => void): () => void {
    const request = { ...this.study.origin, id: 0, moves: this.study.moves.peek(), lines: 1, ending };
    const connection: Connection<AnalysisRequest> = connect("/analysis", {
      onOpen: () => connection.send(request),
      onClose: () => hear({ state: "trouble" }),
      onMessage: (answer) => {
        if (answer.type === "ending") hear(answer.ending);
        else if (answer.type === "error") hear({ state: "trouble", error: answer.error });
      },
    });
    return connection.close;
  }
}
