import { signal } from "@preact/signals";

/** True for a visitor from another device, who can reach one game only and so is shown no navigation. */
export const isGuest = signal(document.documentElement.hasAttribute("data-guest"));
