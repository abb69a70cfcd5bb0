import { allVariants } from "../games";
import { labelIn } from "../i18n";
import type { PageProps } from "../shell";
import { Icon } from "../ui";
import { Exercise, Waiting } from "./Exercise";
import { LessonIcon } from "./LessonIcon";
import { lessonAddress, lessonsOf, lessonTitle } from "./lessons";
import { NumberedLinks } from "./NumberedLinks";
import { t } from "./phrases";
import { isSolved } from "./progress";
import { PROMPTS } from "./prompts";

export function LessonPage({ params, query }: PageProps) {
  const lesson = allVariants()
    .flatMap(lessonsOf)
    .find(({ id }) => id === params.lesson);
  const index = Number(query.get("step") ?? 1) - 1;
  const step = lesson?.steps[index];
  if (!lesson || !step) return <Waiting problem={t("missing")} />;

  const course = lessonsOf(lesson.variant);
  const addresses = course.flatMap((each) => each.steps.map((_, at) => lessonAddress(each, at)));
  const next = addresses[addresses.indexOf(lessonAddress(lesson, index)) + 1] ?? "/learn";
  return (
    <Exercise {...step} title={lessonTitle(lesson)} prompt={labelIn(PROMPTS, step.id, "")} next={next}>
      <ol class="learn-course">
        {course.map((each) => (
          <li key={each.id} data-current={each.id === lesson.id}>
            <LessonIcon lesson={each} />
            <a href={lessonAddress(each)}>{lessonTitle(each)}</a>
            {each.id === lesson.id ? (
              <NumberedLinks
                label={t("steps")}
                exercises={lesson.steps}
                current={index}
                address={(_, at) => lessonAddress(lesson, at)}
                name={(number) => t("step", { number })}
              />
            ) : (
              each.steps.every(isSolved) && (
                <span role="img" aria-label={t("done")}>
                  <Icon name="check" />
                </span>
              )
            )}
          </li>
        ))}
      </ol>
    </Exercise>
  );
}
