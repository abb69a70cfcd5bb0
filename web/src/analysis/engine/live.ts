import { computed, effect, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { type Connection, connect, errorText } from "../../api";
import type { AnalysisRequest, SearchView } from "../../api/generated/analysis";
import { BUILT_IN, engineChoice } from "../../engines";
import { storedChoice } from "../../settings";
import type { Study } from "../study";

export const LINE_COUNTS = [1, 2, 3, 4, 5] as const;

export const engineSettings = {
  on: storedChoice("analysis.engine", [true, false]),
  lines: storedChoice("analysis.lines", [3, ...LINE_COUNTS]),
  arrows: storedChoice("analysis.arrows", [true, false]),
  main: engineChoice("analysis.mainEngine"),
  rival: engineChoice("analysis.rivalEngine"),
};

/** The engine of the user's that analyses and reviews a study, if the built-in one does not. */
export function ownEngineFor(study: Study): string | undefined {
  return engineSettings.main.of(study.origin.variant) || undefined;
}

const REMEMBERED_SEARCHES = 200;

const visible = signal(!document.hidden);
document.addEventListener("visibilitychange", () => {
  visible.value = !document.hidden;
});

/** The engine's thoughts on a study's current position. */
export class LiveEngine {
  /** The positions for which the user asked more; moving on ends both. A rival shares them. */
  private readonly deepAt: Signal<string | undefined>;
  private readonly threatAt: Signal<string | undefined>;
  private readonly restarts = signal(0);
  private readonly heard = signal(new Map<string, SearchView>());
  /** What the connection is lost or the search refused for. */
  readonly trouble = signal<{ error?: unknown } | undefined>(undefined);

  /** Undefined for a rival while none is chosen. */
  readonly name = computed(() => {
    const main = ownEngineFor(this.study) ?? BUILT_IN;
    const rival = engineSettings.rival.of(this.study.origin.variant);
    return this.leader ? (rival === main ? undefined : rival) : main;
  });
  readonly active = computed(() => engineSettings.on.value && !this.paused.value && this.name.value !== undefined);
  readonly deep = computed(() => this.deepAt.value === this.study.key.value);
  readonly threat = computed(() => this.threatAt.value === this.study.key.value);
  private readonly question = computed(
    () => `${engineSettings.lines.value} ${this.threat} ${this.study.key} ${this.name}`,
  );
  readonly search = computed(() => (this.active.value ? this.heard.value.get(this.question.value) : undefined));
  /** The lines that can be played from the current position. */
  readonly lines = computed(() => (this.threat.value ? [] : (this.search.value?.lines ?? [])));
  readonly threatened = computed(() => (this.threat.value ? this.search.value?.lines[0]?.steps[0]?.move : undefined));

  constructor(
    private readonly study: Study,
    private readonly paused: ReadonlySignal<boolean>,
    private readonly leader?: LiveEngine,
  ) {
    this.deepAt = leader?.deepAt ?? signal(undefined);
    this.threatAt = leader?.threatAt ?? signal(undefined);
  }

  /** A second engine that is asked the same as this one. */
  rival(): LiveEngine {
    return new LiveEngine(this.study, this.paused, this);
  }

  restart = () => {
    this.restarts.value++;
  };

  goDeeper = () => {
    this.deepAt.value = this.study.key.value;
  };

  toggleThreat = () => {
    this.threatAt.value = this.threat.value || this.study.node.value.board.check ? undefined : this.study.key.value;
  };

  troubleText(offline: string): string | undefined {
    const trouble = this.trouble.value;
    return trouble && (trouble.error ? errorText(trouble.error) : offline);
  }

  /** Keeps a search running while the engine is on and the tab is in view. Returns the way to end that. */
  run(): () => void {
    return effect(() => (this.active.value && visible.value ? this.converse() : undefined));
  }

  private converse(): () => void {
    const opened = signal(0);
    let asked = { id: 0, question: "" };
    const connection: Connection<AnalysisRequest> = connect("/analysis", {
      onOpen: () => opened.value++,
      onClose: () => {
        this.trouble.value = {};
      },
      onMessage: (answer) => {
        if (answer.id !== asked.id) return;
        if (answer.type === "lines") this.remember(asked.question, answer.search);
        else if (answer.type === "error" && answer.error.code !== "game-over") this.trouble.value = answer;
      },
    });
    const stopAsking = effect(() => {
      asked = { id: asked.id + 1, question: this.question.value };
      void this.restarts.value;
      const request = {
        ...this.study.origin,
        id: asked.id,
        moves: this.study.moves.peek(),
        lines: engineSettings.lines.value,
        deep: this.deep.value,
        threat: this.threat.value,
        engine: this.name.value || undefined,
      };
      if (opened.value > 0 && connection.send(request)) this.trouble.value = undefined;
    });
    return () => {
      stopAsking();
      connection.close();
    };
  }

  /** A position seen before keeps its deeper lines until the new search overtakes them. */
  private remember(question: string, search: SearchView) {
    const heard = new Map([...this.heard.value].slice(-REMEMBERED_SEARCHES));
    const earlier = heard.get(question);
    heard.delete(question);
    heard.set(question, earlier && earlier.depth > search.depth ? { ...earlier, done: search.done } : search);
    this.heard.value = heard;
  }
}
