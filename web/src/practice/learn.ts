import type { LearnSection } from "../learn/sections";
import { OwnSets } from "./OwnSets";

export const sections: LearnSection[] = [{ order: 30, component: OwnSets }];
