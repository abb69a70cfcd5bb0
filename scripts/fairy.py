"""Fairy-Stockfish's ways of writing moves and results, for the scripts that compare with it."""

import re

DRAW = "1/2-1/2"


def to_fairy(move: str) -> str:
    """Fairy-Stockfish numbers the ranks from 1."""
    return re.sub(r"\d", lambda rank: str(int(rank[0]) + 1), move)


def result_of(value: int, red_to_move: bool) -> str:
    """The result for a value that is given from the side to move."""
    if value == 0:
        return DRAW
    return "1-0" if (value > 0) == red_to_move else "0-1"
