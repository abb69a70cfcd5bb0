import { useEffect, useState } from "preact/hooks";

/** A wait shorter than this is not worth a word. */
const NOTICEABLE_MS = 400;

/** Whether `condition` has held long enough to be noticed. */
export function useLasting(condition: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), NOTICEABLE_MS);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && lasted;
}
