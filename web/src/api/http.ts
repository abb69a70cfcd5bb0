import type { ApiError, ErrorCode } from "./generated/core";
import type { Fault, IllegalMove } from "./rules";

export type Query = Readonly<Record<string, string | number | boolean | null | undefined>>;

/** A request that the server refused, or that never reached it. */
export class ApiFailure extends Error {
  readonly code: ErrorCode | "offline";
  readonly illegal?: IllegalMove;
  readonly faults?: Fault[];
  /** The server's whole answer, if it gave one. */
  readonly error?: ApiError;

  constructor(error: ApiError | { code: "offline"; message: string }) {
    super(error.message);
    this.code = error.code;
    if (error.code === "offline") return;
    this.error = error;
    this.illegal = error.illegal;
    this.faults = error.faults;
  }
}

/** The address of a route, which may be given with or without its leading `/api`. Absent values are left out. */
export function apiUrl(path: string, query: Query = {}): string {
  const url = new URL(`/api/${path.replace(/^\/?(api\/)?/, "")}`, location.href);
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null) url.searchParams.set(name, String(value));
  }
  return url.href;
}

/** A successful response, for a body that is not JSON. A `Blob` is sent as it is, any other body as JSON. */
export async function request(method: string, path: string, body?: unknown, signal?: AbortSignal): Promise<Response> {
  const asJson = { body: JSON.stringify(body), headers: { "content-type": "application/json" } };
  const content = body === undefined || body instanceof Blob ? { body } : asJson;
  const response = await fetch(path.startsWith("http") ? path : apiUrl(path), { method, signal, ...content }).catch(
    (cause: unknown) => {
      throw signal?.aborted ? cause : new ApiFailure({ code: "offline", message: String(cause) });
    },
  );
  if (response.ok) return response;
  const unreadable: ApiError = { code: "internal", message: `${response.status} ${response.statusText}` };
  throw new ApiFailure(await response.json().catch(() => unreadable));
}

export async function get<T>(path: string, query?: Query, signal?: AbortSignal): Promise<T> {
  return (await request("GET", apiUrl(path, query), undefined, signal)).json();
}

export async function post<T>(path: string, body?: unknown, signal?: AbortSignal): Promise<T> {
  const response = await request("POST", path, body, signal);
  return response.status === 204 ? (undefined as T) : response.json();
}

export async function del(path: string): Promise<void> {
  await request("DELETE", path);
}
