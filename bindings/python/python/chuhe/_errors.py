"""The exceptions. Bad input of any other kind is a plain `ValueError`."""

from ._values import Problem


class FenError(ValueError):
    """The text is no FEN, or its position is impossible."""


class MoveError(ValueError):
    """The text names no single legal move: it is unreadable, ambiguous or illegal."""


class IllegalMoveError(MoveError):
    """The move breaks a rule, or the game is over."""


class RecordError(ValueError):
    """A game of a file cannot be read to its end. `problem` says where and why."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem)
        self.problem = problem


class RecordWarning(UserWarning):
    """A part of a game was lost in reading or in writing."""
