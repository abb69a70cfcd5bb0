"""Plain results. Their fields are given by name only, so that they can gain more."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from ._native import Record

Side: TypeAlias = Literal["red", "black"]


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """How a game ended."""

    result: Literal["1-0", "0-1", "1/2-1/2"]
    winner: Side | None
    reason: str
    """The rule, such as "checkmate" or "perpetual-chase". These names never change."""
    explanation: str
    """The grounds, in a few English sentences."""

    def __str__(self) -> str:
        return self.explanation


@dataclass(frozen=True, kw_only=True)
class Problem:
    """A fault in a file. Games, plies and lines count from 1."""

    severity: Literal["warning", "error"]
    """After an error the main line is cut short, or there is no game at all."""
    game: int
    ply: int | None
    line: int | None
    message: str

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, kw_only=True)
class Line:
    """A first move and the play that is expected to follow, scored for the side to move."""

    moves: list[str]
    centipawns: int | None
    """The lead, unless there is a forced mate."""
    mate: int | None
    """The moves to a forced win, or if not positive, to a forced loss."""
    chances: float
    """The expected result, from 0 for a loss to 1 for a win."""


@dataclass(frozen=True, kw_only=True)
class Analysis:
    """What a search found."""

    lines: list[Line]
    """Best first; empty if there is no move."""
    depth: int
    nodes: int


@dataclass(frozen=True, kw_only=True)
class MoveReview:
    """The engine's opinion of one move."""

    side: Side
    played: str
    chances: float
    """The mover's expected result after it, from 0 to 1."""
    loss: float
    """How much of that the move gave away."""
    verdict: str | None
    """Whether it is an "inaccuracy", a "mistake" or a "blunder"."""
    better: list[str]
    """With a verdict: what to play instead, and how the game goes on."""


@dataclass(frozen=True, kw_only=True)
class Review:
    """The engine's opinion of a game."""

    moves: list[MoveReview]
    accuracy: dict[Side, float | None]
    """From 0 to 100; `None` for a side that never had a choice."""
    record: Record
    """A copy of the game, with the review as comments and variations."""


@dataclass(frozen=True, kw_only=True)
class Solution:
    """What a search for a forced mate found."""

    mate: int | None
    """The number of the attacker's moves, if there is a mate."""
    moves: list[str]
    """Both sides' moves, with the longest defence."""
    proved: bool
    """False if time ran out before a shorter mate, or any within `max_moves`, was ruled out."""
