import { useRef } from "preact/hooks";

/** A trackpad sends many small distances, which must add up to this many pixels. */
const NOTCH = 40;

/** A wheel handler that calls `onStep` once a notch, in place of scrolling the page. */
export function useWheel(onStep?: (step: -1 | 1) => void) {
  const distance = useRef(0);
  if (!onStep) return undefined;
  return (event: WheelEvent) => {
    // With Ctrl it is a zoom.
    if (event.ctrlKey || Math.abs(event.deltaX) >= Math.abs(event.deltaY)) return;
    event.preventDefault();
    distance.current += event.deltaMode === event.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * NOTCH;
    if (Math.abs(distance.current) < NOTCH) return;
    onStep(distance.current < 0 ? -1 : 1);
    distance.current = 0;
  };
}
