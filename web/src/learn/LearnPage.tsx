import { errorText } from "../api";
import { Diagram, parseFen } from "../board";
import { allGames, gameOf } from "../games";
import { gameName, translate } from "../i18n";
import type { Variant } from "../types";
import { Icon, Notice, Progress, Segmented } from "../ui";
import { LessonIcon } from "./LessonIcon";
import { type Lesson, lessonAddress, lessonsOf, lessonTitle } from "./lessons";
import { t } from "./phrases";
import { isSolved, resumeAt, solvedCount, studied, useProgress } from "./progress";
import { goalName, t as puzzling, themeName } from "./puzzle-phrases";
import { chosen, puzzleAddress, useChoices } from "./puzzles";
import { sections } from "./sections";
import { ThemeSelect } from "./ThemeSelect";

function Caption({ title, done, total }: { title: string; done: number; total: number }) {
  const label = t("doneOf", { done, total });
  return (
    <div class="learn-caption" data-complete={done === total}>
      <h3>{title}</h3>
      <div aria-hidden="true">
        <Progress value={done / total} label={label} />
      </div>
      <p class="muted small">
        {label}
        {done === total && <Icon name="check" />}
      </p>
    </div>
  );
}

function LessonCard({ lesson }: { lesson: Lesson }) {
  return (
    <a class="card learn-card" href={lessonAddress(lesson, resumeAt(lesson.steps))}>
      <LessonIcon lesson={lesson} />
      <Caption title={lessonTitle(lesson)} done={lesson.steps.filter(isSolved).length} total={lesson.steps.length} />
    </a>
  );
}

function Puzzles({ variant }: { variant: Variant }) {
  const { value: choices, error } = useChoices({ variant }, solvedCount());
  const choice = choices && chosen(choices);
  if (!choice) return error === undefined ? null : <Notice tone="error">{errorText(error)}</Notice>;
  const { next, theme, solved, total } = choice;
  return (
    <>
      <a class="card learn-card learn-puzzle-card" href={puzzleAddress(next)}>
        <div aria-hidden="true">
          <Diagram fen={next.fen} variant={variant} orientation={parseFen(next.fen, variant).turn} />
        </div>
        <Caption title={theme === "any" ? goalName(next.mateIn) : themeName(theme)} done={solved} total={total} />
      </a>
      <p class="learn-rating">{puzzling("yourRating", { rating: String(choices.rating) })}</p>
      <ThemeSelect choices={choices} label="theme" />
    </>
  );
}

export function LearnPage() {
  const taught = allGames().filter(({ lessons }) => lessons.length > 0);
  const { variant, intro } = taught.find((game) => game.variant === studied.value) ?? gameOf();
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
          <Puzzles key={variant} variant={variant} />
          <p class="muted small">{puzzling("intro")}</p>
        </section>
      </div>
    </div>
  );
}
