import { PieceIcon } from "../board";
import type { Lesson } from "./lessons";

export function LessonIcon({ lesson: { group, role, crowned, variant } }: { lesson: Lesson }) {
  return <PieceIcon piece={{ side: group === "pieces" ? "red" : "black", role }} {...{ crowned, variant }} />;
}
