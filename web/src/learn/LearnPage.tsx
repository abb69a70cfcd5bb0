import { errorText } from "../api";
import type { PuzzleSummary } from "../api/generated/learn";
import { Diagram, parseFen } from "../board";
import { term } from "../i18n";
import { VARIANTS } from "../types";
import { Icon, Notice, Progress, Segmented } from "../ui";
import { LessonIcon } from "./LessonIcon";
import { type Lesson, lessonAddress, lessonsOf } from "./lessons";
import { mateIn, t } from "./phrases";
import { isSolved, resumeAt, studied, useProgress } from "./progress";
import { puzzleAddress, puzzleSets, usePuzzles } from "./puzzles";

function Caption({ title, exercises }: { title: string; exercises: readonly { id: string }[] }) {
  const done = exercises.filter(isSolved).length;
  const label = t("doneOf", { done, total: exercises.length });
  return (
    <div class="learn-caption" data-complete={done === exercises.length}>
      <h3>{title}</h3>
      <div aria-hidden="true">
        <Progress value={done / exercises.length} label={label} />
      </div>
      <p class="muted small">
        {label}
        {done === exercises.length && <Icon name="check" />}
      </p>
    </div>
  );
}

function LessonCard({ lesson }: { lesson: Lesson }) {
  return (
    <a class="card learn-card" href={lessonAddress(lesson, resumeAt(lesson.steps))}>
      <LessonIcon lesson={lesson} />
      <Caption title={lesson.title()} exercises={lesson.steps} />
    </a>
  );
}

function PuzzleCard({ set }: { set: readonly PuzzleSummary[] }) {
  const puzzle = set[resumeAt(set)];
  if (!puzzle) return null;
  return (
    <a class="card learn-card learn-puzzle-card" href={puzzleAddress(puzzle)}>
      <div aria-hidden="true">
        <Diagram fen={puzzle.fen} variant={puzzle.variant} orientation={parseFen(puzzle.fen).turn} />
      </div>
      <Caption title={mateIn(puzzle.mateIn)} exercises={set} />
    </a>
  );
}

export function LearnPage() {
  const variant = studied.value;
  const { value: puzzles = [], error } = usePuzzles();
  useProgress();
  return (
    <div class="page">
      <header class="learn-header">
        <div>
          <h1>{t("learn")}</h1>
          <p class="muted">{t(`${variant}Intro`)}</p>
        </div>
        <Segmented
          label={t("game")}
          hideLabel
          value={variant}
          options={VARIANTS.map((value) => ({ value, label: term(value) }))}
          onChange={(value) => {
            studied.value = value;
          }}
        />
      </header>
      <div class="learn-sections">
        {(["pieces", "rules"] as const).map((group) => (
          <section key={group} class="stack">
            <h2>{t(group)}</h2>
            <div class="learn-cards">
              {lessonsOf(variant).map(
                (lesson) => lesson.group === group && <LessonCard key={lesson.id} lesson={lesson} />,
              )}
            </div>
          </section>
        ))}
        <section class="stack">
          <h2>{t("puzzles")}</h2>
          {error !== undefined && <Notice tone="error">{errorText(error)}</Notice>}
          {puzzleSets(puzzles, variant).map((set) => (
            <PuzzleCard key={set[0]?.id} set={set} />
          ))}
          <p class="muted small">{t("puzzlesIntro")}</p>
        </section>
      </div>
    </div>
  );
}
