import shutil
import warnings
from pathlib import Path

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from support import CHECKING, CHECKS, RELEASED, random_game

import chuhe
from chuhe import learning
from chuhe.pettingzoo import Environment

SHAPES = {"xiangqi": (18, 2062), "asakura": (30, 2866), "janggi": (18, 2459)}


@pytest.mark.parametrize("variant", SHAPES)
def test_a_mask_is_the_legal_moves(variant: str) -> None:
    game = random_game(variant, plies=21)
    planes, mask = learning.planes(game), learning.mask(game)
    assert (planes.shape, mask.shape) == ((SHAPES[variant][0], 10, 9), SHAPES[variant][1:])
    assert len(learning.actions(variant)) == len(mask)
    legal = {learning.action_of(game, move): move for move in game.legal_moves()}
    assert {action: learning.move_of(game, action) for action in np.flatnonzero(mask)} == legal


def test_black_sees_the_board_from_its_own_side() -> None:
    game = chuhe.Game(fen=CHECKING, moves=["a8a9"])
    marked = [[0, 0, 3], [7, 9, 5], [11, 0, 0], [14, 0, 0], [14, 1, 0]]
    assert np.argwhere(learning.planes(game)[:15]).tolist() == marked
    assert learning.actions()[learning.action_of(game, "d9d8")] == "d0d1"


@pytest.mark.parametrize(
    ("variant", "rules", "count"),
    [("xiangqi", "limit=3", 256), ("asakura", "drops=off", 4), ("janggi", "", 4)],
)
def test_a_batch_agrees_with_single_games(variant: str, rules: str, count: int) -> None:
    start = chuhe.Game(variant, rules=rules, moves=["a0a1"])
    games = [chuhe.Game(variant, rules=rules)] * (count - 1) + [start.copy()]
    rng, batch, game, endings = np.random.default_rng(1), learning.Batch(games), start.copy(), 0
    for _ in range(4_000 // count):
        masks = batch.masks()
        assert np.array_equal(masks[-1], learning.mask(game))
        assert np.array_equal(batch.planes()[-1], learning.planes(game))
        actions = [rng.choice(np.flatnonzero(mask)) for mask in masks]
        rewards, ended = batch.step(actions)
        mover = game.turn
        game.play(learning.move_of(game, actions[-1]))
        outcome = game.outcome()
        reward = {mover: 1, None: 0}.get(outcome.winner, -1) if outcome else 0
        assert (rewards[-1], ended[-1]) == (reward, game.is_over())
        if outcome:
            game, endings = start.copy(), endings + 1
    assert (batch[-1], games[-1], len(list(batch))) == (game, start, count)
    assert endings > 0


def test_a_batch_names_what_it_refuses() -> None:
    with pytest.raises(ValueError, match="game 1 is janggi"):
        learning.Batch([chuhe.Game(), chuhe.Game("janggi")])
    with pytest.raises(ValueError, match="at most 65536"):
        learning.Batch([chuhe.Game()] * 70_000)
    batch = learning.Batch([chuhe.Game()] * 2)
    with pytest.raises(chuhe.IllegalMoveError, match="game 1: a0b0 is illegal"):
        batch.step([learning.actions().index("h2e2"), 0])
    with pytest.raises(TypeError, match="integers"):
        batch.step([1.0, 2.0])
    assert batch[0].moves == []


@pytest.mark.parametrize("variant", SHAPES)
def test_pettingzoos_own_tests_pass(variant: str) -> None:
    with warnings.catch_warnings():
        # Its advice, from which it excepts its own board games by name.
        warnings.filterwarnings("ignore", "Observation (is not a NumPy|space for each agent prob)")
        api_test(Environment(chuhe.Game(variant), render_mode="ansi"), num_cycles=200)
    seed_test(lambda: Environment(chuhe.Game(variant)), num_cycles=50)


def test_the_environment_pays_both_agents() -> None:
    environment = Environment(chuhe.Game(fen=CHECKING, moves=CHECKS[:-1]), render_mode="ansi")
    assert not environment.observe("player_0")["action_mask"].any()
    environment.step(learning.action_of(environment.game, CHECKS[-1]))
    assert environment.render() == str(chuhe.Game(fen=CHECKING, moves=CHECKS))
    paid = {}
    for agent in environment.agent_iter():
        _, paid[agent], is_over, _, info = environment.last()
        assert is_over and info["outcome"].reason == "perpetual-check"
        environment.step(None)
    assert paid == {"player_0": -1, "player_1": 1}


def test_a_training_folder_comes_as_arrays() -> None:
    games = list(learning.read_training(RELEASED / "training"))
    assert len(games) == 100
    first, game = games[0], chuhe.Game()
    for planes, mask, action in zip(first.planes, first.masks, first.actions, strict=True):
        assert np.array_equal(planes, learning.planes(game))
        assert np.array_equal(mask, learning.mask(game))
        game.play(learning.move_of(game, action))
    assert np.isnan(first.scores[0]) and np.isfinite(first.scores[-1])
    scores = np.concatenate([game.scores for game in games])
    results = np.concatenate([game.results for game in games])
    assert results[scores > 500].mean() > 0.8 and results[scores < -500].mean() < -0.8


def test_a_bad_training_folder_is_named(tmp_path: Path) -> None:
    with pytest.raises(FileNotFoundError, match="training.json"):
        learning.read_training(tmp_path)
    shutil.copy(RELEASED / "training/training.json", tmp_path)
    (tmp_path / "0000001.games").write_bytes(b"nonsense")
    with pytest.raises(ValueError, match="0000001.games: it is damaged"):
        next(learning.read_training(tmp_path))
