#!/usr/bin/env python3
"""Trains a xiangqi network by self-play on an NVIDIA graphics card. See docs/training.md first."""

import argparse
import sys
import time
from pathlib import Path

import buckets
import cupy
import numpy as np
from fitting import Model, Recipe
from network import Network
from selfplay import Arena, Player, read_openings, room_for

RECIPE = Recipe(result_weight=0.95, lambda_=0.7, rescoring=0)
RATE = 0.0006
# Each generation's fit learns from this many times as many games as it played.
REPLAYS = 6


def positive(text: str) -> int:
    if int(text) <= 0:
        raise ValueError(text)
    return int(text)


def shape(text: str) -> tuple[int, int]:
    width, count = map(positive, text.split("x"))
    if width % 32 or width > 1024 or count not in buckets.COUNTS:
        raise ValueError(text)
    return width, count


def arguments(words: list[str]) -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("network", type=Path, help="the mirrored network to go on from")
    add("--out", type=Path, required=True, help="the folder for the new networks")
    add("--openings", type=Path, help="lines of moves, for half of the games to begin with")
    add("--generations", type=positive, default=20)
    add("--games", type=positive, default=250_000, help="in each generation")
    add("--nodes", type=positive, default=300, help="a move, after which no iteration begins")
    add("--width", type=int, default=512, choices=(256, 512), help="of the network that plays")
    add("--shapes", type=shape, nargs="*", default=[], help="more to fit at the end, as 256x4")
    add("--epochs", type=positive, default=3, help="of the fits at the end")
    add("--test-games", type=positive, default=10_000, help="against the first network")
    add("--seed", type=int, default=0)
    return parser.parse_args(words)


def generations(first: Network, games: cupy.ndarray, args: argparse.Namespace) -> Network:
    """Fills `games`, and gives the network that has learnt from them on the way."""
    arena = Arena(args.width, read_openings(args.openings))
    latest, model = first, Model(first)
    for generation in range(1, args.generations + 1):
        began, played = time.monotonic(), generation * args.games
        seed = (1000 * args.seed + generation) % 2**31
        nodes = arena.play([Player(latest, args.nodes)], games[played - args.games : played], seed)
        loss = model.fit(games[:played], REPLAYS * args.games, RECIPE, RATE)
        latest = model.network()
        latest.save(args.out / "player.net")
        seconds = time.monotonic() - began
        print(f"generation {generation}: {nodes:,} nodes, loss {loss:.6f}, {seconds:.0f} s")
    players = (Player(latest, args.nodes), Player(first, args.nodes))
    elo, error = arena.match(*players, args.test_games, seed=0)
    print(f"against the first network: {elo:+.0f} ± {error:.0f} Elo")
    return latest


def main(args: argparse.Namespace) -> None:
    rng = np.random.default_rng(abs(args.seed))
    first = Network.load(args.network).divided(buckets.table(1)).resized(args.width, rng)
    args.out.mkdir(parents=True, exist_ok=True)
    games = room_for(args.generations * args.games)
    player = generations(first, games, args)
    for width, count in args.shapes:
        model = Model(player.resized(width, rng).divided(buckets.table(count)))
        loss = model.fit(games, args.epochs * len(games), RECIPE, RATE)
        model.network().save(args.out / f"{width}x{count}.net")
        print(f"{width}x{count}: loss {loss:.6f}")


if __name__ == "__main__":
    try:
        main(arguments(sys.argv[1:]))
    except (OSError, ValueError, MemoryError) as error:
        sys.exit(f"error: {error}")
