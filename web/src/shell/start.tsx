import { render } from "preact";
import "../ui/fonts.css";
import "../ui/tokens.css";
import "../ui/base.css";
import { guardAgainstSecondClicks } from "../ui/secondClick";
import { App, type HostParts } from "./App";

export function start(parts: HostParts = {}) {
  guardAgainstSecondClicks();
  render(<App {...parts} />, document.body);
}
