import init, { Searcher } from "../wasm/engine.js";

export type Request = { hashMb: number; line: string; task: string };
export type Reply = { progress: string } | { answer: string } | { error: { code?: string; message: string } };

/** What a Worker does with each request. */
export function serve(load: (url: URL) => Promise<Response | BufferSource>, post: (reply: Reply) => void) {
  let searcher: Searcher | undefined;
  return async ({ hashMb, line, task }: Request): Promise<void> => {
    try {
      if (!searcher) await init({ module_or_path: load(new URL("../wasm/engine_bg.wasm", import.meta.url)) });
      searcher ??= new Searcher(hashMb);
      post({ answer: searcher.run(line, task, (progress) => post({ progress })) });
    } catch (error) {
      const { code, message } = error as Error & { code?: string };
      post({ error: { code, message } });
    }
  };
}
