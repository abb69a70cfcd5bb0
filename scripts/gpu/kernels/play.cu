// Games of self-play, one to a warp. They begin and are called much as in crates/train/src/play.rs.

#include "search.cuh"

constexpr int MOST_OPENING_LEAD = 450;
// After its random plies, a game goes on for a few with errors in the evaluation.
constexpr int FALLIBLE_PLIES = 4, FALLIBILITY = 40;
constexpr int WINNING_LEAD = 1100, PLIES_TO_CALL_A_WIN = 6;
// One game in this many goes on until a mate is seen.
constexpr int PLAYED_OUT = 4;
constexpr int LEVEL_SCORE = 20, PLIES_TO_CALL_A_DRAW = 24, LONGEST_LULL = 60;
constexpr int LARGEST_SAMPLE = 2500;

// As selfplay.py fills it.
struct Plan {
  int games, seed, openings, masters_percent, thinned_percent;
  int nodes[2];
};

struct Opening {
  u8 points[32];
  u8 turn;
};

struct Shared {
  Geometry geometry;
  Workspace spaces[WARPS];
};

static_assert(sizeof(Shared) <= SHARED_BYTES);

struct Random {
  u32 seed, draws;

  INLINE u32 any() { return scramble(seed + scramble(draws++)); }
  INLINE int below(int limit) { return __umulhi(any(), limit); }
  INLINE u32 for_each_lane() { return scramble(any() + lane()); }
};

// False if there is no legal move.
INLINE bool play_at_random(Searcher &searcher, Random &random) {
  Board &board = searcher.board;
  Keys keys = searcher.space->ordering.list(board, 0, 0);
#pragma unroll
  for (u32 &key : keys.slots) {
    const u32 luck = random.for_each_lane() >> 1 & ~MOVE_BITS;
    key = key ? luck | (key & MOVE_BITS) : 0;
  }
  for (u32 key = ~0u; (key = keys.next(key, [](u32) { return true; }));) {
    const Move move = board.move_of(piece_in(key), target_in(key));
    board.make(move);
    const bool is_legal = !Board::is_checked(!board.turn, board.checkers());
    board.unmake(move);
    if (is_legal) {
      searcher.play(move);
      return true;
    }
  }
  return false;
}

// Sets up a position of `source` with random pieces taken away. False if it is illegal.
INLINE bool thin(Searcher &searcher, const Game &source, Random &random) {
  const int plies = random.below(source.length), chance = 15 + random.below(55);
  int point = source.points[lane()];
  for (int ply = 0; ply < plies; ply++) {
    const Move move = source.plies[ply].move;
    point = point_after(move, point);
  }
  const bool goes = int(random.for_each_lane() % 100) < chance && role_of(lane()) != GENERAL;
  searcher.begin(goes ? NOWHERE : point, source.turn ^ (plies & 1));
  return !Board::is_checked(!searcher.board.turn, searcher.board.checkers());
}

// The first opening is the start itself.
INLINE bool open(Searcher &searcher, const Opening *openings, const Plan &plan, Random &random) {
  const bool is_masters = plan.openings > 1 && random.below(100) < plan.masters_percent;
  const Opening &opening = openings[is_masters ? 1 + random.below(plan.openings - 1) : 0];
  searcher.begin(opening.points[lane()], opening.turn);
  int plies = is_masters ? random.below(3) : 3 + random.below(7);
  while (plies > 0 && play_at_random(searcher, random)) {
    plies--;
  }
  return plies == 0;
}

// Calls a game once the rest would teach little for its cost.
struct Adjudicator {
  bool calls_wins;
  // For how many plies Red has been winning, or if negative, losing.
  int winning = 0, level = 0;

  INLINE bool is_over(int lead, int plies) {
    winning = lead >= WINNING_LEAD    ? max(winning, 0) + 1
              : lead <= -WINNING_LEAD ? min(winning, 0) - 1
                                      : 0;
    level = abs(lead) <= LEVEL_SCORE ? level + 1 : 0;
    return abs(lead) >= WIN || (calls_wins && abs(winning) >= PLIES_TO_CALL_A_WIN) ||
           (level >= PLIES_TO_CALL_A_DRAW && plies > 2 * PLIES_TO_CALL_A_DRAW);
  }
};

// Records the game from `fallible_plies` on. False if by then it is over or lopsided.
INLINE bool play_out(Searcher &searcher, Game &game, int fallible_plies, const Weights *players,
                     int red_player, const Plan &plan, Random &random, unsigned long long &nodes) {
  Board &board = searcher.board;
  Adjudicator adjudicator{random.below(PLAYED_OUT) != 0};
  const u32 salt = random.any();
  int lead = 0, length = -fallible_plies;
  for (bool is_over = false; !is_over;) {
    const int player = red_player ^ board.turn, sign = 1 - 2 * board.turn;
    const bool is_match = plan.nodes[1] != 0;
    searcher.hidden.weights = players + (is_match ? player : 0);
    searcher.noise = length < 0 ? FALLIBILITY : 0;
    searcher.salt = scramble(salt + (length < 0 ? 2 : is_match && player));
    u32 key;
    const int budget = is_match && player ? plan.nodes[1] : plan.nodes[0];
    const int score = searcher.think(length < 0 ? budget / 4 : budget, key);
    nodes += searcher.nodes, lead = sign * score;
    if (length <= 0 && abs(score) > MOST_OPENING_LEAD) {
      return false;
    } else if (!key) {
      break;
    }
    const Move move = board.move_of(piece_in(key), target_in(key));
    if (length == 0) {
      game.points[lane()] = board.point, game.turn = board.turn;
    }
    if (length >= 0) {
      const bool is_quiet = !searcher.is_in_check() && move.victim == NOBODY;
      game.plies[length] = {move, short(score), is_quiet && abs(score) <= LARGEST_SAMPLE,
                            u8(board.head())};
    }
    searcher.play(move);
    is_over = adjudicator.is_over(lead, ++length) || length == MOST_PLIES;
    const int ruling = searcher.space->trail.ruling(searcher.ply, searcher.lull);
    if (ruling != UNKNOWN || searcher.lull >= LONGEST_LULL) {
      lead = ruling == UNKNOWN ? 0 : -sign * ruling, is_over = true;
    }
  }
  // A game that is only cut short keeps its last score.
  game.result = abs(lead) >= WINNING_LEAD ? lead > 0 : logistic(lead / CENTIPAWNS_PER_LOGIT);
  game.length = length;
  __syncwarp();
  return length > 0;
}

INLINE Searcher new_searcher(const Geometry *geometry, Entry *tables, Keys *keys) {
  extern __shared__ Shared shared[];
  for (u32 word = threadIdx.x; word < sizeof(Geometry) / 4; word += blockDim.x) {
    reinterpret_cast<u32 *>(&shared->geometry)[word] =
        reinterpret_cast<const u32 *>(geometry)[word];
  }
  Searcher searcher;
  searcher.board.geometry = &shared->geometry, searcher.space = &shared->spaces[threadIdx.x / 32];
  searcher.table = tables + (blockIdx.x * WARPS + threadIdx.x / 32) * TABLE_ENTRIES;
  searcher.keys = keys;
  searcher.space->ordering.forget();
  searcher.space->killers[lane() % MOST_HEIGHT] = 0;
  __syncthreads();
  return searcher;
}

// With a second number of nodes in the plan, the second player has Red in the odd games.
// `counts` are of the games begun and the nodes searched.
extern "C" __global__ void __launch_bounds__(32 * WARPS, 1)
    play(const Plan *__restrict__ plan, const Geometry *geometry, const Opening *openings,
         const Weights *__restrict__ players, Entry *tables, Game *games,
         unsigned long long *counts) {
  Keys keys[MOST_HEIGHT];
  Searcher searcher = new_searcher(geometry, tables, keys);
  const Game *last_whole = nullptr;
  unsigned long long nodes = 0;
  for (;;) {
    const int index = __shfl_sync(WARP, lane() == 0 ? int(atomicAdd(&counts[0], 1ull)) : 0, 0);
    if (index >= plan->games) {
      break;
    }
    Random random{scramble(plan->seed) ^ scramble(~index), 0};
    bool is_thinned = last_whole && random.below(100) < plan->thinned_percent;
    for (int tries = 1;; tries++) {
      const bool has_begun = is_thinned ? thin(searcher, *last_whole, random)
                                        : open(searcher, openings, *plan, random);
      if (has_begun && play_out(searcher, games[index], is_thinned ? 0 : FALLIBLE_PLIES, players,
                                index & 1, *plan, random, nodes)) {
        break;
      }
      is_thinned = is_thinned && tries < 50;
    }
    last_whole = is_thinned ? last_whole : &games[index];
  }
  if (lane() == 0) {
    atomicAdd(&counts[1], nodes);
  }
}
