import type { TimeSetting } from "../api";
import { t } from "./phrases";

/** "10 min + 5 s", "5 min, byoyomi 3 × 30 s". */
export function timeSettingText({ main, increment, byoyomi, periods }: TimeSetting): string {
  const length = (seconds: number) =>
    seconds % 60 === 0 ? t("minutes", { count: seconds / 60 }) : t("seconds", { count: seconds });
  return [
    [main > 0 && length(main), increment > 0 && t("seconds", { count: increment })].filter(Boolean).join(" + "),
    byoyomi * periods > 0 && t("byoyomi", { periods, length: t("seconds", { count: byoyomi }) }),
  ]
    .filter(Boolean)
    .join(" · ");
}

/** "1:05:00", "4:59", and "0:09.3" when it is nearly over. */
export function clockText(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  const two = (value: number) => String(value % 60).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const front = minutes >= 60 ? `${Math.floor(minutes / 60)}:${two(minutes)}` : minutes;
  const tenths = ms > 0 && ms < 10_000 ? `.${Math.floor(ms / 100) % 10}` : "";
  return `${front}:${two(seconds)}${tenths}`;
}
