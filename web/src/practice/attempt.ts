import { batch, signal } from "@preact/signals";
import { type BoardView, call, type Posed, type Step, type Try, type Turn } from "../api";
import { playSound } from "../board";

/** How long the solver's move stands before the reply, and a move that fails before it is taken back. */
const REPLY_MS = 450;
const TAKE_BACK_MS = 1100;

const pause = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** What the board shows. */
interface Scene {
  /** The moves of both sides from the record's start. */
  line: readonly string[];
  board: BoardView;
  /** Empty unless it is the solver's turn. */
  legal: readonly string[];
  pass: string | null;
}

function after({ line }: Scene, { move, board }: Step): Scene {
  return { line: [...line, move], board, legal: [], pass: null };
}

/** One visit to a problem. Its first wrong move or hint is a miss, even if the solver then starts again or leaves. */
export class Attempt {
  readonly scene;
  /** What came of the last move. */
  readonly turn = signal<Turn | undefined>(undefined);
  /** What the app has yet to answer: a move, or a hint. */
  readonly asked = signal<{ move?: string } | undefined>(undefined);
  readonly refusal = signal<{ error: unknown } | undefined>(undefined);
  /** At first only its piece is shown. */
  readonly hint = signal<{ move: string; isWhole: boolean; isGuess: boolean } | undefined>(undefined);
  /** While the solver plays out a line that the engine cannot judge: the place where that began. */
  readonly lastSure = signal<Scene | undefined>(undefined);
  readonly hasGivenUp = signal(false);
  /** In seconds, once the problem is solved, if it comes back. */
  readonly dueIn = signal<number | null>(null);
  readonly unsaved = signal<{ error: unknown } | undefined>(undefined);
  private readonly start: Scene;
  private request = new AbortController();
  private readonly noted = new Set<Try>();
  private readonly outbox: Try[] = [];
  private saving = Promise.resolve();

  constructor(
    private readonly id: string,
    { lead, board, legal, pass }: Posed,
  ) {
    this.start = { line: lead ? [lead.move] : [], board, legal, pass };
    this.scene = signal(this.start);
  }

  get isSolved(): boolean {
    return this.turn.value?.judgement === "solved";
  }

  get isSolversTurn(): boolean {
    return this.scene.value.legal.length > 0 && !this.asked.value;
  }

  play = (move: string) =>
    this.ask({ move }, async (signal) => {
      const before = this.scene.value;
      const body = { line: before.line, move };
      const turn = await call("POST /practice/problems/{id}/move", { params: { id: this.id }, body, signal });
      const { judgement, played, reply, legal, pass } = turn;
      if (judgement === "wrong") this.note("missed");
      if (judgement === "solved") this.note(this.noted.has("missed") ? "finished" : "clean");
      if (judgement === "wrong" || judgement === "solved") playSound(judgement === "wrong" ? "error" : "success");
      const stands = judgement !== "wrong" && judgement !== "other-line";
      batch(() => {
        this.asked.value = undefined;
        this.turn.value = turn;
        this.scene.value = after(before, played);
        if (!stands) return;
        this.hint.value = undefined;
        this.lastSure.value = judgement === "unproved" ? (this.lastSure.value ?? before) : undefined;
      });
      const showLater = async (milliseconds: number, scene: Scene) => {
        await pause(milliseconds);
        signal.throwIfAborted();
        this.scene.value = scene;
      };
      if (reply) await showLater(REPLY_MS, { ...after(this.scene.value, reply), legal, pass });
      if (!stands) await showLater(TAKE_BACK_MS, before);
    });

  giveHint = () => {
    const known = this.hint.value;
    if (known) {
      batch(() => {
        this.turn.value = undefined;
        this.hint.value = { ...known, isWhole: true };
      });
      return;
    }
    void this.ask({}, async (signal) => {
      const body = { line: this.scene.value.line };
      const { steps, author } = await call("POST /practice/problems/{id}/solution", {
        params: { id: this.id },
        body,
        signal,
      });
      this.note("missed");
      batch(() => {
        this.asked.value = this.turn.value = undefined;
        this.hint.value = steps[0] && { move: steps[0].move, isWhole: false, isGuess: author === "guess" };
      });
    });
  };

  giveUp = () => {
    this.note("missed");
    this.hasGivenUp.value = true;
  };

  restart = () => this.goBackTo(this.start);

  takeBack = () => this.goBackTo(this.lastSure.value ?? this.start);

  private goBackTo(scene: Scene) {
    // To abandon a line is to own that it did not work.
    if (this.lastSure.value) this.note("missed");
    this.stop();
    batch(() => {
      this.scene.value = scene;
      this.lastSure.value = undefined;
      this.turn.value = this.asked.value = this.refusal.value = this.hint.value = undefined;
    });
  }

  stop = () => {
    this.request.abort();
    this.request = new AbortController();
  };

  /** Sends what has not been saved, in order. */
  save = () => {
    this.saving = this.saving.then(async () => {
      try {
        for (let [result] = this.outbox; result; [result] = this.outbox) {
          const answer = await call("POST /practice/problems/{id}/tries", {
            params: { id: this.id },
            body: { result },
          });
          this.outbox.shift();
          this.dueIn.value = answer.dueIn;
        }
        this.unsaved.value = undefined;
      } catch (error) {
        this.unsaved.value = { error };
      }
    });
  };

  private note(result: Try) {
    // To play about with a problem that is done changes nothing.
    if (this.noted.has(result) || this.noted.has("clean")) return;
    this.noted.add(result);
    this.outbox.push(result);
    this.save();
  }

  private async ask(asked: { move?: string }, work: (signal: AbortSignal) => Promise<void>) {
    if (!this.isSolversTurn) return;
    const { signal } = this.request;
    batch(() => {
      this.asked.value = asked;
      this.refusal.value = undefined;
    });
    await work(signal).catch((error: unknown) => {
      if (signal.aborted) return;
      batch(() => {
        this.asked.value = undefined;
        this.refusal.value = { error };
      });
    });
  }
}
