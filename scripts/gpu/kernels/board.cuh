// A position in a warp's registers. Every lane must make each call, since they read each other.
#pragma once

#include "game.cuh"

// A side's possible moves have fixed slots, this many to each lane.
constexpr int SLOTS = 4;

// As geometry.py makes it.
struct Geometry {
  u32 ways[POINTS + 1][POINTS + 1];
  u8 targets[POINTS + 1][40];
  struct {
    u8 piece, step;
  } slots[SLOTS][32];
};

INLINE u32 scramble(u32 number) {
  number = (number + 1) * 0x9e3779b1;
  number = (number ^ number >> 15) * 0x85ebca6b;
  return number ^ number >> 13;
}

INLINE bool is_cannon(int kind) { return kind >> 1 == CANNON; }

struct Board {
  const Geometry *geometry;
  // Of this lane's piece.
  int point;
  // A byte for each of the points `lane`, `lane + 32` and `lane + 64`.
  u32 occupants;
  // A bit for each occupied point of this lane's rank, or from lane 10 on, of its file.
  u32 line;
  int turn;
  u32 hash;

  INLINE void set_up(int own_point, int first) {
    point = own_point, occupants = NOBODY * 0x01010101, line = 0, turn = first, hash = 0;
    for (int piece = 0; piece < 32; piece++) {
      const int at = point_of(piece);
      if (at != NOWHERE) {
        label(at, piece), flip(at);
        hash ^= key(piece, at);
      }
    }
    hash ^= turn ? TURN_KEY : 0;
  }

  INLINE int point_of(int piece) const { return __shfl_sync(WARP, point, piece); }

  INLINE int piece_at(int at) const {
    return __shfl_sync(WARP, occupants, at & 31) >> 8 * (at >> 5) & 0xff;
  }

  INLINE int head() const {
    const int pieces = __popc(__ballot_sync(WARP, point != NOWHERE));
    return (pieces > 13) + (pieces > 19) + (pieces > 25);
  }

  // The number of pieces in the way, or -1 if that kind never moves so.
  INLINE int obstacles(int kind, int from, int to) const {
    const u32 way = geometry->ways[from][to];
    const u32 crossed = __shfl_sync(WARP, line, way >> 14 & 31) & way >> 19;
    return way >> kind & 1 ? __popc(crossed) : -1;
  }

  INLINE bool attacks(int kind, int from, int to) const {
    return obstacles(kind, from, to) == int(is_cannon(kind));
  }

  // The pieces that attack the other side's general. Facing him counts.
  INLINE u32 checkers() const {
    const int kind = kind_of(lane()) + (role_of(lane()) == GENERAL ? 2 * CHARIOT : 0);
    return __ballot_sync(WARP, attacks(kind, point, point_of(~lane() & 16)));
  }

  INLINE static bool is_checked(int side, u32 checkers) { return checkers >> 16 * !side & 0xffff; }

  INLINE Move move_of(int piece, int to) const {
    return {u8(piece), u8(point_of(piece)), u8(to), u8(piece_at(to))};
  }

  INLINE void make(Move move) {
    point = point_after(move, point);
    label(move.from, NOBODY), label(move.to, move.piece);
    toggle(move);
  }

  INLINE void unmake(Move move) {
    point = lane() == move.piece ? move.from : lane() == move.victim ? move.to : point;
    label(move.from, move.piece), label(move.to, move.victim);
    toggle(move);
  }

private:
  static constexpr u32 TURN_KEY = 0x6a09e664;

  INLINE static u32 key(int piece, int at) { return scramble(kind_of(piece) * POINTS + at); }

  INLINE void label(int at, u32 piece) {
    const int shift = 8 * (at >> 5);
    occupants = lane() == (at & 31) ? (occupants & ~(0xff << shift)) | piece << shift : occupants;
  }

  INLINE void flip(int at) {
    const int rank = u32(at) / 9, file = at - 9 * rank;
    line ^= lane() == rank ? 1 << file : lane() == 10 + file ? 1 << rank : 0;
  }

  INLINE void toggle(Move move) {
    flip(move.from);
    if (move.victim == NOBODY) {
      flip(move.to);
    } else {
      hash ^= key(move.victim, move.to);
    }
    hash ^= key(move.piece, move.from) ^ key(move.piece, move.to) ^ TURN_KEY;
    turn ^= 1;
  }
};

// One of a lane's slots for a side's moves.
struct Slot {
  int piece, kind, from, to, obstacles;

  INLINE Slot(const Board &board, int side, int index) {
    const auto slot = board.geometry->slots[index][lane()];
    piece = 16 * side + slot.piece, kind = kind_of(piece), from = board.point_of(piece);
    to = board.geometry->targets[from][slot.step];
    obstacles = board.obstacles(kind, from, to);
  }

  INLINE bool attacks() const { return obstacles == int(is_cannon(kind)); }

  // It may still leave its general in check.
  INLINE bool is_move(int victim) const {
    return victim == NOBODY ? obstacles == 0 : attacks() && side_of(victim) != side_of(piece);
  }
};
