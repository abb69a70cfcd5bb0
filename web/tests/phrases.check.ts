// Compiled, never run: each faulty phrase table below must stay a type error, which is what fails the build.
import { phrases } from "../src/i18n";

// @ts-expect-error A language is missing.
phrases({ word: ["a", "b", "c", "d", "e"] });

// @ts-expect-error A translation is empty.
phrases({ word: ["a", "b", "c", "", "e", "f"] });

// @ts-expect-error A translation has lost its blank.
phrases({ word: ["{n}", "{n}", "{n}", "{n}", "n", "{n}"] });

const t = phrases({ word: ["{n}", "{n}", "{n}", "{n}", "{n}", "{n}"] });

// @ts-expect-error The blank is not filled.
t("word");

// @ts-expect-error There is no such phrase.
t("other");
