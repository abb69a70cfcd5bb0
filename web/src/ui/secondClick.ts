/**
 * The second click of a double click is meant for what the first one hit. So when something else comes under a pointer
 * that has just been pressed, presses on that spot are ignored for a moment. This holds for every page and dialog.
 */

const CONTROLS = "a, button, input, label, select, summary, textarea";
/** The usual limit of a double click. */
const HOLD_MS = 500;
/** Someone who sees no answer clicks again, perhaps just as it comes. */
const WATCH_MS = 2000;
/** How far, in pixels, the second press may land from the first. */
const SLACK = { mouse: 5, other: 24 };
const LATER_EVENTS = ["mousedown", "pointerup", "mouseup", "click", "dblclick"] as const;

interface Spot {
  x: number;
  y: number;
}

interface Sight {
  control?: Element;
  /** One element can turn into another control, as Pause does into Resume. */
  purpose?: string;
}

function look({ x, y }: Spot): Sight {
  const control = document.elementFromPoint(x, y)?.closest(CONTROLS) ?? undefined;
  // The names of the board's points and of fields follow their content.
  if (!control?.matches("a, button:not([data-spot])")) return { control };
  const name = control.ariaLabel ?? control.textContent;
  return { control, purpose: [name, control.getAttribute("href"), control.matches(":disabled")].join() };
}

export function guardAgainstSecondClicks() {
  let last: (Spot & Sight & { at: number }) | undefined;
  let held: { control?: Element; timer: ReturnType<typeof setTimeout> } | undefined;
  let ignoring = false;

  const release = () => {
    held?.control?.removeAttribute("aria-disabled");
    clearTimeout(held?.timer);
    held = undefined;
  };

  const changes = new MutationObserver(() => {
    if (!last || performance.now() - last.at > WATCH_MS) return changes.disconnect();
    const { control, purpose } = look(last);
    if (control === last.control && purpose === last.purpose) return;
    last = { ...last, control, purpose };
    release();
    control?.setAttribute("aria-disabled", "true");
    held = { control, timer: setTimeout(release, HOLD_MS) };
  });

  const ignore = (event: Event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const first = { capture: true };
  addEventListener(
    "pointerdown",
    (event) => {
      const slack = event.pointerType === "mouse" ? SLACK.mouse : SLACK.other;
      ignoring = Boolean(held && last && Math.hypot(event.x - last.x, event.y - last.y) <= slack);
      if (ignoring) return ignore(event);
      release();
      last = undefined;
    },
    first,
  );
  for (const type of LATER_EVENTS) {
    // A click that the keyboard or a screen reader makes has no count.
    addEventListener(type, (event) => ignoring && (type !== "click" || event.detail > 0) && ignore(event), first);
  }
  addEventListener(
    "pointerup",
    ({ x, y }) => {
      last = { x, y, at: performance.now(), ...look({ x, y }) };
      changes.observe(document.body, { subtree: true, childList: true, characterData: true, attributes: true });
    },
    first,
  );
}
