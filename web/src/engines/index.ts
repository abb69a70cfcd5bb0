export { EngineSelect } from "./EngineSelect";
export { BUILT_IN, type EngineChoice, engineChoice, registered, useOwnEngines } from "./known";
export { t as engineWord } from "./phrases";
