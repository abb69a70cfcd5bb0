import { pieceName, term } from "../i18n";
import type { Role, Variant } from "../types";
import { t } from "./phrases";
import type { StepId } from "./prompts";

export interface Step {
  id: StepId;
  /** Points that the prompt says are blocked or barred. */
  crosses?: readonly string[];
  /** Each move is shown by an arrow. */
  guided?: boolean;
}

export interface Lesson {
  id: string;
  variant: Variant;
  group: "pieces" | "rules";
  title: () => string;
  /** The piece on its card. */
  role: Role;
  crowned?: boolean;
  steps: readonly Step[];
}

const steps = (...list: (StepId | Step)[]): Step[] => list.map((id) => (typeof id === "string" ? { id } : id));

function piece(variant: Variant, role: Role, ...list: (StepId | Step)[]): Lesson {
  const title = () => pieceName({ side: "red", role }, variant);
  return {
    id: variant === "xiangqi" ? role : `${variant}-${role}`,
    variant,
    group: "pieces",
    title,
    role,
    steps: steps(...list),
  };
}

export const LESSONS: readonly Lesson[] = [
  piece("xiangqi", "chariot", "chariot-lines", "chariot-captures"),
  piece("xiangqi", "cannon", "cannon-lines", "cannon-screen"),
  piece("xiangqi", "horse", "horse-steps", { id: "horse-leg", crosses: ["e5"] }),
  piece("xiangqi", "soldier", "soldier-forward", "soldier-river"),
  piece("xiangqi", "elephant", "elephant-steps", { id: "elephant-eye", crosses: ["d1"] }),
  piece("xiangqi", "advisor", "advisor-steps"),
  piece("xiangqi", "general", "general-steps"),
  {
    id: "checkmate",
    variant: "xiangqi",
    group: "rules",
    title: () => t("checkAndMate"),
    role: "cannon",
    steps: steps("check-give", "check-escape", "mate-chariots", "mate-cannons", "mate-horse-cannon"),
  },
  {
    id: "facing-generals",
    variant: "xiangqi",
    group: "rules",
    title: () => term("facingGenerals"),
    role: "general",
    steps: steps({ id: "facing-file", crosses: ["e9"] }, "facing-pin"),
  },
  {
    id: "stalemate",
    variant: "xiangqi",
    group: "rules",
    title: () => term("stalemate"),
    role: "soldier",
    steps: steps("stalemate-soldier", "stalemate-horse"),
  },
  {
    id: "perpetual-check",
    variant: "xiangqi",
    group: "rules",
    title: () => term("perpetualCheck"),
    role: "chariot",
    steps: steps({ id: "perpetual-check-loses", guided: true }, { id: "perpetual-check-wins", guided: true }),
  },
  {
    id: "perpetual-chase",
    variant: "xiangqi",
    group: "rules",
    title: () => term("perpetualChase"),
    role: "horse",
    steps: steps({ id: "chase-loses", guided: true }, { id: "chase-protected", guided: true }),
  },
  {
    id: "dragon-king",
    variant: "asakura",
    group: "pieces",
    title: () => term("dragonKing"),
    role: "general",
    crowned: true,
    steps: steps("dragon-king"),
  },
  {
    id: "drunk-elephant",
    variant: "asakura",
    group: "pieces",
    title: () => term("drunkElephant"),
    role: "elephant",
    steps: steps("drunk-elephant"),
  },
  {
    id: "princes",
    variant: "asakura",
    group: "pieces",
    title: () => term("prince"),
    role: "elephant",
    crowned: true,
    steps: steps("prince-cross", "prince-rescue"),
  },
  {
    id: "drops",
    variant: "asakura",
    group: "rules",
    title: () => term("drop"),
    role: "soldier",
    steps: steps("drop-capture", "drop-block", "drop-mate"),
  },
  {
    id: "royal-forks",
    variant: "asakura",
    group: "rules",
    title: () => t("royalForks"),
    role: "horse",
    steps: steps("fork-horse", "fork-chariot"),
  },
  {
    id: "push-back-mate",
    variant: "asakura",
    group: "rules",
    title: () => t("pushBackMate"),
    role: "elephant",
    crowned: true,
    steps: steps({ id: "push-back-escape", crosses: ["d4", "e4", "f4"] }, "push-back-mate"),
  },
  piece("janggi", "chariot", "janggi-chariot"),
  piece("janggi", "cannon", "janggi-cannon"),
  piece("janggi", "horse", "janggi-horse"),
  piece("janggi", "soldier", "janggi-soldier", "janggi-soldier-palace"),
  piece("janggi", "elephant", "janggi-elephant"),
  piece("janggi", "advisor", "janggi-advisor"),
  piece("janggi", "general", "janggi-general"),
  {
    id: "janggi-differences",
    variant: "janggi",
    group: "pieces",
    title: () => t("differences"),
    role: "elephant",
    steps: steps("contrast-elephant", "contrast-cannon", "contrast-soldier"),
  },
  {
    id: "janggi-checkmate",
    variant: "janggi",
    group: "rules",
    title: () => term("checkmate"),
    role: "chariot",
    steps: steps("janggi-mate"),
  },
  {
    id: "janggi-pass",
    variant: "janggi",
    group: "rules",
    title: () => term("pass"),
    role: "advisor",
    steps: steps("janggi-pass"),
  },
  {
    id: "janggi-bikjang",
    variant: "janggi",
    group: "rules",
    title: () => term("bikjang"),
    role: "general",
    steps: steps("janggi-bikjang"),
  },
];

export const lessonsOf = (variant: Variant) => LESSONS.filter((lesson) => lesson.variant === variant);

/** Steps count from 1 in addresses. */
export const lessonAddress = (lesson: Lesson, index = 0) => `/learn/${lesson.id}?step=${index + 1}`;
