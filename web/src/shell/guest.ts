import { signal } from "@preact/signals";

/** True for a visitor from another device, who reaches only lessons, puzzles and the games of their links. */
export const isGuest = signal(document.documentElement.hasAttribute("data-guest"));
