import type { ApiError, ErrorCode } from "./generated/core";

/** A call that the app refused, or that got no answer. */
export class ApiFailure extends Error {
  readonly code: ErrorCode | "offline";
  readonly illegal?: ApiError["illegal"];
  readonly faults?: ApiError["faults"];
  /** The app's whole answer, if it gave one. */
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

export function unanswered(cause: unknown): ApiFailure {
  return new ApiFailure({ code: "offline", message: String(cause) });
}

/** The failure that a text describes: the JSON of an `ApiError`, or else whatever went wrong. */
export function failureIn(text: string): ApiFailure {
  try {
    const error = JSON.parse(text);
    if (typeof error.code === "string") return new ApiFailure(error);
  } catch {
    // It is a fault of the host, in the host's own words.
  }
  return new ApiFailure({ code: "internal", message: text });
}
