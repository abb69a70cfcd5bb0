"""Times Chuhe's Python package beside `pyffish` and `cchess`, on the same games of xiangqi.

    pip install "./bindings/python[learning]" pyffish cchess
    python bindings/python/benchmark.py

Figures are by processor time. The libraries take turns, and each one's best turn counts.
"""

import random
import re
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

import cchess
import numpy as np
import pyffish

import chuhe
from chuhe import learning

PLIES = 80
GAMES = 10_000
BATCH = 256
TURNS = 3
SECONDS_A_TURN = 1.0

Work = Callable[[], int]
"""Does some work, and returns how many plies or games that was."""


def random_games() -> list[chuhe.Game]:
    rng, games = random.Random(1), list[chuhe.Game]()
    while len(games) < BATCH:
        game = chuhe.Game()
        while len(game.moves) < PLIES and not game.is_over():
            game.play(rng.choice(game.legal_moves()))
        games += [] if game.is_over() else [game]
    return games


def loop_chuhe(moves: list[str]) -> str:
    game = chuhe.Game("xiangqi")
    for move in moves:
        game.legal_moves()
        game.play(move)
        fen = game.fen()
    return fen


def loop_pyffish(moves: list[str]) -> str:
    """Going on from each FEN is its quickest way, though it then knows no history."""
    fen: str = pyffish.start_fen("xiangqi")
    for move in moves:
        pyffish.legal_moves("xiangqi", fen, [])
        fen = pyffish.get_fen("xiangqi", fen, [move])
    return fen


def loop_cchess(moves: list[str]) -> str:
    """It lists moves without asking whether they leave the general in check."""
    board = cchess.ChessBoard(cchess.FULL_INIT_FEN)
    for move in moves:
        list(board.create_moves())
        board.move_iccs(move)
        board.next_turn()
        fen: str = board.to_fen()
    return fen


def loops(game: chuhe.Game) -> dict[str, Work]:
    def run(loop: Callable[[list[str]], str], moves: list[str]) -> int:
        assert loop(moves).split()[0] == board
        return len(moves)

    board = game.fen().split()[0]
    from_one = [re.sub(r"\d", lambda rank: str(int(rank[0]) + 1), move) for move in game.moves]
    return {
        "chuhe": partial(run, loop_chuhe, game.moves),
        "pyffish": partial(run, loop_pyffish, from_one),
        "cchess": partial(run, loop_cchess, game.moves),
    }


def batches(games: list[chuhe.Game], *, observed: bool) -> dict[str, Work]:
    def actions_of(played: chuhe.Game) -> list[int]:
        game, actions = chuhe.Game(), []
        for move in played.moves:
            actions.append(learning.action_of(game, move))
            game.play(move)
        return actions

    def run() -> int:
        batch = learning.Batch([chuhe.Game()] * len(games))
        for row in rows:
            if observed:
                batch.planes()
                batch.masks()
            batch.step(row)
        assert batch[-1] == games[-1]
        return rows.size

    rows = np.array([actions_of(game) for game in games]).T.copy()
    return {"chuhe": run}


def readers(games: list[chuhe.Game], folder: Path) -> dict[str, Work]:
    """`cchess` reads one game a file."""

    def read_chuhe() -> int:
        return sum(len(record.moves) == PLIES for record in chuhe.read(folder / "many.pgn"))

    def read_cchess() -> int:
        (line,) = cchess.Game.read_from(str(folder / "one.pgn")).dump_iccs_moves()
        assert line == games[0].moves
        return 1

    chuhe.write(folder / "many.pgn", (games[index % len(games)] for index in range(GAMES)))
    chuhe.write(folder / "one.pgn", games[0])
    return {"chuhe": read_chuhe, "cchess": read_cchess}


def speed(work: Work) -> float:
    began, done = time.process_time(), 0
    while (spent := time.process_time() - began) < SECONDS_A_TURN:
        done += work()
    return done / spent


def compare(title: str, works: dict[str, Work]) -> None:
    turns = [{name: speed(work) for name, work in works.items()} for _ in range(TURNS)]
    best = {name: max(turn[name] for turn in turns) for name in works}
    print(title)
    for name, figure in best.items():
        lead = "" if name == "chuhe" else f"  chuhe is {best['chuhe'] / figure:,.0f} times as fast"
        print(f"  {name:8}{figure:12,.0f}{lead}")


def main() -> None:
    games = random_games()
    compare("Plies a second: list the moves, play one, write the FEN", loops(games[0]))
    compare(f"Plies a second in a batch of {BATCH}", batches(games, observed=False))
    compare("The same with planes and masks", batches(games, observed=True))
    with tempfile.TemporaryDirectory() as folder:
        compare(f"Games of {PLIES} plies a second, read from PGN", readers(games, Path(folder)))


if __name__ == "__main__":
    main()
