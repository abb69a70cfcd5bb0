import { t } from "./phrases";
import { isSolved } from "./progress";

interface NumberedLinksProps<T> {
  label: string;
  exercises: readonly T[];
  current: number;
  address: (exercise: T, index: number) => string;
  name: (number: number) => string;
}

/** A numbered disc for each exercise, filled once it is solved. */
export function NumberedLinks<T extends { id: string }>(props: NumberedLinksProps<T>) {
  return (
    <nav class="learn-numbers" aria-label={props.label}>
      {props.exercises.map((exercise, index) => (
        <a
          key={exercise.id}
          href={props.address(exercise, index)}
          aria-label={props.name(index + 1) + (isSolved(exercise) ? `, ${t("done")}` : "")}
          aria-current={index === props.current ? "step" : undefined}
          data-solved={isSolved(exercise)}
        >
          {index + 1}
        </a>
      ))}
    </nav>
  );
}
