"""Xiangqi, Asakura xiangqi, janggi and games from files: rules, records and an engine.

>>> import chuhe
>>> game = chuhe.Game("xiangqi")
>>> game.play("炮二平五")
>>> game.moves
['h2e2']

`chuhe.learning` gives games as NumPy arrays, and `chuhe.pettingzoo` as an environment.
"""

from . import _native
from ._errors import FenError, IllegalMoveError, MoveError, RecordError, RecordWarning
from ._files import read, read_text, write
from ._native import DEFINED_VARIANTS, VARIANTS, Engine, Game, Node, Record, solve
from ._values import Analysis, Line, MoveReview, Outcome, Problem, Review, Side, Solution

__version__: str = _native.VERSION
__all__ = [
    "DEFINED_VARIANTS",
    "VARIANTS",
    "Analysis",
    "Engine",
    "FenError",
    "Game",
    "IllegalMoveError",
    "Line",
    "MoveError",
    "MoveReview",
    "Node",
    "Outcome",
    "Problem",
    "Record",
    "RecordError",
    "RecordWarning",
    "Review",
    "Side",
    "Solution",
    "read",
    "read_text",
    "solve",
    "write",
]

# Pickles and tracebacks then give the public name, and the private modules are free to change.
for _name in __all__:
    if isinstance(_public := globals()[_name], type) and _public.__module__ != __name__:
        _public.__module__ = __name__
