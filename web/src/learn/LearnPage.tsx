import { errorText } from "../api";
import type { PuzzleSummary } from "../api/generated/learn";
import { Diagram, parseFen } from "../board";
import { allGames, gameOf } from "../games";
import { gameName, translate } from "../i18n";
import { Icon, Notice, Progress, Segmented } from "../ui";
import { LessonIcon } from "./LessonIcon";
import { type Lesson, lessonAddress, lessonsOf, lessonTitle } from "./lessons";
import { mateIn, t } from "./phrases";
import { isSolved, resumeAt, studied, useProgress } from "./progress";
import { puzzleAddress, puzzleSets, usePuzzles } from "./puzzles";
import { sections } from "./sections";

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
      <Caption title={lessonTitle(lesson)} exercises={lesson.steps} />
    </a>
  );
}

function PuzzleCard({ set }: { set: readonly PuzzleSummary[] }) {
  const puzzle = set[resumeAt(set)];
  if (!puzzle) return null;
  return (
    <a class="card learn-card learn-puzzle-card" href={puzzleAddress(puzzle)}>
      <div aria-hidden="true">
        <Diagram fen={puzzle.fen} variant={puzzle.variant} orientation={parseFen(puzzle.fen, puzzle.variant).turn} />
      </div>
      <Caption title={mateIn(puzzle.mateIn)} exercises={set} />
    </a>
  );
}

export function LearnPage() {
  const taught = allGames().filter(({ lessons }) => lessons.length > 0);
  const { variant, intro } = taught.find((game) => game.variant === studied.value) ?? gameOf();
  const { value: puzzles = [], error } = usePuzzles();
  useProgress();
  return (
    <div class="page">
      <header class="learn-header">
        <div>
          <h1>{t("learn")}</h1>
          {intro && <p class="muted">{translate(intro)}</p>}
        </div>
        <Segmented
          label={t("game")}
          hideLabel
          value={variant}
          options={taught.map(({ variant: value }) => ({ value, label: gameName(value) }))}
          onChange={(value) => {
            studied.value = value;
          }}
        />
      </header>
      <div class="learn-sections">
        <div class="learn-column">
          {[...new Set(lessonsOf(variant).map(({ group }) => group))].map((group) => (
            <section key={group} class="stack">
              <h2>{t(group)}</h2>
              <div class="learn-cards">
                {lessonsOf(variant).map(
                  (lesson) => lesson.group === group && <LessonCard key={lesson.id} lesson={lesson} />,
                )}
              </div>
            </section>
          ))}
          {sections.map(({ component: Section }, index) => (
            <Section key={index} variant={variant} />
          ))}
        </div>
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
