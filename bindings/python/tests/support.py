"""What several tests share."""

import random
import subprocess
import sys
import textwrap
from pathlib import Path

import chuhe

ROOT = Path(__file__).parents[3]
RELEASED = ROOT / "tests/released/af38e00"

MATE_IN_TWO = "4k4/9/9/9/9/9/9/9/R8/1R1K5 w"
CHECKING = "3k5/R8/9/9/9/9/9/9/9/5K3 w"
CHECKS = ["a8a9", "d9d8", "a9a8", "d8d9"] * 2


def random_game(variant: str, plies: int = 60, seed: int = 1) -> chuhe.Game:
    game, rng = chuhe.Game(variant), random.Random(seed)
    while len(game.moves) < plies and not game.is_over():
        game.play(rng.choice(game.legal_moves()))
    return game


def run_alone(program: str) -> str:
    """What a program prints in an interpreter of its own, which must end well."""
    command = [sys.executable, "-c", textwrap.dedent(program)]
    done = subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout.strip()
