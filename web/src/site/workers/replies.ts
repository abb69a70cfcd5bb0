import type { ReplyPart } from "../messages";

/** Either module's reply. */
export interface WasmReply {
  status: number;
  mediaType: string;
  disposition?: string;
  next(): Uint8Array | undefined;
  free(): void;
}

/** The parts of a reply, each made when it is asked for. The modules refuse with text; an `Error` is a crash. */
export function* partsOf(reply: WasmReply): Generator<ReplyPart> {
  yield { type: "head", status: reply.status, mediaType: reply.mediaType, disposition: reply.disposition };
  try {
    for (let bytes = reply.next(); bytes; bytes = reply.next()) yield { type: "piece", bytes };
    yield { type: "end" };
  } catch (thrown) {
    if (typeof thrown !== "string") throw thrown;
    yield { type: "broken", why: thrown };
  }
}
