import { type Inputs, useEffect, useState } from "preact/hooks";

/** The answer to `load`, asked again whenever `inputs` change. The last answer stays until the next one comes. */
export function useFetched<T>(load: (signal: AbortSignal) => Promise<T>, inputs: Inputs) {
  const [state, setState] = useState<{ value?: T; error?: unknown }>({});
  useEffect(() => {
    const request = new AbortController();
    load(request.signal).then(
      (value) => request.signal.aborted || setState({ value }),
      (error: unknown) => request.signal.aborted || setState(({ value }) => ({ value, error })),
    );
    return () => request.abort();
  }, inputs);
  return state;
}
