import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useRef, useState } from "preact/hooks";
import { fromWindow, type Place, pointNear, type View } from "./geometry";
import type { Brush, Stroke } from "./props";
import { type Controller, type Spot, sameSpot, spotId } from "./spots";

/** A press that wanders less than this many pixels is still a tap. */
const SLACK = 5;

interface Press {
  pointer: number;
  spot: Spot;
  start: Place;
  /** The right button draws arrows instead of moving pieces. */
  drawing: boolean;
}

interface PointerOptions {
  board: RefObject<HTMLElement | null>;
  view: View;
  /** The spots beside the board. */
  traySpots: readonly Spot[];
  controller: Controller;
  /** Whether every press draws. */
  pen?: boolean;
  /** Nothing wipes the drawing. */
  onDraw: (stroke?: Stroke) => void;
}

/** The keys that chess sites use. */
function brushOf({ shiftKey, altKey }: PointerEvent): Brush | undefined {
  if (shiftKey) return altKey ? "yellow" : "red";
  return altKey ? "blue" : undefined;
}

/** Taps and drags of mouse, finger or pen. `handlers` go on an element round the board and its trays. */
export function usePointer({ board, view, traySpots, controller, pen, onDraw }: PointerOptions) {
  const press = useRef<Press | undefined>(undefined);
  const releasedAt = useRef(Number.NEGATIVE_INFINITY);
  const landed = useRef<string | undefined>(undefined);
  const [grip, setGrip] = useState<{ spot: Spot; dragging: boolean }>();
  /** The arrow that letting go would draw. */
  const [sketch, setSketch] = useState<Stroke>();
  // A signal, so that following the pointer redraws the dragged piece and nothing else.
  const cursor = useSignal<Place>({ x: 0, y: 0 });

  const spotNamed = (element: Element | null): Spot | undefined => {
    const id = element?.closest("[data-spot]")?.getAttribute("data-spot");
    return traySpots.find((spot) => spotId(spot) === id);
  };

  const spotUnder = (place: Place): Spot | undefined => {
    const point = board.current && pointNear(fromWindow(place, board.current, view), view);
    return point ? { kind: "point", point } : spotNamed(document.elementFromPoint(place.x, place.y));
  };

  const letGo = () => {
    press.current = undefined;
    setGrip(undefined);
    setSketch(undefined);
  };

  const strokeOf = (start: Spot, end: Spot | undefined, event: PointerEvent): Stroke | undefined =>
    start.kind === "point" && end?.kind === "point"
      ? { from: start.point, to: end.point, brush: brushOf(event) }
      : undefined;

  const handlers = {
    onPointerDown(event: PointerEvent & { currentTarget: HTMLElement }) {
      const spot = event.isPrimary ? spotUnder(event) : undefined;
      if (!spot || event.button === 1) return;
      const drawing = event.button === 2 || Boolean(pen);
      press.current = { pointer: event.pointerId, spot, start: { x: event.x, y: event.y }, drawing };
      landed.current = undefined;
      event.currentTarget.setPointerCapture(event.pointerId);
      if (drawing) return controller.cancel();
      onDraw();
      if (controller.canPick(spot)) setGrip({ spot, dragging: false });
    },
    onPointerMove(event: PointerEvent) {
      if (press.current?.pointer !== event.pointerId) return;
      const { spot, start, drawing } = press.current;
      const stroke = drawing ? strokeOf(spot, spotUnder(event), event) : undefined;
      if (stroke?.to !== sketch?.to) setSketch(stroke);
      if (!grip) return;
      cursor.value = { x: event.x, y: event.y };
      if (!grip.dragging && Math.hypot(event.x - start.x, event.y - start.y) > SLACK)
        setGrip({ ...grip, dragging: true });
    },
    onPointerUp(event: PointerEvent) {
      if (press.current?.pointer !== event.pointerId) return;
      const { spot, start, drawing } = press.current;
      const end = Math.hypot(event.x - start.x, event.y - start.y) > SLACK ? spotUnder(event) : spot;
      releasedAt.current = event.timeStamp;
      letGo();
      if (drawing) {
        const stroke = strokeOf(spot, end, event);
        if (stroke) onDraw(stroke);
      } else if (sameSpot(spot, end)) {
        controller.tap(spot);
      } else if (controller.canPick(spot)) {
        landed.current = end?.kind === "point" ? end.point : undefined;
        requestAnimationFrame(() => {
          landed.current = undefined;
        });
        controller.carry(spot, end);
      }
    },
    onPointerCancel: letGo,
    // The mouse never focuses the board, so the arrow keys go on stepping through the game.
    onMouseDown(event: MouseEvent) {
      event.preventDefault();
      if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
    },
    onContextMenu: (event: MouseEvent) => event.preventDefault(),
  };

  /** Screen readers send a click without a press; any other click was handled when the pointer came up. */
  const isBareClick = (event: MouseEvent) => event.timeStamp - releasedAt.current > 500;

  return {
    handlers,
    grip: grip && controller.canPick(grip.spot) ? grip : undefined,
    cursor,
    sketch: sketch?.from === sketch?.to ? undefined : sketch,
    landed: landed.current,
    isBareClick,
  };
}
