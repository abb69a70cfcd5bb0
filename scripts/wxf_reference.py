"""The repetition rules of docs/endings.md, written slowly and plainly as a check on the referee."""

from dataclasses import dataclass
from enum import IntEnum

Point = tuple[int, int]
Board = dict[Point, str]


class Attack(IntEnum):
    """What a move does to a piece that is attacked afterwards, from most to least like a chase."""

    CHASE = 0
    CHASE_WITHOUT_EXCHANGE = 1
    CHASE_DESPITE_PROTECTOR = 2
    CHASE_BY_OLD_ATTACKER = 3
    STANDING_THREAT = 4
    WITH_CHECK = 5
    PINNED_ATTACKER = 6
    EXCHANGE_OFFER = 7
    PROTECTED = 8
    EXEMPT = 9

    @property
    def is_chase(self) -> bool:
        return self < Attack.STANDING_THREAT


@dataclass
class Conduct:
    """One move. Pieces are named by where they stood when the repetition began."""

    check: bool
    attacks: dict[Point, Attack]
    horse_pinned: set[Point]


def read_board(fen: str) -> Board:
    board = {}
    for row, text in enumerate(fen.split()[0].split("/")):
        letters = "".join("." * int(c) if c.isdigit() else c for c in text)
        board.update({(file, 9 - row): c for file, c in enumerate(letters) if c != "."})
    return board


def moved(board: Board, origin: Point, target: Point) -> Board:
    after = dict(board)
    after[target] = after.pop(origin)
    return after


def reaches(board: Board, origin: Point, target: Point) -> bool:
    """Whether the piece on `origin` attacks `target`, pinned or not."""
    red = board[origin].isupper()
    dx, dy = target[0] - origin[0], target[1] - origin[1]
    shape = sorted((abs(dx), abs(dy)))
    rank = target[1] if red else 9 - target[1]
    in_palace = 3 <= target[0] <= 5 and rank <= 2
    blocked = (origin[0] + int(dx / 2), origin[1] + int(dy / 2)) in board
    match board[origin].lower():
        case "k":
            return shape == [0, 1] and in_palace
        case "a":
            return shape == [1, 1] and in_palace
        case "b":
            return shape == [2, 2] and rank <= 4 and not blocked
        case "n":
            return shape == [1, 2] and not blocked
        case "p":
            return (dx, dy) == (0, 1 if red else -1) or (abs(dx), dy) == (1, 0) and rank >= 5
        case letter:
            return pieces_between(board, origin, target) == (1 if letter == "c" else 0)


def pieces_between(board: Board, a: Point, b: Point) -> int | None:
    """None unless the points share a rank or a file."""
    if (a[0] == b[0]) == (a[1] == b[1]):
        return None
    low, high = sorted((a, b))
    axis = 0 if a[0] == b[0] else 1
    return sum(low < point < high and point[axis] == a[axis] for point in board)


def attackers(board: Board, target: Point, red: bool) -> list[Point]:
    return [at for at in board if board[at].isupper() == red and reaches(board, at, target)]


def general(board: Board, red: bool) -> Point:
    return next(at for at in board if board[at] == ("K" if red else "k"))


def checkers(board: Board, red: bool) -> set[Point]:
    return set(attackers(board, general(board, red), not red))


def may_capture(board: Board, origin: Point, target: Point, overlooked: set[Point]) -> bool:
    after = moved(board, origin, target)
    facing = pieces_between(after, general(after, True), general(after, False)) == 0
    exposed = checkers(after, board[origin].isupper()) - overlooked
    return reaches(board, origin, target) and not exposed and not facing


def judge_attack(board: Board, attacker: Point, victim: Point) -> Attack:
    """The attack by itself, whatever came before it."""
    red = board[attacker].isupper()
    hunter, prey = board[attacker].lower(), board[victim].lower()
    at_home = (victim[1] >= 5) == red
    if hunter in "kp" or prey == "p" and at_home:
        return Attack.EXEMPT
    if not may_capture(board, attacker, victim, checkers(board, red)):
        return Attack.PINNED_ATTACKER
    if hunter in "nc" and prey == "r":
        return Attack.CHASE
    if hunter == prey and may_capture(board, victim, attacker, set()):
        return Attack.EXCHANGE_OFFER
    captured = moved(board, attacker, victim)
    protectors = attackers(captured, victim, not red)
    if any(may_capture(captured, protector, victim, set()) for protector in protectors):
        return Attack.PROTECTED
    if protectors or attackers(board, victim, not red):
        return Attack.CHASE_DESPITE_PROTECTOR
    if hunter == prey and reaches(board, victim, attacker):
        return Attack.CHASE_WITHOUT_EXCHANGE
    return Attack.CHASE


def judge_move(before: Board, after: Board, victim: Point, red: bool) -> Attack | None:
    """What a move by one side has done to `victim`; None if nothing attacks it."""
    earlier = attackers(before, victim, red)
    verdicts = []
    for attacker in attackers(after, victim, red):
        verdict = judge_attack(after, attacker, victim)
        if verdict.is_chase:
            if checkers(after, not red):
                verdict = Attack.WITH_CHECK
            elif any(judge_attack(before, old, victim).is_chase for old in earlier):
                verdict = Attack.STANDING_THREAT
            elif attacker in earlier:
                verdict = Attack.CHASE_BY_OLD_ATTACKER
        verdicts.append(verdict)
    return min(verdicts, default=None)


def is_horse_pinned_chariot(board: Board, point: Point) -> bool:
    without = {at: letter for at, letter in board.items() if at != point}
    return board[point] in "Rr" and any(
        without[at] in "Nn" for at in checkers(without, board[point].isupper())
    )


def review(fen: str, moves: list[str]) -> dict[bool, list[Conduct]]:
    """The conduct of each move, for Red (True) and for Black (False)."""
    board = read_board(fen)
    names = {point: point for point in board}
    conduct: dict[bool, list[Conduct]] = {True: [], False: []}
    for move in moves:
        origin, target = ((ord(move[i]) - ord("a"), int(move[i + 1])) for i in (0, 2))
        red = board[origin].isupper()
        before, board = board, moved(board, origin, target)
        names[target] = names.pop(origin)
        enemies = [at for at in board if board[at].isupper() != red and board[at] not in "Kk"]
        verdicts = {names[at]: judge_move(before, board, at, red) for at in enemies}
        attacks = {name: verdict for name, verdict in verdicts.items() if verdict is not None}
        pinned = {names[at] for at in enemies if is_horse_pinned_chariot(board, at)}
        conduct[red].append(Conduct(bool(checkers(board, not red)), attacks, pinned))
    return conduct


def always_attacked(moves: list[Conduct]) -> dict[Point, Attack]:
    """The pieces that are attacked after every move, each with its least chase-like attack."""
    victims = [name for name in moves[0].attacks if all(name in move.attacks for move in moves)]
    return {name: max(move.attacks[name] for move in moves) for name in victims}


def offence(moves: list[Conduct]) -> str:
    if all(move.check for move in moves):
        return "check"
    chased = [name for name, attack in always_attacked(moves).items() if attack.is_chase]
    if any(all(name in move.horse_pinned for move in moves) for name in chased):
        return "pinned-chariot-chase"
    return "chase" if chased else "none"
