import { signal } from "@preact/signals";
import { stored } from "../settings";
import { PLACE } from "./place";

/** Whether the browser has promised not to clear the site's data when it runs short of room. */
export const isPersisted = signal(false);

/** Some browsers put the question to the user, who should not meet it with every game. */
const wasAsked = stored(`site.asked ${PLACE}`, false, (value) => typeof value === "boolean");

async function learn(answer: Promise<boolean> | undefined) {
  isPersisted.value = (await answer?.catch(() => false)) ?? false;
  return isPersisted.value;
}

export const checkPersistence = () => learn(navigator.storage?.persisted());

export const askToPersist = () => learn(navigator.storage?.persist());

/** For when the user has just stored something worth keeping. */
export function askOnceToPersist() {
  if (wasAsked.peek()) return;
  wasAsked.value = true;
  void askToPersist();
}
