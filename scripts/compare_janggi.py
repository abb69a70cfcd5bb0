"""Compares random games of janggi with pyffish: every position's legal moves, and each result.

    cargo run --release -p chuhe-rules --example janggi_games 1000 1 > games.jsonl
    python3 scripts/compare_janggi.py < games.jsonl

With `kakao` after the seed, the games are of `janggimodern`. Exits with 1 if anything differs.
"""

import json
import sys
from collections import Counter
from typing import Any

import pyffish

from fairy import result_of, to_fairy

KAKAO = "janggimodern"


def difference(game: dict[str, Any]) -> str | None:
    variant = game["variant"]
    moves = [to_fairy(move) for move in game["moves"]]
    fens = [position["fen"] for position in game["positions"]]
    seen: set[tuple[str, str]] = set()
    for ply, position in enumerate(game["positions"]):
        # Two plies are all the history that the legal moves depend on.
        recent = max(ply - 2, 0)
        legal = pyffish.legal_moves(variant, fens[recent], moves[recent:ply])
        if sorted(legal) != sorted(map(to_fairy, position["legal"])):
            return f"the legal moves of {fens[ply]}"

        board, turn, _, _, quiet_plies, _ = fens[ply].split()
        value = None
        if not legal:
            value = pyffish.game_result(variant, fens[0], moves[:ply])
        elif (board, turn) in seen or int(quiet_plies) > 90:
            over, claimed = pyffish.is_optional_game_end(variant, fens[0], moves[:ply])
            value = claimed if over else None
        seen.add((board, turn))
        theirs = "*" if value is None else result_of(value, turn == "w")
        ours = game["outcome"]["result"] if ply == len(moves) else "*"
        if theirs != ours:
            return f"{fens[ply]}: ours {ours}, pyffish {theirs}"
    return None if pyffish.get_fen(variant, fens[0], moves) == fens[-1] else "the last FEN"


def kakao_difference(game: dict[str, Any]) -> str | None:
    """Compares results only, wherever a move, a position or the count of plies could end the game."""
    moves = [to_fairy(move) for move in game["moves"]]
    start = game["positions"][0]["fen"]
    seen: Counter[tuple[str, str]] = Counter()
    for ply, position in enumerate(game["positions"]):
        board, turn, _, _, quiet_plies, _ = position["fen"].split()
        seen[board, turn] += 1
        own = moves[:ply][::-2][:5]
        is_close = len(set(own)) <= len(own) - 2 or seen[board, turn] > 2 or int(quiet_plies) > 190
        if not position["legal"]:
            over, value = True, pyffish.game_result(KAKAO, start, moves[:ply])
        elif is_close or ply == len(moves):
            over, value = pyffish.is_optional_game_end(KAKAO, start, moves[:ply])
        else:
            continue
        theirs = result_of(value, turn == "w") if over else "*"
        ours = game["outcome"]["result"] if ply == len(moves) else "*"
        if theirs != ours:
            return f"{position['fen']}: ours {ours}, pyffish {theirs}"
    return None


def main() -> int:
    reasons: Counter[str] = Counter()
    positions = differences = 0
    for number, line in enumerate(sys.stdin, 1):
        game = json.loads(line)
        reasons[game["outcome"]["reason"]] += 1
        positions += len(game["positions"])
        if found := (kakao_difference if game["variant"] == KAKAO else difference)(game):
            differences += 1
            print(f"game {number}: {found}")
        if sys.stderr.isatty():
            print(f"{number} compared", end="\r", file=sys.stderr)
    print(f"{reasons.total()} games, {positions} positions: {dict(reasons.most_common())}")
    print(f"{differences} games differ from pyffish")
    return int(differences > 0 or not reasons)


if __name__ == "__main__":
    sys.exit(main())
