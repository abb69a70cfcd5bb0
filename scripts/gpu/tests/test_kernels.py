"""These hold the kernels against the engine that CHUHE_ENGINE names."""

import os
import re
import subprocess
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

import buckets
import cupy
import geometry
import numpy as np
import pytest
import train
from device import compile_kernels
from fitting import Model, Recipe
from network import Network
from selfplay import GAME, Arena, Player, pack, read_openings, room_for, upload

NETWORK = Path(__file__).parents[3] / "crates/engine/networks/xiangqi.net"
SEARCHED = Recipe(result_weight=0, lambda_=0, rescoring=0)


def fen(position):
    board = ["1"] * 91
    for piece, point in enumerate(position[:32]):
        letter = "KABNRCP"[geometry.ROLES[piece % 16]]
        board[point] = letter.lower() if piece >= 16 else letter
    text = "/".join("".join(board[first : first + 9]) for first in range(81, -1, -9))
    for run in range(9, 1, -1):
        text = text.replace("1" * run, str(run))
    return f"{text} {'wb'[position[32]]}"


def name(origin, to):
    return "".join(f"{'abcdefghi'[point % 9]}{point // 9}" for point in (origin, to))


def ask(commands, network):
    text = "\n".join([f"setoption name EvalFile value {network}", "isready", *commands, ""])
    engine = [os.environ["CHUHE_ENGINE"]]
    return subprocess.run(engine, input=text, capture_output=True, text=True, check=True).stdout


def evaluations(positions, network):
    lines = ask([f"position fen {position}\neval" for position in positions], network)
    return np.array([int(line.split()[-1]) for line in lines.splitlines() if "score cp" in line])


def replay(game):
    position = [*map(int, game["points"]), int(game["turn"])]
    for ply in game["plies"][: game["length"]]:
        yield position.copy(), ply
        piece, _, to, victim = map(int, ply["move"])
        position[piece], position[32] = to, 1 - position[32]
        if victim < 32:
            position[victim] = geometry.NOWHERE


def plies(games):
    return [ply for game in cupy.asnumpy(games).view(GAME).ravel() for ply in replay(game)]


@pytest.fixture(scope="module")
def network():
    return Network.load(NETWORK).divided(buckets.table(1))


@pytest.fixture(scope="module")
def arena(network):
    return Arena(network.width, read_openings(None))


@pytest.fixture(scope="module")
def games(arena, network):
    games = room_for(12)
    arena.play([Player(network, 20)], games, seed=1)
    return games


@pytest.fixture(scope="module")
def bucketed(network):
    rng = np.random.default_rng(1)
    divided = network.resized(160, rng).divided(buckets.table(12))
    return replace(divided, rows=divided.rows + rng.normal(0, 0.01, divided.rows.shape).astype("f"))


def test_moves_and_evaluations_are_the_engines(arena, network, games, tmp_path):
    positions = [position for position, _ in plies(games)[::5]]
    constants = {"WIDTH": arena.width, "WARPS": 1, "SHARED_BYTES": 45_000, "TABLE_ENTRIES": 1}
    probe = compile_kernels("probe.cu", **constants).get_function("probe")
    found = cupy.zeros((len(positions), 128, 3), np.int32)
    weights = upload(pack(network, arena.width))
    given = (arena.geometry, cupy.asarray(positions, np.uint8), weights, found)
    probe((len(positions),), (32,), given, shared_mem=45_000)
    questions = [f"position fen {fen(position)}\ngo perft 1" for position in positions]
    lists = ask(questions, NETWORK).split("Nodes searched")[:-1]
    children, scores = [], []
    for position, answers, listed in zip(positions, cupy.asnumpy(found), lists, strict=True):
        moves = {name(origin, to): score for origin, to, score in answers if origin != to}
        assert set(moves) == set(re.findall(r"(\w\d\w\d): 1", listed)), fen(position)
        children += [f"{fen(position)} moves {move}" for move in moves]
        scores += moves.values()
    network.save(tmp_path / "net")
    expected = evaluations(children, tmp_path / "net")
    assert np.abs(scores - expected).mean() < 5
    assert np.allclose(scores, expected, atol=30, rtol=0.05)


def test_the_loss_is_that_of_the_engines_evaluations(bucketed, games, tmp_path):
    bucketed.save(tmp_path / "net")
    samples = [(fen(position), ply["score"]) for position, ply in plies(games) if ply["is_sample"]]
    played = evaluations([position for position, _ in samples], tmp_path / "net")
    chances = 1 / (1 + np.exp(-np.array([played, [score for _, score in samples]]) / 200))
    loss, count = Model(Network.load(tmp_path / "net")).loss(games, SEARCHED)
    assert count == len(samples)
    assert loss == pytest.approx(np.mean((chances[0] - chances[1]) ** 2), rel=0.03)


def test_the_gradient_is_the_slope_of_the_loss(bucketed, games):
    model = Model(bucketed)
    model.differentiate(games, cupy.arange(len(games), dtype=np.int32), SEARCHED, learns=True)
    weights, gradients = model.weights.copy(), model.gradients.copy()
    biases = len(weights) - 4 - 9 * model.width
    ends = [0, biases // 12, biases, biases + model.width, len(weights) - 4, len(weights)]
    for first, last in pairwise(ends):
        length = float(cupy.linalg.norm(gradients[first:last]))
        losses = []
        for step in (0.003, -0.003):
            model.weights[:] = weights
            model.weights[first:last] += step / length * gradients[first:last]
            loss, count = model.loss(games, SEARCHED)
            losses.append(loss * count / 2)
        assert (losses[0] - losses[1]) / 0.006 == pytest.approx(length, rel=0.03)


def test_fitting_lowers_the_loss(bucketed, games):
    model, recipe = Model(bucketed), Recipe(result_weight=1, lambda_=0.7, rescoring=0)
    before, _ = model.loss(games, recipe)
    model.fit(games, 120, recipe, rate=0.002, batch=6)
    assert Model(model.network()).loss(games, recipe)[0] < 0.8 * before


def test_a_longer_search_wins(arena, network):
    elo, error = arena.match(Player(network, 200), Player(network, 1), 16, seed=1)
    assert elo > 150 and error > 0


def test_the_command_leaves_networks_that_the_engine_plays_with(tmp_path):
    (tmp_path / "lines").write_text("h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 e2e6 c7e6\n")
    flags = "--generations 2 --games 2 --nodes 1 --test-games 2 --width 256 --shapes 64x4"
    paths = [NETWORK, "--out", tmp_path, "--openings", tmp_path / "lines"]
    train.main(train.arguments([*map(str, paths), *flags.split()]))
    small = Network.load(tmp_path / "64x4.net")
    assert (small.width, small.buckets) == (64, 4)
    start = [*geometry.START, 0]
    chariot_up = [geometry.NOWHERE if piece == 23 else at for piece, at in enumerate(start)]
    level, ahead = evaluations([fen(start), fen(chariot_up)], tmp_path / "player.net")
    assert abs(level) < 100 and ahead > 300


def test_openings_are_read_from_their_sixth_ply_and_a_bad_move_is_named(tmp_path):
    (tmp_path / "lines").write_text("h2e2 h9g7 h0g2 i9h9 i0h0 b9c7 e2e6\n" * 2)
    _, _, last = read_openings(tmp_path / "lines")
    assert fen(last) == "r1bakabr1/9/1cn3nc1/p1p1C1p1p/9/9/P1P1P1P1P/1C4N2/9/RNBAKABR1 b"
    for move in ("e5e6", "h2", "h2z2", "炮二平五"):
        (tmp_path / "lines").write_text(f"h2e2\n{move}\n")
        with pytest.raises(ValueError, match=f"line 2: '{move}'"):
            read_openings(tmp_path / "lines")
