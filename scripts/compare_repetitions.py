"""Compares the referee's rulings on repetitions with a plain reference and with pyffish.

    cargo run --release -p chuhe-rules --example repetitions 10000 1 > repetitions.jsonl
    python3 scripts/compare_repetitions.py < repetitions.jsonl

Exits with 1 if the reference disagrees, or if a difference from pyffish has no known kind.
"""

import json
import sys
from collections import Counter, defaultdict

import pyffish

from fairy import DRAW, result_of, to_fairy
from wxf_reference import Attack, Conduct, always_attacked, offence, review

RED_SCORE = {"1-0": 1, DRAW: 0, "0-1": -1}
UNEXPLAINED = "unexplained"
OURS = "the reference disagrees with the referee"

KINDS = {
    Attack.CHASE_WITHOUT_EXCHANGE: "misses a chase of a pinned piece by one of its kind",
    Attack.CHASE_DESPITE_PROTECTOR: "misses a chase of a piece whose protection is false",
    Attack.CHASE_BY_OLD_ATTACKER: "misses a chase that frees the attacker or spoils the protector",
    Attack.STANDING_THREAT: "counts a threat that stood already",
    Attack.WITH_CHECK: "counts a check as a chase too",
    Attack.PINNED_ATTACKER: "counts an attacker that cannot legally capture",
    Attack.EXCHANGE_OFFER: "counts an offer to exchange",
    Attack.PROTECTED: "counts an attack on a really protected piece",
    Attack.EXEMPT: "counts an attack by a general or soldier, or on a soldier at home",
}


def fairy_result(fen: str, moves: list[str]) -> str:
    over, value = pyffish.is_optional_game_end("xiangqi", fen, [to_fairy(m) for m in moves])
    return result_of(value, fen.split()[1] == "w") if over else "*"


def kind_of_difference(favoured: list[Conduct], other: list[Conduct]) -> str:
    """pyffish has either missed the favoured side's chase, or seen one by the other side.

    The attack that comes closest to the line between chasing and not chasing is taken as the cause.
    """
    missed = min(always_attacked(favoured).values(), default=Attack.CHASE)
    if missed.is_chase and missed != Attack.CHASE:
        return KINDS[missed]
    seen = min(always_attacked(other).values(), default=Attack.CHASE)
    return UNEXPLAINED if seen.is_chase else KINDS[seen]


def main() -> int:
    rules: Counter[str] = Counter()
    differences: dict[str, list[str]] = defaultdict(list)
    for line in sys.stdin:
        case = json.loads(line)
        cycle, ours = case["cycle"], case["outcome"]["result"]
        fen, moves = cycle["fen"], [move["move"] for move in cycle["moves"]]
        rules[cycle["rule"]] += 1
        conduct = review(fen, moves)
        theirs = fairy_result(fen, moves)
        example = f"{fen}: {' '.join(moves)}: ours {ours}, pyffish {theirs}"
        offences = cycle["red"]["offence"], cycle["black"]["offence"]
        if (offence(conduct[True]), offence(conduct[False])) != offences:
            differences[OURS].append(example)
        elif theirs not in RED_SCORE:
            differences[UNEXPLAINED].append(example)
        elif theirs != ours:
            red = RED_SCORE[theirs] > RED_SCORE[ours]
            differences[kind_of_difference(conduct[red], conduct[not red])].append(example)
        if sys.stderr.isatty():
            print(f"{rules.total()} compared", end="\r", file=sys.stderr)

    print(f"{rules.total()} repetitions: {dict(rules.most_common())}")
    print(f"{sum(map(len, differences.values()))} differences from pyffish")
    for kind, examples in sorted(differences.items(), key=lambda item: -len(item[1])):
        print(f"{len(examples):5}  {kind}\n       {min(examples, key=len)}")
    return int(OURS in differences or UNEXPLAINED in differences or not rules)


if __name__ == "__main__":
    sys.exit(main())
