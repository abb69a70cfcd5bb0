import type { Reply } from "./host";

/** Safari cannot iterate over a stream. Leaving the loop early cancels it. */
export async function* piecesOf<T>(stream: ReadableStream<T> | null): AsyncGenerator<T> {
  const reader = stream?.getReader();
  if (!reader) return;
  try {
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) yield piece.value;
  } finally {
    reader.cancel().catch(() => {});
  }
}

export async function textOf({ body }: Reply): Promise<string> {
  const decoder = new TextDecoder();
  let text = "";
  for await (const piece of body) text += decoder.decode(piece, { stream: true });
  return text + decoder.decode();
}

/** Each piece becomes a `Blob` at once, which the browser may keep on the disk. */
export async function fileOf({ body, mediaType, disposition }: Reply): Promise<File> {
  const parts = [];
  for await (const piece of body) parts.push(new Blob([piece]));
  return new File(parts, /filename="?([^";]+)/.exec(disposition ?? "")?.[1] ?? "chuhe", { type: mediaType });
}

async function* linesOf({ body }: Reply): AsyncGenerator<unknown> {
  const decoder = new TextDecoder();
  let partial = "";
  for await (const piece of body) {
    const lines = (partial + decoder.decode(piece, { stream: true })).split("\n");
    partial = lines.pop() ?? "";
    for (const line of lines) yield JSON.parse(line);
  }
}

/** JSON, lines of JSON or a file, as the media type says. */
export async function answerIn(reply: Reply): Promise<unknown> {
  const type = reply.mediaType.split(";")[0];
  if (reply.status === 204) return null;
  if (type === "application/x-ndjson") return linesOf(reply);
  return type === "application/json" && !reply.disposition ? JSON.parse(await textOf(reply)) : fileOf(reply);
}
