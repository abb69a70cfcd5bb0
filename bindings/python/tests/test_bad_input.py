"""Whatever is passed, the result is an answer or an ordinary exception.

A panic in Rust is a `BaseException`, which nothing here catches.
"""

import contextlib
import io
import pickle
import random
import warnings
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest
from support import ROOT, random_game

import chuhe
from chuhe import learning


class Liar:
    """Claims to be longer than memory, and reads more than it is asked for."""

    def __len__(self) -> int:
        return 2**62

    def __getitem__(self, index: int) -> str:
        return ["h2e2"][index]

    def read(self, size: int) -> bytes:
        return b"1" * (size + 1)

    def write(self, data: bytes) -> int:
        return 2**62


ODD: list[Any] = [
    *(None, True, 0, -1, 1, 255, 2**31, 2**63, 2**64, -(2**200), 1e-300, -0.5, float("nan")),
    *("", " ", "\0", "\ud800", "é" * 5_000, "a0a0", "K@e5", "e0", "9/" * 9, "red", "pass", b"h2e2"),
    *([], [None], ["e0e0", "K@e5"], [["h2e2"]], [2**70], [-1], {}, {1: 2}, {"limit": -1}),
    *(
        range(10**15),
        Liar(),
        object(),
        chuhe.Game("janggi"),
        [chuhe.Game("asakura")],
        chuhe.Record(),
    ),
]


def game() -> Any:
    return chuhe.Game("asakura", moves=["h2h9"])


def tagged(value: Any) -> chuhe.Record:
    record = chuhe.Record(game())
    record.tags[value] = value
    return record


CALLS: list[Callable[[Any], object]] = [
    chuhe.Game,
    lambda odd: chuhe.Game(fen=odd),
    lambda odd: chuhe.Game(rules=odd),
    lambda odd: chuhe.Game(rules={"limit": odd}),
    lambda odd: chuhe.Game("janggi", moves=odd),
    lambda odd: game().play(odd),
    lambda odd: game().is_legal(odd),
    lambda odd: game().hand(odd),
    lambda odd: game().notate(odd, "japanese"),
    lambda odd: game().notate("a9a8", odd),
    lambda odd: game().notate_line(odd),
    lambda odd: game().svg(arrows=odd),
    lambda odd: game().svg(marks=[odd]),
    lambda odd: game().svg(width=odd),
    chuhe.Record,
    lambda odd: str(tagged(odd)),
    lambda odd: pickle.loads(pickle.dumps(tagged(odd))),
    lambda odd: chuhe.Record().root.add(odd),
    lambda odd: setattr(chuhe.Record(game()).nodes()[0], "nags", odd),
    lambda odd: setattr(chuhe.Record().root, "comment", odd),
    lambda odd: list(chuhe.read(odd)),
    lambda odd: list(chuhe.read_text(odd)),
    lambda odd: list(chuhe.read(io.BytesIO(b"h2e2"), encoding=odd)),
    lambda odd: chuhe.write(odd, game()),
    lambda odd: chuhe.write(io.BytesIO(), odd),
    lambda odd: chuhe.write(io.BytesIO(), tagged(odd), encoding="big5"),
    lambda odd: chuhe.Engine(threads=odd),
    lambda odd: chuhe.Engine(hash_mb=odd).analyse(game(), depth=1),
    lambda odd: chuhe.Engine(network=odd),
    lambda odd: chuhe.Engine().analyse(odd, depth=1),
    lambda odd: chuhe.Engine().analyse(game(), depth=1, lines=odd),
    lambda odd: chuhe.Engine().choose_move(game(), depth=1, time=odd),
    lambda odd: chuhe.Engine().choose_move(game(), depth=1, nodes=odd),
    lambda odd: chuhe.Engine().choose_move(game(), depth=odd, nodes=50),
    lambda odd: chuhe.Engine().choose_move(game(), depth=1, level=odd, seed=odd),
    lambda odd: chuhe.Engine().review(odd, nodes=1),
    lambda odd: chuhe.solve(game(), max_moves=odd, time=0.01),
    lambda odd: chuhe.solve(game(), max_moves=1, time=odd),
    learning.actions,
    learning.planes,
    learning.Batch,
    learning.read_training,
    lambda odd: learning.move_of(game(), odd),
    lambda odd: learning.action_of(game(), odd),
    lambda odd: learning.Batch([game()]).step([odd]),
    lambda odd: learning.Batch([game()])[odd],
]

ORDINARY = (ValueError, TypeError, OverflowError, IndexError, OSError)


@pytest.fixture(autouse=True)
def quietly_elsewhere(tmp_path: Path) -> Iterator[None]:
    with contextlib.chdir(tmp_path), warnings.catch_warnings(action="ignore"):
        yield


@pytest.mark.parametrize("call", CALLS)
def test_odd_arguments(call: Callable[[Any], object]) -> None:
    refusals = []
    for odd in ODD:
        try:
            call(odd)
        except ORDINARY as refusal:
            refusals.append(refusal)
        except MemoryError:
            assert isinstance(odd, range | Liar)
    assert refusals and all(map(str, refusals))


def test_damaged_files() -> None:
    rng, games = random.Random(1), 0
    for path in sorted((ROOT / "crates/records/tests/inputs").iterdir()):
        for _ in range(20):
            data = bytearray(path.read_bytes() or b" ")
            data[rng.randrange(len(data))] = rng.randrange(256)
            for record in chuhe.read(io.BytesIO(data), strict=False):
                assert pickle.loads(pickle.dumps(record)) == record
                games += 1
    assert games > 100


def test_an_argument_that_meddles_with_its_object() -> None:
    game, record = random_game("xiangqi"), chuhe.Record(chuhe.Game(moves=["h2e2"]))
    node = record.nodes()[0]

    def undoing() -> Iterator[str]:
        yield game.undo()

    def removing() -> Iterator[int]:
        record.root.remove()
        yield 1

    assert game.svg(arrows=undoing()).startswith("<svg")
    node.nags = removing()
    node.add("h9g7").promote()
    node.promote()
    assert (record.moves, node.game().moves) == ([], ["h2e2"])


def test_a_very_deep_tree_needs_no_stack() -> None:
    record = chuhe.Record()
    record.root.add(*["a0a1", "a9a8", "a1a0", "a8a9"] * 5_000)
    assert pickle.loads(pickle.dumps(record)) == record
    assert chuhe.Engine().analyse(record.game(), depth=2).depth == 2
