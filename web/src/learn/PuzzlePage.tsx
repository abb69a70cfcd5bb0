import { useRef, useState } from "preact/hooks";
import { ApiFailure, call, errorText, showError, useFetched } from "../api";
import type { PuzzleSummary } from "../api/generated/puzzles";
import { parseFen } from "../board";
import { sideName } from "../i18n";
import type { PageProps } from "../shell";
import { Badge, SideDot } from "../ui";
import { Exercise, Waiting } from "./Exercise";
import { t as learning } from "./phrases";
import { goalName, t, themeName } from "./puzzle-phrases";
import { chosen, puzzleAddress, useChoices } from "./puzzles";
import { ThemeSelect } from "./ThemeSelect";

/** Tells the app how the first try went. If that fails, it is told again at the next miss or the solution. */
function useFirstTry(id: string) {
  const [change, setChange] = useState<number>();
  const first = useRef<{ clean: boolean; sent?: boolean }>(undefined);
  const note = (clean: boolean) => {
    const tried = first.current ?? { clean };
    first.current = tried;
    if (tried.sent) return;
    tried.sent = true;
    call("POST /learn/puzzles/{id}/try", { params: { id }, body: { clean: tried.clean } }).then(
      (answer) => setChange(answer.change),
      (error: unknown) => {
        tried.sent = false;
        showError(error);
      },
    );
  };
  return { change, note };
}

function Puzzle({ puzzle: { id, variant, fen, mateIn, rating, themes } }: { puzzle: PuzzleSummary }) {
  const { change, note } = useFirstTry(id);
  const [solved, setSolved] = useState(false);
  const { value: choices } = useChoices({ variant, after: id }, change);
  const next = choices && chosen(choices)?.next;
  const side = parseFen(fen, variant).turn;
  const prompt = (
    <>
      <strong class="learn-turn">
        <SideDot side={side} variant={variant} />
        {learning("toPlay", { side: sideName(side, variant) })}
      </strong>
      {t(mateIn === null ? "findGain" : "findMate")}
    </>
  );
  return (
    <Exercise
      {...{ id, prompt }}
      title={goalName(mateIn)}
      next={next ? puzzleAddress(next) : "/learn"}
      onMiss={() => note(false)}
      onSolved={() => {
        note(true);
        setSolved(true);
      }}
    >
      <div class="panel-section stack">
        {choices && (
          <p class="row learn-rating">
            {t("yourRating", { rating: String(choices.rating) })}
            {change ? (
              <Badge tone={change > 0 ? "success" : "warning"}>{change > 0 ? `+${change}` : change}</Badge>
            ) : null}
          </p>
        )}
        {/* Patterns would give the solution away. */}
        {solved && (
          <p class="learn-patterns">
            <Badge>{t("difficulty", { rating: String(rating) })}</Badge>
            {themes.slice(1).map((theme) => (
              <Badge key={theme}>{themeName(theme)}</Badge>
            ))}
          </p>
        )}
        {choices && <ThemeSelect choices={choices} label="nextTheme" />}
      </div>
    </Exercise>
  );
}

export function PuzzlePage({ params: { id = "" } }: PageProps) {
  const { value, error } = useFetched((signal) => call("GET /learn/puzzles/{id}", { params: { id }, signal }), [id]);
  if (value) return <Puzzle puzzle={value} />;
  if (error === undefined) return <Waiting />;
  const isMissing = error instanceof ApiFailure && error.code === "not-found";
  return <Waiting problem={isMissing ? learning("missing") : errorText(error)} />;
}
