import { useEffect, useState } from "preact/hooks";

/** A number that changes each minute and when the tab is returned to, for lists in which problems fall due. */
export function useMinute(): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const tick = () => document.hidden || setCount((before) => before + 1);
    const timer = setInterval(tick, 60_000);
    document.addEventListener("visibilitychange", tick);
    return () => {
      clearInterval(timer);
      document.removeEventListener("visibilitychange", tick);
    };
  }, []);
  return count;
}
