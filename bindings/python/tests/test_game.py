import copy
import xml.etree.ElementTree as ET

import pytest
from support import CHECKING, CHECKS, random_game

import chuhe

NOTATIONS = "iccs chinese traditional wxf algebraic japanese korean vietnamese"


def perft(game: chuhe.Game, depth: int) -> int:
    if depth == 1:
        return len(game.legal_moves())
    total = 0
    for move in game.legal_moves():
        game.play(move)
        total += perft(game, depth - 1)
        assert game.undo() == move
    return total


def test_playing_and_undoing_counts_the_known_moves() -> None:
    game = chuhe.Game("xiangqi")
    assert perft(game, 3) == 79_666
    assert game == chuhe.Game()
    assert game.fen() == "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1"
    with pytest.raises(IndexError, match="no move"):
        game.undo()


@pytest.mark.parametrize("variant", chuhe.VARIANTS)
@pytest.mark.parametrize("notation", NOTATIONS.split())
def test_every_notation_is_read_back(variant: str, notation: str) -> None:
    game = random_game(variant)
    texts = chuhe.Game(variant).notate_line(game.moves, notation)
    assert chuhe.Game(variant, moves=texts) == game


def test_the_position_can_be_looked_at() -> None:
    game = chuhe.Game("asakura", "4k4/9/9/9/9/9/9/9/9/R2K5[CPPa] w")
    game.play("P@e8")
    assert game.pieces() == {"a0": "R", "d0": "K", "e8": "P", "e9": "k"}
    assert (game.hand("red"), game.hand("black")) == ({"C": 1, "P": 1}, {"a": 1})
    assert (game.turn, game.is_check(), game.moves) == ("black", True, ["P@e8"])
    assert game.start_fen == "4k4/9/9/9/9/9/9/9/9/R2K5[CPPa] w - - 0 1"
    assert game.position_hash() == chuhe.Game("asakura", game.fen()).position_hash()
    assert str(game).splitlines()[1] == "8  . . . . P . . . ."
    assert repr(game) == f"<chuhe.Game of asakura at '{game.fen()}'>"


def test_switches_come_as_a_mapping_or_as_text() -> None:
    game = chuhe.Game("asakura", rules={"cannon": "janggi", "drops": False})
    assert (game.rules["cannon"], game.rules["drops"]) == ("janggi", "off")
    assert not game.is_legal("h2e2")
    assert game == chuhe.Game("asakura", rules="cannon=janggi,drops=off")
    assert game == chuhe.Game("asakura", rules=game.rules) != chuhe.Game("asakura")
    assert chuhe.Game(rules={"limit": 1}, moves=["h2e2", "h9g7"]).is_over()


def test_a_ruling_is_explained_and_can_be_played_past() -> None:
    game = chuhe.Game(fen=CHECKING, moves=CHECKS)
    outcome = game.outcome()
    assert outcome is not None
    assert (outcome.result, outcome.winner, outcome.reason) == ("0-1", "black", "perpetual-check")
    assert "occurred three times" in str(outcome)
    assert (game.legal_moves(), game.is_legal("a8a7")) == ([], False)
    with pytest.raises(chuhe.IllegalMoveError, match="the game is over"):
        game.play("a8a7")
    game.play_on("a8a7")
    assert game.outcome() is None


@pytest.mark.parametrize(
    ("variant", "move", "kind", "message"),
    [
        ("xiangqi", "b0d1", chuhe.IllegalMoveError, "b0d1 is illegal: the horse's leg on c0"),
        ("xiangqi", "炮三平五", chuhe.IllegalMoveError, "no piece"),
        ("xiangqi", "Ce2", chuhe.MoveError, "ambiguous"),
        ("xiangqi", "hello", chuhe.MoveError, '"hello": not a move'),
        ("janggi", "a9a8", chuhe.IllegalMoveError, "Cho's turn"),
    ],
)
def test_a_refusal_names_its_cause(variant: str, move: str, kind: type, message: str) -> None:
    game = chuhe.Game(variant)
    with pytest.raises(chuhe.MoveError, match=message) as raised:
        game.play(move)
    assert (raised.type, game.is_legal(move), game.moves) == (kind, False, [])


def test_a_bad_start_names_its_cause() -> None:
    with pytest.raises(chuhe.FenError, match="Black's general is missing"):
        chuhe.Game(fen="9/9/9/9/9/9/9/9/9/3K5 w")
    with pytest.raises(ValueError, match="give a FEN as fen="):
        chuhe.Game(CHECKING)
    with pytest.raises(ValueError, match="no rule switch"):
        chuhe.Game(rules={"castling": "on"})
    with pytest.raises(TypeError, match="not one str"):
        chuhe.Game(moves="h2e2")


def test_a_copy_goes_its_own_way() -> None:
    game = chuhe.Game(moves=["h2e2"])
    for twin in (game.copy(), copy.copy(game), copy.deepcopy(game)):
        assert twin.undo() == "h2e2"
    assert game.moves == ["h2e2"]
    with pytest.raises(TypeError, match="unhashable"):
        hash(game)


def test_a_game_draws_itself() -> None:
    game = chuhe.Game(moves=["h2e2"])
    assert game._repr_svg_() == game.svg()  # type: ignore[attr-defined]
    assert ET.fromstring(game.svg(width=200)).get("width") == "200"
    choices = [
        game.svg(),
        game.svg(arrows=["h9g7"]),
        game.svg(marks=["e6"]),
        game.svg(bottom="black"),
        game.svg(pieces="pictures"),
        chuhe.Game(fen=game.fen()).svg(),
    ]
    assert len(set(choices)) == len(choices)
