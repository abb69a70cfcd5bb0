import { render } from "preact";
import "./ui/fonts.css";
import "./ui/tokens.css";
import "./ui/base.css";
import { App } from "./shell/App";
import { guardAgainstSecondClicks } from "./ui/secondClick";

guardAgainstSecondClicks();
render(<App />, document.body);
