"""Games from files."""

import io
import pickle
from pathlib import Path

import pytest
from support import random_game

import chuhe
from chuhe import learning
from chuhe.pettingzoo import Environment

MINE = """format = 1
name = "shogi"
extends = "minishogi"
pieces.G.moves = "K"
[switches.drops]
default = "on"
off.rules.drops = false
"""
PROMOTION = "6br/5Ppk/6pp/8/8/8/8/K7 w"


@pytest.mark.parametrize("variant", [*chuhe.DEFINED_VARIANTS, MINE])
def test_a_game_comes_back_from_every_form(variant: str) -> None:
    game = random_game(variant, plies=120)
    record = chuhe.Record(game)
    assert game.definition == record.definition == (MINE if variant == MINE else None)
    assert [node.move for node in record.main_line()] == record.moves == game.moves
    assert pickle.loads(pickle.dumps([game, record])) == [game, record]
    for format in ["pgn", "json"]:
        file = io.BytesIO()
        chuhe.write(file, game, format=format, notation="algebraic")
        assert [read.game() for read in chuhe.read(io.BytesIO(file.getvalue()))] == [game]
    assert game.fen() in game.svg() and str(game).endswith(game.fen())
    moves = game.moves
    assert [game.undo() for _ in moves] == moves[::-1]


def test_a_file_is_named_by_its_path_and_its_faults_by_line(tmp_path: Path) -> None:
    path = tmp_path / "mine.toml"
    path.write_text(MINE)
    game = chuhe.Game(path, rules={"drops": False})
    assert game == chuhe.Game(str(path), rules="drops=off") != chuhe.Game(MINE)
    path.write_text(MINE.replace("moves", "move"))
    assert pickle.loads(pickle.dumps(game)) == game
    with pytest.raises(ValueError, match=r"mine\.toml: line 4"):
        chuhe.Game(path)
    with pytest.raises(FileNotFoundError):
        chuhe.Game(tmp_path / "absent.toml")
    with pytest.raises(ValueError, match="choose from xiangqi, .* shogi"):
        chuhe.Game("shougi")


def test_points_pieces_and_sides_are_the_games_own() -> None:
    game = chuhe.Game("shogi", moves=["c3c4", "g7g6", "b2h8+"])
    assert (game.pieces()["h8"], game.pieces()["e9"], game.hand("red")) == ("+B", "k", {"B": 1})
    game = chuhe.Game("chess", moves=["f3", "e5", "g4"])
    with pytest.raises(chuhe.IllegalMoveError, match="a8a6 is illegal: .* on a7"):
        game.play("a8a6")
    game.play("Qh4#")
    game = chuhe.Game("chess", PROMOTION, moves=["f8=N"])
    with pytest.raises(chuhe.IllegalMoveError, match="White wins by checkmate"):
        game.play("h7h8")


def test_the_engine_answers_in_the_games_coordinates() -> None:
    game, engine = chuhe.Game("chess", PROMOTION), chuhe.Engine()
    assert engine.choose_move(game, depth=3) == "f7f8n"
    assert engine.analyse(game, depth=3).lines[0].moves == chuhe.solve(game).moves == ["f7f8n"]
    game.play("f7f8b")
    [move] = engine.review(game, nodes=2000).moves
    assert (move.played, move.better) == ("f7f8b", ["f7f8n"])


def test_planes_hold_kinds_rights_and_hands() -> None:
    game = chuhe.Game("crazyhouse", "4k2r/8/8/8/3pP3/8/8/R3K3[Nqq] b Qk e3")
    marked = {
        index: list(zip(*plane.nonzero(), strict=True)) if not plane.all() else plane[0, 0]
        for index, plane in enumerate(learning.planes(game))
        if plane.any()
    }
    # Each side has B B~ K N N~ P Q Q~ R R~, and can hold B N P Q R.
    assert marked == {
        2: [(0, 4)],
        5: [(4, 3)],
        8: [(0, 7)],
        12: [(7, 4)],
        15: [(4, 4)],
        18: [(7, 0)],
        21: 1,
        24: [(0, 7), (7, 0)],
        25: [(5, 4)],
        29: 2,
        32: 1,
    }
    legal = [learning.move_of(game, action) for action in learning.mask(game).nonzero()[0]]
    assert sorted(legal) == sorted(game.legal_moves()) and {"e8g8", "d4e3"} <= set(legal)


def test_agents_can_play_and_are_refused_what_has_no_meaning() -> None:
    env = Environment(chuhe.Game("minixiangqi"))
    for agent in env.agent_iter():
        seen, _, is_over, _, _ = env.last()
        assert env.observation_space(agent).contains(seen)
        env.step(None if is_over else int(seen["action_mask"].argmax()))
    assert env.game.is_over()

    game = chuhe.Game("minishogi")
    illegal = int(learning.mask(game).argmin())
    with pytest.raises(chuhe.IllegalMoveError, match=f"action {illegal} is illegal"):
        learning.move_of(game, illegal)
    with pytest.raises(chuhe.IllegalMoveError, match=f"action {illegal} is illegal"):
        learning.Batch([game]).step([illegal])
    with pytest.raises(ValueError, match="other rules"):
        learning.Batch([game, chuhe.Game(MINE)])
    with pytest.raises(ValueError, match="use move_of"):
        learning.actions("shogi")
