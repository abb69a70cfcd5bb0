// A position's moves, as keys whose greatest is the most promising. A key of 0 is no move.
#pragma once

#include "board.cuh"

// A key's low 12 bits are the piece and its target, and its high 16 the promise.
constexpr u32 MOVE_BITS = 0xfff, CAPTURE = 1 << 12, CHECK = 1 << 13, LOSING = 1 << 14;

INLINE int piece_in(u32 key) { return key >> 7 & 31; }
INLINE int target_in(u32 key) { return key & 127; }

INLINE int worth(int piece) {
  // In tens of centipawns, a byte for each role.
  return 10 * int(0x0a'2a'5a'28'0c'0c'c8ull >> 8 * role_of(piece) & 0xff);
}

struct alignas(16) Keys {
  u32 slots[SLOTS];

  // The greatest below `last` that is wanted, among all lanes.
  template <class Test> INLINE u32 next(u32 last, Test is_wanted) const {
    u32 best = 0;
#pragma unroll
    for (u32 key : slots) {
      best = key < last && is_wanted(key) ? max(best, key) : best;
    }
    return __reduce_max_sync(WARP, best);
  }
};

// It lives in shared memory.
struct Ordering {
  // For each point, a count of five bits for each `Attacker`.
  u32 attackers[96];
  signed char history[32][96];

  INLINE void forget() {
    for (auto &score : history[lane()]) {
      score = 0;
    }
  }

  INLINE Keys list(const Board &board, u32 stored, u32 killer) {
    count_attackers(board);
    const int general = board.point_of(16 * !board.turn);
    Keys keys;
#pragma unroll
    for (int index = 0; index < SLOTS; index++) {
      const Slot slot(board, board.turn, index);
      const int victim = board.piece_at(slot.to), stake = worth(slot.piece);
      const bool captures = victim != NOBODY, checks = board.attacks(slot.kind, slot.to, general);
      const int gain = captures ? worth(victim) : 0;
      const int loss = likely_loss(slot.to, stake, slot.attacks());
      const bool loses = loss > gain + 50;
      const u32 move = slot.piece << 7 | slot.to;
      int promise = 10000 + 12 * history[slot.piece][slot.to] + (checks ? loses ? 500 : 1500 : 0) +
                    2 * (min(likely_loss(slot.from, stake, 0), 900) - min(loss, 900));
      promise = move == killer ? 30000 : promise;
      promise = captures ? (loses ? 8000 + gain : 40000 + 8 * gain) - stake / 8 : promise;
      promise = move == stored ? 60000 : promise;
      const u32 flags = captures * CAPTURE | checks * CHECK | (loses && move != stored) * LOSING;
      keys.slots[index] = slot.is_move(victim) ? u32(promise) << 16 | flags | move : 0;
    }
    return keys;
  }

  // The quiet move `best` has caused a cut-off, and those before it have not.
  INLINE void learn(const Keys &keys, u32 best, int depth) {
    const int bonus = min(12 * depth, 60);
#pragma unroll
    for (u32 key : keys.slots) {
      if (key >= best && !(key & CAPTURE)) {
        signed char &score = history[piece_in(key)][target_in(key)];
        score += (key == best ? bonus : -bonus) - score * bonus / 120;
      }
    }
    __syncwarp();
  }

private:
  // The enemy's by rising worth, and then all of the mover's.
  enum Attacker { SMALL, LIGHT, HEAVY, ROYAL, FRIEND };

  INLINE void count_attackers(const Board &board) {
    __syncwarp();
    attackers[lane()] = attackers[lane() + 32] = attackers[lane() + 64] = 0;
    __syncwarp();
#pragma unroll
    for (int index = 0; index < SLOTS; index++) {
      const Slot ours(board, board.turn, index), theirs(board, !board.turn, index);
      const int value = worth(theirs.piece), rank = (value > 200) + (value > 600) + (value > 1000);
      if (ours.attacks()) {
        atomicAdd(&attackers[ours.to], 1u << 5 * FRIEND);
      }
      if (theirs.attacks()) {
        atomicAdd(&attackers[theirs.to], 1u << 5 * rank);
      }
    }
    __syncwarp();
  }

  // What a piece on this point stands to lose. `itself` of the point's friends are that piece.
  INLINE int likely_loss(int point, int stake, int itself) const {
    const u32 counts = attackers[point];
    const auto has = [&](Attacker up_to) { return counts & ((32 << 5 * up_to) - 1); };
    const int cheapest = has(SMALL) ? 120 : has(LIGHT) ? 420 : has(HEAVY) ? 900 : 2000;
    const bool is_guarded = int(counts >> 5 * FRIEND) > itself;
    return has(ROYAL) ? max(stake - (is_guarded ? cheapest : 0), 0) : 0;
  }
};
