import { signal } from "@preact/signals";
import { call } from "./call";
import type { ServerInfo } from "./generated/play";

const known = signal<ServerInfo | undefined>(undefined);
let isAsking = false;

/** What the host says of itself, once it has. A component that calls this redraws then. */
export function serverInfo(): ServerInfo | undefined {
  if (!known.value && !isAsking) {
    isAsking = true;
    call("GET /server").then(
      (info) => {
        known.value = info;
      },
      () => {
        isAsking = false;
      },
    );
  }
  return known.value;
}
