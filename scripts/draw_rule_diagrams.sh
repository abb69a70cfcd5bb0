#!/bin/sh
# Draws the diagrams of docs/rules.md and docs/endings.md. Run it from the repository's root.
set -eu

draw() {
    name=$1 fen=$2
    shift 2
    cargo run --quiet -- render --width 320 --fen "$fen" --output "docs/rules/$name.svg" "$@"
}

mkdir -p docs/rules
draw start startpos
draw horse-and-elephant '3k5/9/9/9/2N6/2P6/9/4B4/3C5/5K3 w' \
    --arrow c5b7,c5d7,c5a6,c5a4,c5e6,c5e4,e2g4:blue,e2g0:blue --mark c4:red,d1:red
draw cannon '3k5/4n4/9/4p4/9/1p2C1P2/9/9/9/5K3 w' --arrow e4e8:red,e4c4,e4f4,e4e0,e4e5 --mark e6:blue
draw asakura-prince '8k/9/9/6B2/9/9/2B6/9/9/K8[] w' --variant asakura \
    --mark b4,c4,d4,b3,d3,b2,d2,f7,g7,h7,f6,h6,f5,g5,h5
draw push-back-mate 'k8/9/9/8r/4B2r1/9/9/9/9/9[] w' --variant asakura \
    --arrow h5e5:red --mark d4:blue,e4:blue,f4:blue
draw stalemate '3k5/R8/9/9/9/9/9/9/9/4K4 b' --mark d8:red,e9:red
draw perpetual-check '3k5/R8/9/9/9/9/9/9/9/5K3 w' --arrow a8a9:red,d9d8
draw perpetual-chase '3k5/9/9/c8/9/1R7/9/9/9/5K3 w' --arrow b4a4:red,a6b6
draw real-protection '3k5/9/9/c7r/9/1R7/9/9/9/5K3 w' --arrow b4a4:red,i6a6:blue
draw false-protection '3k5/9/9/c2r5/9/1R7/9/9/3R5/5K3 w' --arrow b4a4:red,d6a6:blue --mark d1:red
draw exchange-offer '3k5/9/9/r8/9/1R7/9/9/9/5K3 w' --arrow b4a4:red,a6b6
draw screen-chase '3k5/r8/9/9/1P7/9/9/9/CC7/5K3 w' --arrow b5a5:red,a8b8
draw pinned-attacker '3k5/4r4/9/9/c8/4R4/9/9/9/4K4 w' --arrow e4e5:red,a5a4 --mark e8:red
draw horse-pinned-chariot '4kN3/1R1C1rN2/4c4/9/9/9/9/9/9/3K5 w' --arrow d8d5:red,e7e8 --mark f8:red
