/** Whoever moves first, such as Cho or White, is "red". */
export type Side = "red" | "black";
/** A built-in game, one that ships as a file, or the text of such a file. */
export type Variant = "xiangqi" | "asakura" | "janggi" | (string & {});
/** Rule switches, such as `{ limit: 30 }` or `{ general: "king" }`. */
export type Rules = Readonly<Record<string, string | number>>;

/** What is thrown for bad input. Its message names the cause. */
export interface ChuheError extends Error {
  name: "ChuheError";
  code: "illegal-move" | "bad-move" | "game-over" | "bad-fen" | "bad-rules" | "bad-record" | "bad-argument";
}

/** @internal */
export const chuheError = (code: string, message: string) =>
  Object.assign(new Error(message), { name: "ChuheError", code });

/**
 * WebAssembly would take anything else for a string all the same.
 * @internal
 */
export function checked(text: unknown, what: string): string {
  if (typeof text === "string") return text;
  throw chuheError("bad-argument", `${what} must be a string, not ${typeof text}`);
}

/** @internal */
export function switches(rules: Rules | string = ""): string {
  if (typeof rules === "string") return rules;
  return Object.entries(rules)
    .map(([name, value]) => `${name}=${value}`)
    .join();
}
