// The latest positions of a game and its search, and a rough referee for their repetitions.
//
// Perpetual check loses. So does attacking, move after move, the piece that has just moved,
// which stands in for the rules on chasing. Any other repetition is drawn, the first time.
#pragma once

#include "board.cuh"

constexpr int UNKNOWN = 1 << 20;
// Short of a mate's score, since the table may carry it to a line where it does not hold.
constexpr int RULING = 3000;

// Writes to shared memory what all lanes agree on.
template <class T> INLINE void publish(T &place, T value) {
  __syncwarp();
  if (lane() == 0) {
    place = value;
  }
  __syncwarp();
}

// It lives in shared memory.
struct Trail {
  static constexpr u32 CHASED = 1, CHECKED = 2, MENACES = 3, LENGTH = 128;
  // By ply: the hash, with what the move that led there did in its low bits.
  u32 steps[LENGTH];

  INLINE void begin(const Board &board) { publish(steps[0], board.hash & ~MENACES); }

  // `move` has answered `earlier`, and led to `board`.
  INLINE void note(u32 ply, const Board &board, Move earlier, Move move, bool checks) {
    const int hunter = role_of(move.piece), quarry = role_of(earlier.piece);
    const bool chases = board.attacks(kind_of(move.piece), move.to, earlier.to) &&
                        hunter != GENERAL && hunter != SOLDIER && hunter != quarry;
    publish(steps[ply % LENGTH], (board.hash & ~MENACES) | (checks ? CHECKED : chases * CHASED));
  }

  // The score for the side to move, if the position at `ply` has occurred in the last `lull` plies.
  INLINE int ruling(u32 ply, int lull) const {
    const auto back = [&](int plies) { return steps[(ply - plies) % LENGTH]; };
    const int span = 2 * lane() + 2;
    const u32 repeats = __ballot_sync(WARP, span <= lull && (back(0) ^ back(span)) <= MENACES);
    if (!repeats) {
      return UNKNOWN;
    }
    const bool is_within = lane() < __ffs(repeats);
    const u32 theirs = __reduce_and_sync(WARP, is_within ? back(span - 2) : MENACES) & MENACES;
    const u32 ours = __reduce_and_sync(WARP, is_within ? back(span - 1) : MENACES) & MENACES;
    return theirs > ours ? RULING : theirs < ours ? -RULING : 0;
  }
};
