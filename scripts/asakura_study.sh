#!/bin/sh
# Plays and measures the rule sets of the Asakura balance study. Run it again to resume.
#
# usage: scripts/asakura_study.sh [FOLDER]
#   GAMES   games for each rule set (1000)
#   NODES   nodes a move (2000); the full game also gets a quarter of that, and four times that
#   PARTS   "hand-written network" (both), or one of them
#   CHUHE   the program (a fresh release build)
set -eu

folder=${1:-asakura-study}
games=${GAMES:-1000}
nodes=${NODES:-2000}
parts=${PARTS:-hand-written network}
if [ -z "${CHUHE:-}" ]; then
    root=$(dirname "$0")/..
    cargo build --release --locked --manifest-path "$root/Cargo.toml"
    CHUHE=$root/target/release/chuhe
fi

swapped='rbnakanbr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RBNAKANBR w'

# play NAME NODES ARGUMENT...
play() {
    name=$1 strength=$2
    shift 2
    "$CHUHE" lab run --out "$folder/$evaluation/$name" --evaluation "$evaluation" \
        --games "$count" --doubling $((count / 10 * 2)) --nodes "$strength" --seed 1 "$@"
}

asakura() {
    play "$@" --variant asakura
}

# The rule sets behind the main conclusions, which both evaluations play.
play_main() {
    play 01-xiangqi "$nodes"
    asakura 02-palace "$nodes" --rule general=palace --rule princes=off
    asakura 04-dragon "$nodes" --rule princes=off
    asakura 05-full "$nodes"
    asakura 09-janggi-cannon "$nodes" --rule cannon=janggi
}

play_others() {
    asakura 03-king "$nodes" --rule general=king --rule princes=off
    asakura 06-full-weak $((nodes / 4))
    asakura 08-no-drops "$nodes" --rule drops=off
    asakura 10-janggi-soldier "$nodes" --rule soldier=janggi
    asakura 11-janggi-both "$nodes" --rule cannon=janggi --rule soldier=janggi
    asakura 12-swapped "$nodes" --fen "$swapped"
    asakura 07-full-strong $((nodes * 4))
}

for evaluation in $parts; do
    # In rounds, so that a study that is cut short has every rule set and a report.
    for count in $(((games + 4) / 5)) $(((games + 1) / 2)) "$games"; do
        play_main
        if [ "$evaluation" = hand-written ]; then play_others; fi
        results=$folder/$evaluation
        "$CHUHE" lab report "$results" --compare --html "$results.html" --json >"$results.json"
        "$CHUHE" lab report "$results" --compare --csv >"$results.csv" 2>/dev/null
    done
done
