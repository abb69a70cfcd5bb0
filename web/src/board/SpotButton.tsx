import type { ComponentProps } from "preact";
import { type Controller, type Spot, sameSpot, spotId } from "./spots";

/** What every spot needs to know of the widget. */
export interface SpotContext {
  controller: Controller;
  /** False while picking up would only queue a premove, or the legal moves are still on their way. */
  ready: boolean;
  isBareClick: (event: MouseEvent) => boolean;
}

type Attributes = Pick<
  ComponentProps<"button">,
  "aria-label" | "children" | "class" | "onFocus" | "tabIndex" | "title"
>;

/** A point or a place in a tray, as the keyboard and screen readers meet it. */
export function SpotButton({ spot, context, ...rest }: { spot: Spot; context: SpotContext } & Attributes) {
  const { controller, ready, isBareClick } = context;
  const pickable = controller.canPick(spot);
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Enter" || event.key === " ") controller.tap(spot);
    else if (event.key === "Escape") controller.cancel();
    else if ((event.key === "Delete" || event.key === "Backspace") && controller.erase) controller.erase(spot);
    else return;
    event.preventDefault();
  };
  return (
    <button
      type="button"
      data-spot={spotId(spot)}
      data-pickable={pickable ? "" : undefined}
      data-movable={pickable && ready ? "" : undefined}
      aria-pressed={pickable || spot.kind === "eraser" ? sameSpot(spot, controller.selected) : undefined}
      onKeyDown={onKeyDown}
      // Some browsers click on the release of Space even though its press was taken.
      onKeyUp={(event) => event.key === " " && event.preventDefault()}
      onClick={(event) => isBareClick(event) && controller.tap(spot)}
      {...rest}
    />
  );
}
