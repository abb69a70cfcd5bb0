// The hidden layer of a network with one bucket, in a warp's registers.
//
// Two units share a word, so one addition moves both. Their biases include 0x6400, which makes
// a unit's 16 bits the half float 1024 + its value wherever clipping does not hide the difference.
#pragma once

#include <cuda_fp16.h>

#include "board.cuh"

// Eight units. A lane has every 32nd octet of a row.
struct alignas(16) Octet {
  u32 pairs[4];
};

constexpr int OCTETS = WIDTH / 8 / 32;
using Row = Octet[OCTETS][32];

// As selfplay.py packs them, with 256 for 1.
struct Weights {
  Row rows[14 * POINTS];
  Row biases;
  // Half floats, for the side to move and the other.
  Row outputs[HEADS][2];
  float output_biases[HEADS];
};

INLINE __half2 as_halves(u32 pair) {
  return __halves2half2(__ushort_as_half(pair & 0xffff), __ushort_as_half(pair >> 16));
}

struct Hidden {
  const Weights *weights;
  Octet sums[VIEWS][OCTETS];

  INLINE void refresh(const Board &board) {
    each([&](int view, int octet) { sums[view][octet] = weights->biases[octet][lane()]; });
    for (int piece = 0; piece < 32; piece++) {
      const int point = board.point_of(piece);
      if (point != NOWHERE) {
        each([&](int view, int octet) { add<1>(sums[view][octet], view, octet, piece, point); });
      }
    }
  }

  // A sign of -1 takes the move back.
  template <int SIGN> INLINE void follow(Move move) {
    if (move.victim == NOBODY) {
      each([&](int view, int octet) { sums[view][octet] = after<SIGN, false>(view, octet, move); });
    } else {
      each([&](int view, int octet) { sums[view][octet] = after<SIGN, true>(view, octet, move); });
    }
  }

  // Centipawns for the side to move on `board`, which is one move ahead of the sums. Most
  // positions are leaves, and so need never be followed and taken back.
  INLINE int evaluate(const Board &board, Move move) const {
    const int head = board.head();
    const float own = move.victim == NOBODY ? weigh<false>(move, head, board.turn)
                                            : weigh<true>(move, head, board.turn);
    constexpr float FINENESS = 64;
    const int total =
        __reduce_add_sync(WARP, __float2int_rn(own * CENTIPAWNS_PER_LOGIT * FINENESS));
    return __float2int_rn(total / (2 * FINENESS) +
                          weights->output_biases[head] * CENTIPAWNS_PER_LOGIT);
  }

private:
  template <class Visit> INLINE static void each(Visit visit) {
#pragma unroll
    for (int index = 0; index < VIEWS * OCTETS; index++) {
      visit(index / OCTETS, index % OCTETS);
    }
  }

  template <int SIGN> INLINE void add(Octet &sum, int view, int octet, int piece, int point) const {
    const Octet row = weights->rows[input_of(view, piece, point)][octet][lane()];
#pragma unroll
    for (int pair = 0; pair < 4; pair++) {
      sum.pairs[pair] += u32(SIGN) * row.pairs[pair];
    }
  }

  template <int SIGN, bool CAPTURES> INLINE Octet after(int view, int octet, Move move) const {
    Octet sum = sums[view][octet];
    add<SIGN>(sum, view, octet, move.piece, move.to);
    add<-SIGN>(sum, view, octet, move.piece, move.from);
    if (CAPTURES) {
      add<-SIGN>(sum, view, octet, move.victim, move.to);
    }
    return sum;
  }

  template <bool CAPTURES> INLINE float weigh(Move move, int head, int turn) const {
    const __half2 scale = __float2half2_rn(1.f / 256), shift = __float2half2_rn(-4);
    __half2 totals[2] = {__float2half2_rn(0), __float2half2_rn(0)};
    each([&](int view, int octet) {
      const Octet sum = after<1, CAPTURES>(view, octet, move);
      const Octet output = weights->outputs[head][(view >> 1) ^ turn][octet][lane()];
#pragma unroll
      for (int pair = 0; pair < 4; pair++) {
        const __half2 clipped = __hfma2_sat(as_halves(sum.pairs[pair]), scale, shift);
        __half2 &total = totals[pair & 1];
        total = __hfma2(__hmul2(clipped, clipped), as_halves(output.pairs[pair]), total);
      }
    });
    return __low2float(totals[0]) + __high2float(totals[0]) + __low2float(totals[1]) +
           __high2float(totals[1]);
  }
};
