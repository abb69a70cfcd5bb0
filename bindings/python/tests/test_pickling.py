import pickle
from typing import TypeVar

import numpy as np
import pytest
from support import CHECKING, CHECKS, MATE_IN_TWO, RELEASED, random_game

import chuhe
from chuhe import learning

T = TypeVar("T")


def twin(value: T) -> T:
    pickled = pickle.dumps(value)
    assert b"chuhe._" not in pickled
    copy: T = pickle.loads(pickled)
    return copy


@pytest.mark.parametrize("variant", chuhe.VARIANTS)
def test_games_and_records_of_every_variant(variant: str) -> None:
    game = random_game(variant)
    assert twin(game) == game
    assert twin(chuhe.Record(game)).game() == game


def test_a_game_keeps_its_rules_and_its_history() -> None:
    game = chuhe.Game(fen=CHECKING, rules={"limit": 30}, moves=[*CHECKS, "a8a9"])
    assert twin(game) == game
    assert twin(game).outcome() == twin(game.outcome()) is not None


def test_a_record_keeps_even_what_no_file_could() -> None:
    (record,) = chuhe.read_text("1. h2e2 h9g7 ({Or} 1... h7e7! 2. a0a9) 2. h0g2")
    record.root.comment, record.tags["FEN"], record.tags["Result"] = " \r\n} ", "\0", "soon"
    assert twin(record) == record
    assert twin(record).problems == record.problems != []
    assert list(twin(record).tags) == list(record.tags)


def test_an_engine_keeps_its_settings_and_results_their_fields() -> None:
    engine, game = chuhe.Engine(network=RELEASED / "small.net"), chuhe.Game(moves=["h2e2"])
    assert twin(engine).analyse(game, depth=3) == twin(engine.analyse(game, depth=3))
    for result in (engine.review(game, nodes=100), chuhe.solve(chuhe.Game(fen=MATE_IN_TWO))):
        assert twin(result) == result


def test_an_error_crosses_to_another_process() -> None:
    with pytest.raises(chuhe.RecordError) as raised:
        next(chuhe.read_text("1. h2e2 h2e2"))
    assert twin(raised.value).problem == raised.value.problem


def test_a_batch_keeps_its_games_and_their_starts() -> None:
    batch = learning.Batch([chuhe.Game(rules={"limit": 1})])
    batch.step(batch.masks().argmax(1))
    copy = twin(batch)
    assert np.array_equal(copy.planes(), batch.planes())
    copy.step(copy.masks().argmax(1))
    assert (copy[0].moves, len(batch[0].moves)) == ([], 1)
