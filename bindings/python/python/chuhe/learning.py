"""Games as NumPy arrays, for agents that learn. It needs `numpy`.

Everything is seen by the side to move: for Black the ranks are reversed and the files stay.
Trained models depend on these layouts, so they never change.
"""

import operator
import os
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import Game

__all__ = [
    "Batch",
    "TrainingGame",
    "action_of",
    "actions",
    "mask",
    "move_of",
    "planes",
    "read_training",
]


def planes(game: Game) -> NDArray[np.uint8]:
    """The position, indexed by plane, rank and file.

    0-6 are the mover's K, A, B, N, R, C and P, and 7-13 the opponent's; 14 marks the last move.
    The others hold one number each: 15, whether Black is to move; 16, how often the position has
    occurred before; 17, the plies that count towards the no-capture limit, up to 255. In Asakura
    xiangqi, 18-23 count the mover's A to P in hand, and 24-29 the opponent's.

    A game from a file has its own board, and a plane for each of its kinds in the order of their
    letters. Before its hands come the rooks that may castle, and the target of an en passant.
    """
    return np.frombuffer(_native.planes(game), np.uint8).reshape(_native.shape(game))


def actions(variant: str = "xiangqi") -> list[str]:
    """The move of each action as Red would play it, under any switches of a built-in game."""
    return _native.actions(variant)


def mask(game: Game) -> NDArray[np.bool_]:
    """Whether each action is legal."""
    return np.frombuffer(_native.mask(game), np.bool_)


def action_of(game: Game, move: str) -> int:
    """The action of a legal move, written in any notation."""
    return _native.action_of(game, move)


def move_of(game: Game, action: int | np.integer) -> str:
    """The move that an action means for the side to move, whether it is legal or not.

    In a game from a file an illegal one has no text, and raises `IllegalMoveError`.
    """
    return _native.move_of(game, operator.index(action))


class Batch:
    """Copies of games of one variant, which move in step.

    A game that ends begins again at once, as it was first given.
    """

    def __init__(self, games: Iterable[Game]) -> None:
        self._games = _native.Batch(games)

    def planes(self) -> NDArray[np.uint8]:
        """A new array with the `planes` of each game."""
        return np.frombuffer(self._games.planes(), np.uint8).reshape(-1, *self._games.shape())

    def masks(self) -> NDArray[np.bool_]:
        """A new array with the `mask` of each game."""
        return np.frombuffer(self._games.masks(), np.bool_).reshape(len(self), -1)

    def step(self, actions: ArrayLike) -> tuple[NDArray[np.int8], NDArray[np.bool_]]:
        """Plays an action in each game, or if one is not legal, in none.

        Returns the reward of each mover (1 for a win, -1 for a loss, else 0), and which games ended.
        """
        numbers = np.asarray(actions)
        if numbers.ndim != 1 or numbers.dtype.kind not in "iu":
            raise TypeError(f"actions are one row of integers, not {numbers.dtype}{numbers.shape}")
        rewards, ended = self._games.step(numbers.astype(np.int64, copy=False).tobytes())
        return np.frombuffer(rewards, np.int8), np.frombuffer(ended, np.bool_)

    def __len__(self) -> int:
        return len(self._games)

    def __getitem__(self, index: int) -> Game:
        """A copy of one game as it stands."""
        return self._games.game(range(len(self))[index])

    def __iter__(self) -> Iterator[Game]:
        return map(self._games.game, range(len(self)))

    def __getstate__(self) -> tuple[list[Game], list[Game]]:
        return self._games.starts_and_games()

    def __setstate__(self, state: tuple[list[Game], list[Game]]) -> None:
        self._games = _native.Batch(*state)


@dataclass(frozen=True, kw_only=True, eq=False)
class TrainingGame:
    """A game of self-play. Each array has a row for each ply, as its mover saw it."""

    planes: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    actions: NDArray[np.int64]
    scores: NDArray[np.float32]
    """In centipawns, with 10,000 for a forced win; NaN for the random moves of the opening."""
    results: NDArray[np.int8]
    """1 if the mover went on to win, -1 if to lose, and 0 in a draw."""


def read_training(folder: str | os.PathLike[str]) -> Iterator[TrainingGame]:
    """Yields the games of a folder that `chuhe train` has filled, one at a time."""
    games = _native.TrainingGames(folder)
    start = games.start
    shape, count = planes(start).shape, len(mask(start))
    return (
        TrainingGame(
            planes=np.frombuffer(boards, np.uint8).reshape(-1, *shape),
            masks=np.frombuffer(masks, np.bool_).reshape(-1, count),
            actions=np.frombuffer(played, np.int64),
            scores=np.frombuffer(scores, np.float32),
            results=np.frombuffer(results, np.int8),
        )
        for boards, masks, played, scores, results in games
    )
