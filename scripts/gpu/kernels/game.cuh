// Pieces and stored games, as both playing and fitting see them.
//
// A warp holds one position: each of its 32 lanes stands for one piece, Red's first.
#pragma once

#define INLINE __device__ __forceinline__

using u8 = unsigned char;
using u32 = unsigned;

constexpr u32 WARP = 0xffffffff;
constexpr int POINTS = 90;
// The point of a captured piece, and the piece on an empty point.
constexpr int NOWHERE = POINTS;
constexpr int NOBODY = 32;
constexpr int HEADS = 4;
constexpr float CENTIPAWNS_PER_LOGIT = 200;
// Each side's view of the position, and of its mirror image.
constexpr int VIEWS = 4;

enum Role { GENERAL, ADVISOR, ELEPHANT, HORSE, CHARIOT, CANNON, SOLDIER };

INLINE int lane() { return threadIdx.x % 32; }
INLINE int side_of(int piece) { return piece >> 4; }
INLINE int role_of(int piece) { return min(((piece & 15) + 1) >> 1, int(SOLDIER)); }
INLINE int kind_of(int piece) { return 2 * role_of(piece) + side_of(piece); }

INLINE int as_seen(int view, int point) {
  const int rank = u32(point) / 9, file = point - 9 * rank;
  return 9 * (view & 2 ? 9 - rank : rank) + (view & 1 ? 8 - file : file);
}

INLINE int input_of(int view, int piece, int point) {
  return (kind_of(piece) ^ (view >> 1)) * POINTS + as_seen(view, point);
}

INLINE float logistic(float logit) { return 1 / (1 + __expf(-logit)); }

struct alignas(4) Move {
  u8 piece, from, to, victim;
};

// Where a move leaves this lane's piece.
INLINE int point_after(Move move, int point) {
  return lane() == move.piece ? move.to : lane() == move.victim ? NOWHERE : point;
}

struct alignas(8) Ply {
  Move move;
  // For the mover.
  short score;
  u8 is_sample;
  u8 head;
};

// This makes a game 2,048 bytes long.
constexpr int MOST_PLIES = 251;

struct Game {
  u8 points[32];
  short turn;
  short length;
  // From 0 to 1, for Red.
  float result;
  Ply plies[MOST_PLIES];
};
