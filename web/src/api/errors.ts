import { host } from "#host";
import { language } from "../i18n";
import { faultText, illegalText } from "../referee/refusals";
import type { Variant } from "../types";
import { toast } from "../ui";
import { ApiFailure } from "./failure";
import type { ApiError, Detail, Unreadable } from "./generated/core";
import { t } from "./phrases";
import { place } from "./problemPhrases";
import { causeText, problemText } from "./problems";

/** The errors whose English message says more than the phrase. */
const DETAILED = ["bad-request", "bad-record", "too-large"];
/** Those whose message comes from the system, and is needed in any language to mend or report the fault. */
const TECHNICAL = ["store", "internal"];

function isApiError(error: unknown): error is ApiError {
  return typeof error === "object" && error !== null && !(error instanceof Error) && "code" in error;
}

function codeText(code: ApiFailure["code"]): string {
  return host.wordsFor?.(code) ?? t(code);
}

function unreadableText({ field, value, missing }: Unreadable): string {
  if (value !== null) return field ? t("badValueOf", { field, value }) : t("badValue", { value });
  return field ? t(missing ? "missingField" : "badField", { field }) : t("bad-request");
}

function detailText(code: ApiError["code"], detail: Detail, variant?: Variant): string {
  if ("problem" in detail) return problemText(detail.problem);
  if ("cause" in detail) return `${t(code)} ${causeText(detail.cause, variant)}`;
  if ("ply" in detail || "book" in detail || "definition" in detail) return t(code);
  if ("engine" in detail) return host.troubleText?.(detail.engine) ?? t(code);
  if ("limit" in detail) return t(detail.limit[0], { most: detail.limit[1] });
  return unreadableText(detail.unreadable);
}

/** What went wrong, in the user's language. Takes anything thrown, and the errors that come over sockets. */
export function errorText(thrown: unknown, variant?: Variant): string {
  const error = thrown instanceof ApiFailure ? thrown.error : thrown;
  if (!isApiError(error)) return thrown instanceof ApiFailure ? codeText("offline") : String(thrown);
  const { code, message, illegal, faults, detail } = error;
  if (illegal) return illegalText(illegal, variant);
  if (faults) return faults.map((fault) => faultText(fault, variant)).join(" ");
  if (detail) return detailText(code, detail, variant);
  if (language.value === "en" && [...DETAILED, ...TECHNICAL].includes(code)) {
    return `${message.charAt(0).toUpperCase()}${message.slice(1)}.`;
  }
  return TECHNICAL.includes(code) ? `${codeText(code)} (${message})` : codeText(code);
}

/** Which move of a line was refused, if one was. */
export function errorPlace(thrown: unknown): string | undefined {
  const detail = thrown instanceof ApiFailure ? thrown.error?.detail : undefined;
  return detail && "ply" in detail ? `${place("ply", { ply: detail.ply[0] })}, ${detail.ply[1]}` : undefined;
}

/** Shows an error as a toast. A request that the page itself gave up is no error. */
export function showError(error: unknown, variant?: Variant) {
  if (!(error instanceof DOMException && error.name === "AbortError")) toast(errorText(error, variant), "error");
}
