import { render } from "preact";
import "./ui/fonts.css";
import "./ui/tokens.css";
import "./ui/base.css";
import { App } from "./shell/App";

render(<App />, document.body);
