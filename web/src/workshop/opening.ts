// The ways in which a file comes to the workshop.
import { call, type Variant } from "../api";
import { pack, unpack } from "../embed/packing";
import { publicLink } from "../shell";
import { t } from "./phrases";

/** A file that starts from this game, or that is it. */
export async function textOfGame(variant: Variant): Promise<string> {
  return (await call("POST /workshop", { body: { edits: [{ type: "begin", variant }] } })).text;
}

export function textOfFile(file: Blob): Promise<string> {
  return call("POST /workshop/text", { body: file });
}

export async function linkTo(text: string): Promise<string> {
  return publicLink(`/workshop?file=${await pack(text)}`);
}

async function textOfPacked(packed: string): Promise<string> {
  const text = await unpack(packed);
  if (text === undefined) throw t("badLink");
  return textOfFile(new Blob([text]));
}

/** The file that an address brings, if it brings one. */
export function textAt(query: URLSearchParams): Promise<string> | undefined {
  const [packed, variant] = [query.get("file"), query.get("variant")];
  return packed ? textOfPacked(packed) : variant ? textOfGame(variant) : undefined;
}
