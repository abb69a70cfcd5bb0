import { errorText } from "../api";
import { parseFen } from "../board";
import { sideName } from "../i18n";
import type { PageProps } from "../shell";
import { SideDot } from "../ui";
import { Exercise, Waiting } from "./Exercise";
import { NumberedLinks } from "./NumberedLinks";
import { mateIn, t } from "./phrases";
import { isSolved } from "./progress";
import { puzzleAddress, puzzleSets, usePuzzles } from "./puzzles";

export function PuzzlePage({ params }: PageProps) {
  const { value: puzzles, error } = usePuzzles();
  if (!puzzles) return <Waiting problem={error ? errorText(error) : undefined} />;
  const puzzle = puzzles.find(({ id }) => id === params.id);
  if (!puzzle) return <Waiting problem={t("missing")} />;

  const sets = puzzleSets(puzzles, puzzle.variant);
  const set = sets.find((each) => each.includes(puzzle)) ?? [];
  const later = sets.flat().slice(sets.flat().indexOf(puzzle) + 1);
  const next = later.find((each) => !isSolved(each)) ?? later[0];
  const side = parseFen(puzzle.fen, puzzle.variant).turn;
  const prompt = (
    <>
      <strong class="learn-turn">
        <SideDot side={side} variant={puzzle.variant} />
        {t("toPlay", { side: sideName(side, puzzle.variant) })}
      </strong>
      {t("findMate")}
    </>
  );
  return (
    <Exercise id={puzzle.id} title={mateIn(puzzle.mateIn)} prompt={prompt} next={next ? puzzleAddress(next) : "/learn"}>
      <div class="panel-section">
        <NumberedLinks
          label={t("puzzles")}
          exercises={set}
          current={set.indexOf(puzzle)}
          address={puzzleAddress}
          name={(number) => t("puzzle", { number })}
        />
      </div>
    </Exercise>
  );
}
