import { host } from "#host";
import { failureIn } from "./failure";
import type { Question, Reply } from "./host";
import { textOf } from "./reply";

/** What may be sent as a `T`: the app fills in the fields that are left out. */
export type Loose<T> = T extends Blob | string | number | boolean
  ? T
  : T extends readonly unknown[]
    ? { readonly [Index in keyof T]: Loose<T[Index]> }
    : T extends object
      ? { [Name in keyof T]?: Loose<T[Name]> }
      : T;

type NamesIn<Path> = Path extends `${string}{${infer Name}}${infer Rest}` ? Name | NamesIn<Rest> : never;

/** The values for a path's `{name}` segments and its query. A query's values are text, which the app checks. */
export type Place<Path, Query> = ([NamesIn<Path>] extends [never]
  ? { params?: undefined }
  : { params: Record<NamesIn<Path>, string | number> }) & {
  query?: Query extends null ? undefined : { [Name in keyof Query]?: Query[Name] | string | null };
};

export interface AnyPlace {
  params?: Record<string, string | number>;
  query?: object;
}

/** Absent values are left out of the query. */
export function urlOf(path: string, { params = {}, query = {} }: AnyPlace): string {
  const filled = path.replace(/\{(\w+)\}/g, (_, name: string) => encodeURIComponent(params[name] ?? ""));
  const given = Object.entries(query).filter(([, value]) => value !== undefined && value !== null);
  return given.length > 0 ? `${filled}?${new URLSearchParams(given)}` : filled;
}

/** A `Blob` is sent as it is, any other body as JSON. */
export function questionOf(route: string, { body, ...place }: AnyPlace & { body?: unknown }): Question {
  const [method = "", path = ""] = route.split(" ");
  return { method, url: urlOf(path, place), body: body instanceof Blob ? body : JSON.stringify(body) };
}

/** The reply, if it is a success. */
export async function ask(question: Question, signal?: AbortSignal): Promise<Reply> {
  const reply = await host.ask(question, signal);
  if (reply.status < 300) return reply;
  throw failureIn((await textOf(reply)) || String(reply.status));
}
