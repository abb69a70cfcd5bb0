"""Has `cchess`, an independent reader, read what `chuhe convert` writes, and times both.

    pip install cchess
    python3 scripts/compare_records.py target/release/chuhe FILE...

`cchess` reads XQF, and PGN in UTF-8 with ICCS or simplified Chinese moves and no comments or
variations. So XQF is written from whole games, and PGN from their main lines. In Chinese it
cannot read back even its own text for an advisor, elephant or soldier that shares a file with its
like, so there each game is cut before the first such move.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any

import cchess

Game = dict[str, Any]

GAMES_PER_FILE = 2
# It recurses, and lists every path through a tree.
MOST_NODES = 400
TARGETS = {
    "xqf": ["--to", "xqf"],
    "pgn, iccs": ["--to", "pgn", "--notation", "iccs"],
    "pgn, chinese": ["--to", "pgn", "--notation", "chinese"],
}


def convert(chuhe: str, *arguments: str) -> str:
    command = [chuhe, "convert", *arguments]
    return subprocess.run(command, capture_output=True, encoding="utf-8", check=False).stdout


def sample(chuhe: str, files: list[str]) -> list[Game]:
    lines = (convert(chuhe, file, "--to", "json").split("\n")[:GAMES_PER_FILE] for file in files)
    games = (json.loads(line) for some in lines for line in some if line)
    return [game for game in games if 0 < game["nodes"] <= MOST_NODES]


def before_tandem_move(game: Game) -> Game:
    board = cchess.ChessBoard(game["start_fen"])
    for ply, move in enumerate(game["moves"]):
        (file, rank), _ = cchess.iccs2pos(move)
        on_file = [board.get_fench((file, other)) for other in range(10)]
        if on_file[rank] in "ABPabp" and on_file.count(on_file[rank]) > 1:
            return {**game, "moves": game["moves"][:ply]}
        board.move_iccs(move)
        board.next_turn()
    return game


def main_line_by_cchess(path: Path) -> list[str] | str:
    try:
        lines = cchess.Game.read_from(str(path)).dump_iccs_moves()
    except Exception as error:  # noqa: BLE001 (any failure of the other reader is a finding)
        return repr(error)
    return [str(move) for move in lines[0]] if lines else []


def compare(chuhe: str, games: list[Game], target: str, folder: Path) -> int:
    """Prints each game that `cchess` reads otherwise, and returns their number."""
    extension = TARGETS[target][1]
    if "chinese" in target:
        games = [before_tandem_move(game) for game in games]
    for number, game in enumerate(games):
        bare = {key: game[key] for key in ("tags", "start_fen", "moves")}
        (folder / f"{number}.json").write_text(json.dumps(game if extension == "xqf" else bare))
    written = folder / "written"
    convert(chuhe, str(folder), *TARGETS[target], "-o", f"{written}/")

    started = time.perf_counter()
    convert(chuhe, str(written), "--to", "json")
    between = time.perf_counter()
    read = [main_line_by_cchess(written / f"{n}.{extension}") for n in range(len(games))]
    ours, theirs = len(games) / (between - started), len(games) / (time.perf_counter() - between)

    differing = [(game, line) for game, line in zip(games, read) if line != game["moves"]]
    for game, line in differing:
        print(f"  {game['start_fen']}: wrote {len(game['moves'])} plies, cchess gives {line}")
    agreeing = f"{len(games) - len(differing)} of {len(games)} agree"
    print(f"{target}: {agreeing}; games a second: chuhe {ours:.0f}, cchess {theirs:.0f}")
    return len(differing)


def main() -> int:
    chuhe, *files = sys.argv[1:]
    games = sample(chuhe, files)
    differences = 0
    for target in TARGETS:
        with tempfile.TemporaryDirectory() as folder:
            differences += compare(chuhe, games, target, Path(folder))
    return int(differences > 0)


if __name__ == "__main__":
    sys.exit(main())
