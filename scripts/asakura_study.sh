#!/bin/sh
# Plays and measures the rule sets of docs/asakura-balance.md. Run it again to resume.
#
# usage: scripts/asakura_study.sh [FOLDER]
#   GAMES        games for each rule set (1000)
#   SHOGI_GAMES  the same for Asakura shōgi (400); shō shōgi, whose games are long, gets half
#   NODES        nodes a move (1000); three strengths are a quarter of that, that, and eight times that
#   TRAINING     games in each of the three generations that teach a network princes=off (15000)
#   CHUHE        the program, with chuhe-engine beside it (a fresh release build)
set -eu

root=$(dirname "$0")/..
folder=${1:-asakura-study}
games=${GAMES:-1000}
shogi_games=${SHOGI_GAMES:-400}
nodes=${NODES:-1000}
training=${TRAINING:-15000}
if [ -z "${CHUHE:-}" ]; then
    cargo build --release --locked --manifest-path "$root/Cargo.toml"
    CHUHE=$root/target/release/chuhe
fi

swapped='rbnakanbr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RBNAKANBR w'

doubling=$((games / 10 * 2))

# play NAME NODES ARGUMENT...
play() {
    name=$1 strength=$2
    shift 2
    "$CHUHE" lab run --out "$folder/$evaluation/$name" --evaluation "$evaluation" \
        --games "$games" --nodes "$strength" --seed 1 "$@"
}

asakura() {
    play "$@" --variant asakura
}

# play_main ARGUMENT..., which go to xiangqi and the full game.
# These are the rule sets behind the main conclusions, which both evaluations play.
play_main() {
    play 01-xiangqi "$nodes" "$@"
    asakura 02-palace "$nodes" --rule general=palace --rule princes=off
    asakura 04-dragon "$nodes" --rule princes=off
    asakura 05-full "$nodes" "$@"
    asakura 09-janggi-cannon "$nodes" --rule cannon=janggi
    # Its first five plies leave little choice, so the opening is longer.
    asakura 12-swapped "$nodes" --fen "$swapped" --opening-plies 14
}

# shogi NAME GAMES ARGUMENT...
shogi() {
    name=$1 count=$2
    shift 2
    "$CHUHE" lab run --out "$folder/shogi/$name" --games "$count" --nodes "$nodes" --seed 1 "$@"
}

# princeless NAME NODES GAMES
princeless() {
    "$CHUHE" lab run --out "$folder/princeless/$1" --nodes "$2" --games "$3" --seed 1 \
        --variant asakura --rule princes=off --network "$folder/training/best.net"
}

# report FOLDER
report() {
    results=$folder/$1
    "$CHUHE" lab report "$results" --compare --html "$results.html" --json >"$results.json"
    "$CHUHE" lab report "$results" --compare --csv >"$results.csv" 2>/dev/null
}

evaluation=network
play_main --doubling "$doubling"
asakura 06-full-weak $((nodes / 4)) --doubling "$doubling"
asakura 07-full-strong $((nodes * 8)) --doubling "$doubling"
report "$evaluation"

"$CHUHE" train loop --variant asakura --rule princes=off --out "$folder/training" --generations 3 \
    --games "$training" --nodes 200 --epochs 3 --learning-rate 0.0006 \
    --test-games $((training / 50)) --test-nodes "$nodes" --seed 1
princeless 1-weak $((nodes / 4)) "$games"
princeless 2-middle "$nodes" "$games"
princeless 3-strong $((nodes * 8)) $((games * 3 / 10))
report princeless

evaluation=hand-written
play_main
asakura 03-king "$nodes" --rule general=king --rule princes=off
asakura 08-no-drops "$nodes" --rule drops=off
asakura 10-janggi-soldier "$nodes" --rule soldier=janggi
asakura 11-janggi-both "$nodes" --rule cannon=janggi --rule soldier=janggi
play 13-janggi "$nodes" --variant janggi
report "$evaluation"

shogi 1-shoshogi $(((shogi_games + 1) / 2)) --variant shoshogi
shogi 2-fukui "$shogi_games" --variant asakura-shogi
shogi 3-elephant-drops "$shogi_games" --variant asakura-shogi --rule elephant-drops=on
report shogi

# best_moves POSITION LINES NODES
best_moves() {
    printf '%s\n' 'setoption name UCI_Variant value asakura' 'setoption name Hash value 256' \
        "setoption name MultiPV value $2" "position $1" "go nodes $3" |
        "$CHUHE-engine" | grep ' multipv ' | tail -n "$2"
}

best_moves startpos 12 $((nodes * 100000)) >"$folder/first-moves.txt"
best_moves "fen $swapped" 3 $((nodes * 10000)) >"$folder/first-moves-swapped.txt"

# diagram GAME PLY, of the annotated games. A smaller study has other games, or none.
diagram() {
    "$CHUHE" render "$folder/network/07-full-strong/game-000$1.pgn" --ply "$2" --width 320 \
        --output "$folder/charts/game-$1.svg" || true
}

mkdir -p "$folder/charts"
diagram 692 25
diagram 794 36
diagram 235 66

python3 -m venv "$folder/python"
"$folder/python/bin/pip" install --quiet --disable-pip-version-check matplotlib==3.11.2
"$folder/python/bin/python" "$root/scripts/asakura_charts.py" "$folder" "$folder/charts"
