import { language } from "../i18n";
import { faultText, illegalText } from "../referee/refusals";
import type { Variant } from "../types";
import { toast } from "../ui";
import type { ApiError } from "./generated/core";
import { ApiFailure } from "./http";
import { t } from "./phrases";

/** The errors whose English message names a place or a cause that the phrase cannot. */
const DETAILED = ["bad-request", "bad-rules", "bad-fen", "bad-record", "too-large", "store", "internal"];

function isApiError(error: unknown): error is ApiError {
  return typeof error === "object" && error !== null && !(error instanceof Error) && "code" in error;
}

/** What went wrong, in the user's language. Takes anything thrown, and the errors that come over sockets. */
export function errorText(error: unknown, variant?: Variant): string {
  if (!(error instanceof ApiFailure || isApiError(error))) return String(error);
  if (error.illegal) return illegalText(error.illegal, variant);
  if (error.faults) return error.faults.map((fault) => faultText(fault, variant)).join(" ");
  if (!DETAILED.includes(error.code)) return t(error.code);
  const english = `${error.message.charAt(0).toUpperCase()}${error.message.slice(1)}.`;
  return language.value === "en" ? english : `${t(error.code)} (${error.message})`;
}

/** Shows an error as a toast. A request that the page itself gave up is no error. */
export function showError(error: unknown, variant?: Variant) {
  if (!(error instanceof DOMException && error.name === "AbortError")) toast(errorText(error, variant), "error");
}
