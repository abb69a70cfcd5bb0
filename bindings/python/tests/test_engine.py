from pathlib import Path

import pytest
from support import CHECKING, CHECKS, MATE_IN_TWO, RELEASED

import chuhe


@pytest.mark.parametrize("variant", chuhe.VARIANTS)
def test_lines_are_legal_and_best_first(variant: str) -> None:
    analysis = chuhe.Engine().analyse(chuhe.Game(variant), depth=4, lines=3)
    assert (analysis.depth, len({line.moves[0] for line in analysis.lines})) == (4, 3)
    chances = [line.chances for line in analysis.lines]
    assert chances == sorted(chances, reverse=True)
    for line in analysis.lines:
        assert chuhe.Game(variant, moves=line.moves).moves == line.moves
        assert line.mate is None and line.centipawns is not None


def test_the_engine_mates_and_then_has_no_move() -> None:
    engine, game = chuhe.Engine(threads=2, hash_mb=1), chuhe.Game(fen=MATE_IN_TWO)
    (line,) = engine.analyse(game, depth=8).lines
    assert (line.mate, line.centipawns, line.chances) == (2, None, 1.0)
    while not game.is_over():
        game.play(engine.choose_move(game, depth=8))
    assert len(game.moves) == 3
    assert engine.analyse(game).lines == []
    with pytest.raises(ValueError, match="the game is over"):
        engine.choose_move(chuhe.Game(fen=CHECKING, moves=CHECKS))


def test_a_cleared_engine_repeats_itself() -> None:
    engine = chuhe.Engine()
    first = engine.analyse(chuhe.Game(), nodes=5_000)
    engine.clear()
    assert engine.analyse(chuhe.Game(), nodes=5_000) == first


def test_a_seed_decides_a_weak_levels_move() -> None:
    def choices() -> list[str]:
        return [chuhe.Engine().choose_move(chuhe.Game(), level=1, seed=seed) for seed in range(8)]

    assert choices() == choices()
    assert len(set(choices())) > 1


def test_a_network_of_ones_own_is_used(tmp_path: Path) -> None:
    own = chuhe.Engine(network=RELEASED / "small.net")
    assert own.analyse(chuhe.Game(), depth=3) != chuhe.Engine().analyse(chuhe.Game(), depth=3)
    with pytest.raises(ValueError, match="games.pgn: this is not a Chuhe network"):
        chuhe.Engine(network=RELEASED / "games.pgn")
    with pytest.raises(FileNotFoundError):
        chuhe.Engine(network=tmp_path / "missing.net")


def test_a_review_finds_the_blunder_and_annotates_a_copy() -> None:
    (record,) = chuhe.read_text('[FEN "3k5/9/9/9/r8/9/9/9/9/R3K4 w"] [Red "A"] 1. a0a1 {Oh.}')
    review = chuhe.Engine().review(record, nodes=5_000)
    (move,) = review.moves
    assert (move.side, move.played, move.verdict) == ("red", "a0a1", "blunder")
    assert move.better[0] == "a0d0"
    assert move.loss > 0.5 > move.chances
    assert review.accuracy["black"] is None
    assert "Blunder." in review.record.main_line()[0].comment
    assert (review.record.tags["Red"], record.main_line()[0].comment) == ("A", "Oh.")


def test_a_mate_is_proved_or_ruled_out() -> None:
    solution = chuhe.solve(chuhe.Game(fen=MATE_IN_TWO))
    assert (solution.mate, solution.proved) == (2, True)
    assert chuhe.Game(fen=MATE_IN_TWO, moves=solution.moves).is_over()
    assert chuhe.solve(chuhe.Game(), max_moves=1) == chuhe.Solution(
        mate=None, moves=[], proved=True
    )
    assert not chuhe.solve(chuhe.Game(), time=0.01).proved
