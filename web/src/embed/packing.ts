// Text that travels in an address: a version, then deflated UTF-8 in URL-safe base 64.
import { piecesOf } from "../api/reply";

const VERSION = "1";
/** A short address could otherwise unpack to gigabytes. */
const MOST_BYTES = 16 << 20;

async function through(bytes: BlobPart, transform: CompressionStream | DecompressionStream): Promise<Blob> {
  const pieces = [];
  let size = 0;
  for await (const piece of piecesOf(new Blob([bytes]).stream().pipeThrough(transform))) {
    size += piece.length;
    if (size > MOST_BYTES) throw new RangeError("too large for an address");
    pieces.push(piece);
  }
  return new Blob(pieces);
}

export async function pack(text: string): Promise<string> {
  const bytes = new Uint8Array(await (await through(text, new CompressionStream("deflate"))).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return VERSION + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** Nothing if it was cut short, changed or written by a newer Chuhe. */
export async function unpack(packed: string): Promise<string | undefined> {
  if (!packed.startsWith(VERSION)) return undefined;
  try {
    const binary = atob(packed.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/"));
    const bytes = Uint8Array.from(binary, (character) => character.charCodeAt(0));
    return await (await through(bytes, new DecompressionStream("deflate"))).text();
  } catch {
    return undefined;
  }
}
