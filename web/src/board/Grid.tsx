import { useId, useRef, useState } from "preact/hooks";
import { useStyle } from "./art";
import { placeOf, pointNear, rowsOf, STEP } from "./geometry";
import { figureName, t } from "./phrases";
import { SpotButton, type SpotContext } from "./SpotButton";
import { type Figure, faceOf } from "./style";

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const SECOND_DIGIT_MS = 700;

interface GridProps {
  figures: ReadonlyMap<string, Figure>;
  targets: readonly string[];
  context: SpotContext;
}

/** An invisible button over each point. Together they are one stop of the Tab key. */
export function Grid({ figures, targets, context }: GridProps) {
  const [visited, setVisited] = useState<string>();
  const typedFile = useRef("");
  /** A point that has been typed, unless it is the beginning of one on the tenth rank. */
  const unfinished = useRef<{ point: string; timer: ReturnType<typeof setTimeout> } | undefined>(undefined);
  const style = useStyle();
  const { variant, files } = style;
  const rows = rowsOf(style);
  const helpId = useId();
  const focused = rows.flat().find((point) => point === visited) ?? rows.at(-1)?.[Math.floor(files.length / 2)] ?? "";

  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const grid = event.currentTarget;
    const focus = (point?: string) => grid.querySelector<HTMLElement>(`[data-point="${point}"]`)?.focus();
    const enter = (point: string) => {
      if (!rows.flat().includes(point)) return;
      focus(point);
      context.controller.tap({ kind: "point", point });
    };
    const begun = unfinished.current;
    unfinished.current = undefined;
    clearTimeout(begun?.timer);
    if (begun) enter(event.key === "0" ? `${begun.point}0` : begun.point);
    const arrow = ARROWS[event.key];
    const file = typedFile.current;
    typedFile.current = files.includes(event.key) ? event.key : "";
    if (arrow) {
      const { x, y } = placeOf(focused, style);
      focus(pointNear({ x: x + arrow[0] * STEP, y: y + arrow[1] * STEP }, style));
    } else if (file && /^\d$/.test(event.key)) {
      const point = file + event.key;
      const finish = () => {
        unfinished.current = undefined;
        enter(point);
      };
      if (rows.flat().includes(`${point}0`)) unfinished.current = { point, timer: setTimeout(finish, SECOND_DIGIT_MS) };
      else finish();
    } else if (!typedFile.current && !begun) return;
    event.preventDefault();
  };

  const cell = (point: string) => {
    const figure = figures.get(point);
    const isTarget = targets.includes(point);
    return (
      <td key={point}>
        <SpotButton
          spot={{ kind: "point", point }}
          context={context}
          tabIndex={point === focused ? 0 : -1}
          onFocus={() => setVisited(point)}
          aria-label={[point, figure && figureName(figure, variant), isTarget && t("target")]
            .filter(Boolean)
            .join(", ")}
          data-point={point}
          data-piece={figure && `${figure.side} ${faceOf(figure)}`}
          data-royal={figure?.crowned ? "" : undefined}
          data-target={isTarget ? "" : undefined}
        />
      </td>
    );
  };

  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a table with this role is the ARIA grid pattern */}
      <table class="board-grid" role="grid" aria-label={t("board")} aria-describedby={helpId} onKeyDown={onKeyDown}>
        <tbody>
          {rows.map((row) => (
            <tr key={row[0]}>{row.map(cell)}</tr>
          ))}
        </tbody>
      </table>
      <p id={helpId} hidden>
        {t("keys")}
      </p>
    </>
  );
}
