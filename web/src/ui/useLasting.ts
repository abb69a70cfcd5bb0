import { useEffect, useState } from "preact/hooks";

/** A wait shorter than this is not worth a word. */
const NOTICEABLE_MS = 400;

/** Whether `condition` has held long enough to be noticed. */
export function useLasting(condition: boolean, milliseconds = NOTICEABLE_MS): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    if (!condition) return setLasted(false);
    const timer = setTimeout(() => setLasted(true), milliseconds);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && lasted;
}
