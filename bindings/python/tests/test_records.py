import gc
import gzip
import io
import itertools
import warnings
import weakref
from collections.abc import Iterator
from pathlib import Path

import pytest
from support import CHECKING, CHECKS, random_game

import chuhe

TREE = '[Red "胡荣华"]\n{Before.} 1. 炮二平五! {Central.} 马８进７ (1... 炮８平５) 2. 马二进三 1-0'
DAMAGED = '1. h2e2 h9g7 2. e2e7 *\n\n[Red "B"]\n1. b2e2 *'


def tree() -> chuhe.Record:
    (record,) = chuhe.read_text(TREE)
    return record


def test_a_record_is_a_tree() -> None:
    record = tree()
    assert record.moves == ["h2e2", "h9g7", "h0g2"] == record.game().moves
    assert record.tags == {"Red": "胡荣华", "Result": "1-0"}
    assert [node.move for node in record.nodes()] == ["h2e2", "h9g7", "h0g2", "h7e7"]
    first = record.main_line()[0]
    assert (record.root.comment, first.comment, first.nags) == ("Before.", "Central.", (1,))
    assert (first.parent, record.root.parent, record.root.move) == (record.root, None, None)
    assert first.children[1].game().moves == ["h2e2", "h7e7"]
    assert len({first, record.nodes()[0], tree().nodes()[0]}) == 2


def test_a_tree_can_be_edited() -> None:
    record = chuhe.Record()
    record.tags["Event"] = "Club"
    horse = record.root.add("C2=5", "H8+7")
    cannon = record.root.add("h2e2", "h7e7")
    cannon.comment, cannon.nags = "Sharp.", [5]
    cannon.promote()
    assert "1. h2e2 h7e7 $5 {Sharp.} (1... h9g7) *" in str(record)
    assert '[Event "Club"]' in record.pgn("wxf")
    with pytest.raises(chuhe.IllegalMoveError, match="e2e7"):
        horse.add("a0a1", "a9a8", "e2e7")
    assert horse.children == []
    cannon.remove()
    assert record.moves == ["h2e2", "h9g7"]


def test_a_record_takes_a_games_result_and_rules() -> None:
    game = chuhe.Game(fen=CHECKING, rules={"limit": 30}, moves=CHECKS)
    record = chuhe.Record(game)
    assert (record.tags["Result"], record.game()) == ("0-1", game)
    assert (record.variant, record.rules, record.start_fen) == (
        "xiangqi",
        game.rules,
        game.start_fen,
    )


@pytest.mark.parametrize("ending", ["pgn", "json", "XQF", "ubb"])
def test_a_name_chooses_the_format(tmp_path: Path, ending: str) -> None:
    game, path = random_game("xiangqi"), tmp_path / f"棋.{ending}"
    assert chuhe.write(path, game) == 1
    starts = {"pgn": b"[G", "json": b'{"', "XQF": b"XQ", "ubb": b"[D"}
    assert path.read_bytes().startswith(starts[ending])
    assert [record.moves for record in chuhe.read(str(path))] == [game.moves]


def test_a_path_with_a_write_method_is_still_a_path(tmp_path: Path) -> None:
    class OldPath:
        def __fspath__(self) -> str:
            return str(tmp_path / "games.pgn")

        def write(self, data: bytes) -> None:
            Path(self).write_bytes(data)

    chuhe.write(OldPath(), [tree(), tree()])
    assert len(list(chuhe.read(OldPath()))) == 2


def test_files_of_any_kind_stream_both_ways(tmp_path: Path) -> None:
    records = [tree(), *(chuhe.Record(random_game(variant)) for variant in chuhe.VARIANTS)]
    with gzip.open(tmp_path / "games.gz", "wb") as file:
        assert chuhe.write(file, iter(records), format="json") == len(records)
    with gzip.open(tmp_path / "games.gz") as file:
        assert list(chuhe.read(file)) == records


def test_an_endless_file_is_read_as_far_as_it_is_asked_for() -> None:
    class Endless:
        text = itertools.cycle(b'[Red "A"]\n1. h2e2 *\n\n')

        def read(self, size: int) -> bytes:
            return bytes(itertools.islice(self.text, size))

    assert [record.moves for record in itertools.islice(chuhe.read(Endless()), 3)] == [["h2e2"]] * 3


def test_notation_encoding_and_program_can_be_chosen() -> None:
    file, foreign = io.BytesIO(), io.BytesIO()
    chuhe.write(file, tree(), notation="chinese", encoding="gbk")
    assert "炮二平五".encode("gbk") in file.getvalue()
    assert next(chuhe.read(io.BytesIO(file.getvalue()), encoding="gbk")).moves == tree().moves
    chuhe.write(foreign, tree().game(), program="xqwizard")
    assert b"H2-E2" in foreign.getvalue()


def test_rules_can_be_assumed() -> None:
    (record,) = chuhe.read_text("1. a0a1", variant="asakura", rules={"drops": False})
    assert (record.variant, record.rules["drops"]) == ("asakura", "off")


def test_damage_is_an_error_or_a_warning() -> None:
    with pytest.raises(chuhe.RecordError, match="game 1, ply 3, line 1: .*e2e7") as raised:
        list(chuhe.read_text(DAMAGED))
    with pytest.warns(chuhe.RecordWarning, match="game 1, ply 3") as caught:
        cut, whole = chuhe.read_text(DAMAGED, strict=False)
    assert caught[0].filename == __file__
    assert (cut.moves, cut.problems) == (["h2e2", "h9g7"], [raised.value.problem])
    assert (whole.moves, whole.problems) == (["b2e2"], [])
    with pytest.raises(chuhe.RecordError, match="no game found"):
        list(chuhe.read_text(""))


def test_a_loss_is_told_once() -> None:
    with pytest.warns(chuhe.RecordWarning, match="game 1: .*annotations") as caught:
        chuhe.write(io.BytesIO(), [tree(), tree()], format="dhtmlxq")
    assert [warning.filename for warning in caught] == [__file__]


def test_a_failed_write_leaves_the_old_file(tmp_path: Path) -> None:
    def failing() -> Iterator[chuhe.Record]:
        yield tree()
        raise KeyboardInterrupt

    path = tmp_path / "games.pgn"
    path.write_text("old")
    with pytest.raises(KeyboardInterrupt):
        chuhe.write(path, failing())
    with pytest.raises(ValueError, match="game 1: xqf cannot hold a game of janggi"):
        chuhe.write(path, chuhe.Game("janggi"), format="xqf")
    with warnings.catch_warnings(action="error"), pytest.raises(chuhe.RecordWarning):
        chuhe.write(path, tree(), format="xqf")
    assert (path.read_text(), list(tmp_path.iterdir())) == ("old", [path])


def test_a_files_own_errors_come_through(tmp_path: Path) -> None:
    class Broken:
        def read(self, size: int) -> bytes:
            raise ZeroDivisionError

        def write(self, data: bytes) -> int:
            raise ZeroDivisionError

    missing = tmp_path / "missing" / "games.pgn"
    with pytest.raises(FileNotFoundError):
        chuhe.read(missing)
    with pytest.raises(FileNotFoundError) as raised:
        chuhe.write(missing, tree())
    assert raised.value.filename == str(missing)
    with pytest.raises(ZeroDivisionError):
        next(chuhe.read(Broken(), strict=False))
    with pytest.raises(ZeroDivisionError):
        chuhe.write(Broken(), tree())
    with pytest.raises(TypeError, match="binary mode"):
        chuhe.read(io.StringIO(TREE))  # type: ignore[arg-type]


def test_a_record_in_a_cycle_is_collected() -> None:
    class Holder:
        node = tree().root

    Holder.node.record.tags["Holder"] = Holder  # type: ignore[assignment]
    alive = weakref.ref(Holder)
    del Holder
    gc.collect()
    assert alive() is None
