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

interface GridProps {
  figures: ReadonlyMap<string, Figure>;
  targets: readonly string[];
  context: SpotContext;
}

/** An invisible button over each point. Together they are one stop of the Tab key. */
export function Grid({ figures, targets, context }: GridProps) {
  const [visited, setVisited] = useState<string>();
  const typedFile = useRef("");
  const style = useStyle();
  const { variant, files } = style;
  const rows = rowsOf(style);
  const helpId = useId();
  const focused = visited ?? rows.at(-1)?.[Math.floor(files.length / 2)] ?? "";

  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const focus = (point?: string) =>
      event.currentTarget.querySelector<HTMLElement>(`[data-point="${point}"]`)?.focus();
    const arrow = ARROWS[event.key];
    const file = typedFile.current;
    typedFile.current = files.includes(event.key) ? event.key : "";
    if (arrow) {
      const { x, y } = placeOf(focused, style);
      focus(pointNear({ x: x + arrow[0] * STEP, y: y + arrow[1] * STEP }, style));
    } else if (file && /^\d$/.test(event.key)) {
      focus(file + event.key);
      context.controller.tap({ kind: "point", point: file + event.key });
    } else if (!typedFile.current) return;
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
