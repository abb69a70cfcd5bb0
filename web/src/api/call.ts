import { host } from "#host";
import { showError } from "./errors";
import type { Routes } from "./generated/routes";
import { answerIn, fileOf } from "./reply";
import { type AnyPlace, ask, type Loose, type Place, questionOf } from "./request";

export type Route = keyof Routes;

type Body<T> = [T] extends [null] ? { body?: undefined } : { body: Loose<T> };
type Options<R extends Route> = Place<R, Routes[R]["query"]> & Body<Routes[R]["body"]> & { signal?: AbortSignal };
/** The options may be left out if nothing in them is needed. */
export type Arguments<R extends Route> = object extends Options<R> ? [options?: Options<R>] : [options: Options<R>];
export type Answer<R extends Route> = Routes[R]["answer"];

type AnyOptions = AnyPlace & { body?: unknown; signal?: AbortSignal };

/** Asks the app, wherever it runs. Rejects with an `ApiFailure`, or with the reason of an aborted signal. */
export async function call<R extends Route>(route: R, ...[given]: Arguments<R>): Promise<Answer<R>> {
  const options = (given ?? {}) as AnyOptions;
  return (await answerIn(await ask(questionOf(route, options), options.signal))) as Answer<R>;
}

/** A browser reads a `Blob`'s address some time after the click, and does not say when. */
const DOWNLOAD_MS = 60_000;

function offer(href: string, name = "") {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** Puts a file among the user's downloads. */
export function saveFile(file: File) {
  const href = URL.createObjectURL(file);
  offer(href, file.name);
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}

/** Puts the answer among the user's downloads, or shows what went wrong. Says whether it did. */
export async function download<R extends Route>(route: R, ...[given]: Arguments<R>): Promise<boolean> {
  const options = (given ?? {}) as AnyOptions;
  const question = questionOf(route, options);
  if (question.method === "GET" && host.fileAddress) {
    offer(host.fileAddress(question.url));
    return true;
  }
  try {
    saveFile(await fileOf(await ask(question, options.signal)));
    return true;
  } catch (error) {
    showError(error);
    return false;
  }
}
