import { effect } from "@preact/signals";
import { answerIn } from "../api/reply";
import { ask, questionOf } from "../api/request";
import { start } from "../shell/start";
import { BrowserSettings } from "./BrowserSettings";
import { join, stepAsideWhileAsleep } from "./election";
import { Notices } from "./Notices";
import { keepOfflineCopy, watchTab } from "./offline";
import { standing } from "./state";

/** The rest of the site waits this long after the app, so that the first board has the network to itself. */
const FIRST_BOARD_MS = 3000;

void join();
stepAsideWhileAsleep();
watchTab();
start({ notices: <Notices />, settings: <BrowserSettings /> });

// Also after a failure, which a newer version may mend.
const stopWaiting = effect(() => {
  if (standing.value.type === "opening") return;
  setTimeout(keepOfflineCopy, FIRST_BOARD_MS);
  queueMicrotask(() => stopWaiting());
});

// The site has no HTTP routes for scripts to call, so they have this.
const call = async (route: string, body?: unknown) => answerIn(await ask(questionOf(route, { body })));
Object.assign(window, { chuhe: { call } });
