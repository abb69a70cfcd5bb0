import "./library.css";

export { Chooser } from "./Chooser";
export { Explorer } from "./Explorer";
export { uploadOf } from "./upload";
