"""How xiangqi's pieces move, as the tables that kernels/board.cuh reads."""

from collections.abc import Iterator

import numpy as np

NOWHERE = 90
GENERAL, ADVISOR, ELEPHANT, HORSE, CHARIOT, CANNON, SOLDIER = range(7)
# A side's pieces, in the order of their lanes.
ROLES = [min((piece + 1) // 2, SOLDIER) for piece in range(16)]
RED_START = [4, 3, 5, 2, 6, 1, 7, 0, 8, 19, 25, 27, 29, 31, 33, 35]
START = RED_START + [89 - point for point in RED_START]

Step = tuple[int, int]
STRAIGHT = [(0, 1), (0, -1), (1, 0), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
# These go round the edge, so that 17 reach every point of a rank and a file.
SLIDES = [(files, 0) for files in range(1, 9)] + [(0, ranks) for ranks in range(1, 10)]
STEPS = {
    GENERAL: STRAIGHT,
    ADVISOR: DIAGONAL,
    ELEPHANT: [(2 * x, 2 * y) for x, y in DIAGONAL],
    HORSE: [(a * x, b * y) for x, y in DIAGONAL for a, b in [(1, 2), (2, 1)]],
    CHARIOT: SLIDES,
    CANNON: SLIDES,
    SOLDIER: STRAIGHT,
}
# Each with whether it slides. The last stays put, and fills the spare slots.
COLUMNS = sorted({(step, steps is SLIDES) for steps in STEPS.values() for step in steps})
COLUMNS.append(((0, 0), False))


def target(origin: int, step: Step, slides: bool) -> int:
    file, rank = origin % 9 + step[0], origin // 9 + step[1]
    if slides:
        file, rank = file % 9, rank % 10
    return 9 * rank + file if 0 <= file < 9 and 0 <= rank < 10 else NOWHERE


def may_go(role: int, side: int, origin: int, to: int) -> bool:
    start, rank = (9 - point // 9 if side else point // 9 for point in (origin, to))
    if role in (GENERAL, ADVISOR):
        return rank <= 2 and 3 <= to % 9 <= 5
    if role == SOLDIER:
        return rank > start or rank == start >= 5
    return role != ELEPHANT or rank <= 4


def crossing(origin: int, to: int) -> tuple[int, int]:
    """The rank, or 10 and the file, on which a move can be blocked, and a bit for each such point."""
    (rank, file), (to_rank, to_file) = divmod(origin, 9), divmod(to, 9)
    if rank == to_rank or file == to_file:
        line, ends = (rank, (file, to_file)) if rank == to_rank else (10 + file, (rank, to_rank))
        return line, sum(1 << between for between in range(min(ends) + 1, max(ends)))
    leg = int((to_rank - rank) / 2), int((to_file - file) / 2)
    return (rank + leg[0], 1 << file + leg[1]) if any(leg) else (0, 0)


def moves() -> Iterator[tuple[int, int, int]]:
    """Each kind of piece, origin and target."""
    for kind in range(14):
        role, side = divmod(kind, 2)
        for origin in range(90):
            for step in STEPS[role]:
                to = target(origin, step, STEPS[role] is SLIDES)
                if to != NOWHERE and may_go(role, side, origin, to):
                    yield kind, origin, to


def tables() -> bytes:
    ways = np.zeros((91, 91), np.uint32)
    for kind, origin, to in moves():
        line, points = crossing(origin, to)
        ways[origin, to] |= 1 << kind | line << 14 | points << 19
    targets = np.full((91, 40), NOWHERE, np.uint8)
    targets[:90, : len(COLUMNS)] = [[target(at, *column) for column in COLUMNS] for at in range(90)]
    slots = [
        (piece, COLUMNS.index((step, STEPS[role] is SLIDES)))
        for piece, role in enumerate(ROLES)
        for step in STEPS[role]
    ]
    slots += [(0, len(COLUMNS) - 1)] * (128 - len(slots))
    return b"".join(table.tobytes() for table in (ways, targets, np.array(slots, np.uint8)))
