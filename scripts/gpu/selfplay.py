"""Games on the graphics card, where they stay."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cupy
import geometry
import numpy as np
from device import compile_kernels
from network import HEADS, Network
from numpy.typing import NDArray

PLY = np.dtype([("move", "u1", 4), ("score", "<i2"), ("is_sample", "u1"), ("head", "u1")])
GAME = np.dtype(
    [
        ("points", "u1", 32),
        ("turn", "<i2"),
        ("length", "<i2"),
        ("result", "<f4"),
        ("plies", PLY, 251),
    ]
)
TABLE_ENTRIES = 1024
MASTERS_PERCENT, THINNED_PERCENT = 50, 20
# Before this, too many of the masters' lines are the same.
FEWEST_BOOK_PLIES = 6


def read_openings(path: Path | None) -> NDArray[np.uint8]:
    """The start, and then each position of a file's lines of moves: 32 points and the turn."""
    positions = {bytes([*geometry.START, 0]): None}
    for number, line in enumerate(path.read_text().splitlines() if path else [], 1):
        points = list(geometry.START)
        for ply, move in enumerate(line.split(), 1):
            try:
                origin, to = (9 * int(move[at + 1]) + "abcdefghi".index(move[at]) for at in (0, 2))
                mover = points.index(origin)
            except (ValueError, IndexError):
                raise ValueError(f"{path}, line {number}: {move!r} moves no piece") from None
            if to in points:
                points[points.index(to)] = geometry.NOWHERE
            points[mover] = to
            if ply >= FEWEST_BOOK_PLIES:
                positions[bytes([*points, ply % 2])] = None
    return np.frombuffer(b"".join(positions), np.uint8).reshape(-1, 33)


def pack(network: Network, width: int) -> bytes:
    """As `Weights` in kernels/hidden.cuh."""
    rows = network.padded(width)
    hidden = np.rint(np.vstack([rows[: 14 * 90], rows[-2 * HEADS - 1]]) * 256).astype(np.int32)
    hidden[-1] += 0x6400
    pairs = hidden[:, ::2] + (hidden[:, 1::2] << 16)
    parts = (pairs, rows[-2 * HEADS :].astype(np.float16), network.output_biases)
    return b"".join(part.tobytes() for part in parts)


def upload(data: bytes) -> cupy.ndarray:
    return cupy.asarray(np.frombuffer(data, np.uint8))


def room_for(games: int) -> cupy.ndarray:
    return cupy.empty((games, GAME.itemsize), np.uint8)


@dataclass(frozen=True)
class Player:
    """Its network has one bucket."""

    network: Network
    # A move, after which no further iteration begins.
    nodes: int


class Arena:
    """Plays with networks up to one width."""

    def __init__(self, width: int, openings: NDArray[np.uint8], warps: int = 16) -> None:
        self.width, self.warps = 256 * math.ceil(width / 256), warps
        self.shared_bytes = 38_000 + 5_700 * warps
        self.kernel = compile_kernels(
            "play.cu",
            WIDTH=self.width,
            WARPS=warps,
            SHARED_BYTES=self.shared_bytes,
            TABLE_ENTRIES=TABLE_ENTRIES,
        ).get_function("play")
        self.kernel.max_dynamic_shared_size_bytes = self.shared_bytes
        self.blocks = cupy.cuda.Device().attributes["MultiProcessorCount"]
        self.tables = cupy.zeros(self.blocks * warps * TABLE_ENTRIES, np.uint64)
        self.geometry, self.openings = upload(geometry.tables()), cupy.asarray(openings)

    def play(self, players: Sequence[Player], games: cupy.ndarray, seed: int) -> int:
        """Fills `games` by one player's self-play or a match of two, and counts the nodes."""
        thinned, second = (0, players[1].nodes) if len(players) == 2 else (THINNED_PERCENT, 0)
        plan = [len(games), seed, len(self.openings), MASTERS_PERCENT, thinned]
        plan += [players[0].nodes, second]
        weights = upload(b"".join(pack(player.network, self.width) for player in players))
        counts = cupy.zeros(2, np.uint64)
        given = (cupy.asarray(plan, np.int32), self.geometry, self.openings, weights)
        self.kernel(
            (self.blocks,),
            (32 * self.warps,),
            (*given, self.tables, games, counts),
            shared_mem=self.shared_bytes,
        )
        return int(counts[1])

    def match(self, first: Player, second: Player, count: int, seed: int) -> tuple[float, float]:
        """The first player's Elo over the second, and half of its 95% interval."""
        games = room_for(count)
        self.play([first, second], games, seed)
        results = cupy.asnumpy(games).view(GAME)["result"].ravel().copy()
        results[1::2] = 1 - results[1::2]
        score = float(np.clip(results.mean(), 1e-4, 1 - 1e-4))
        error = 1.96 * float(results.std()) / math.sqrt(count) / (score * (1 - score))
        return 400 * math.log10(score / (1 - score)), 400 / math.log(10) * error
