import { useEffect, useState } from "preact/hooks";
import type { ClockView, TimeSetting } from "../api";
import { playSound } from "../board";
import { t } from "./phrases";
import { clockText } from "./time";

const LOW_MS = 10_000;

interface ClockProps {
  /** The name of its side. */
  side: string;
  clock: ClockView;
  time: TimeSetting;
  heardAt: number;
  /** Whether to sound a warning when time is short. */
  alarm: boolean;
}

/** Counts down from the server's last reading. Only the server calls a flag. */
export function Clock({ side, clock, time, heardAt, alarm }: ClockProps) {
  const [, redraw] = useState(0);
  useEffect(() => {
    if (!clock.running) return;
    const timer = setInterval(() => redraw(performance.now()), 100);
    return () => clearInterval(timer);
  }, [clock.running]);

  const left = Math.max(0, clock.leftMs - (clock.running ? performance.now() - heardAt : 0));
  const period = time.byoyomi * 1000;
  const periods = period && Math.min(clock.periods, Math.ceil(left / period));
  const main = left - periods * period;
  const shown = main > 0 || periods === 0 ? main : main + period;
  const low = clock.running && shown < LOW_MS && (main <= 0 || periods === 0);

  useEffect(() => {
    if (low && alarm) playSound("lowTime");
  }, [low, alarm]);

  return (
    <div class="play-clock" role="timer" aria-label={t("clock", { side })} data-running={clock.running} data-low={low}>
      {periods > 0 && (
        <small>{main > 0 ? `+ ${periods} × ${t("seconds", { count: time.byoyomi })}` : `${periods} ×`}</small>
      )}
      <span>{clockText(shown)}</span>
    </div>
  );
}
