// The untyped calls, until every page uses `call`.
import { answerIn } from "./reply";
import { ask, questionOf, urlOf } from "./request";

export type Query = Readonly<Record<string, string | number | boolean | null | undefined>>;

const bare = (path: string) => `/${path.replace(/^\/?(api\/)?/, "")}`;

export function apiUrl(path: string, query: Query = {}): string {
  return urlOf(`/api${bare(path)}`, { query });
}

const send = (method: string, path: string, body?: unknown, signal?: AbortSignal) =>
  ask(questionOf(`${method} ${bare(path)}`, { body }), signal);

export async function request(method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<Response> {
  const reply = await send(method, path, body, signal);
  const pieces = reply.body[Symbol.asyncIterator]();
  const stream = new ReadableStream({
    async pull(controller) {
      const piece = await pieces.next();
      if (piece.done) controller.close();
      else controller.enqueue(piece.value);
    },
  });
  return new Response(stream, { headers: { "content-type": reply.mediaType } });
}

export async function get<T>(path: string, query?: Query, signal?: AbortSignal): Promise<T> {
  return (await answerIn(await send("GET", apiUrl(path, query), undefined, signal))) as T;
}

export async function post<T>(path: string, body?: unknown, signal?: AbortSignal): Promise<T> {
  return (await answerIn(await send("POST", path, body, signal))) as T;
}

export async function del(path: string): Promise<void> {
  await send("DELETE", path);
}
