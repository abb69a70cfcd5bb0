import "./referee.css";

export { MoveWarning } from "./MoveWarning";
export { RuleSwitches, switchTexts } from "./RuleSwitches";
export { Ruling } from "./Ruling";
export { faultText, illegalText } from "./refusals";
export { outcomeText, reasonText, resultText, winnerOf } from "./rulings";
export { type CycleReplay, useCycleReplay } from "./useCycleReplay";
