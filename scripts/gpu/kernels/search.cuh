// A small principal variation search, by one warp. It has a stack of its own, since real calls
// would spill the hidden layer from the registers.
#pragma once

#include "hidden.cuh"
#include "ordering.cuh"
#include "trail.cuh"

constexpr int MOST_HEIGHT = 24, MOST_DEPTH = 12;
constexpr int MATE = 10000, WIN = 9000, INFINITE = MATE + 1;

struct alignas(16) Node {
  int alpha, beta, depth;
  // Plies since the last capture.
  int lull;
  bool is_pv, in_check;
  // Of the move being searched.
  bool gives_check, has_full_window;
  Move move;
  u32 key;
  int child_depth, reduction;
  int evaluation, best, searched;
  // 0 unless some move has raised alpha.
  u32 best_key;
};

enum Bound { AT_MOST = 1, AT_LEAST = 2 };

struct alignas(8) Entry {
  u32 check : 26, depth : 4, bounds : 2;
  int score : 16;
  u32 move : 16;
};

// A warp's share of its block's memory.
struct Workspace {
  Node nodes[MOST_HEIGHT];
  u32 killers[MOST_HEIGHT];
  Ordering ordering;
  Trail trail;
};

struct Searcher {
  Board board;
  Hidden hidden;
  Workspace *space;
  Entry *table;
  // This lane's, by height.
  Keys *keys;
  // Of the game so far.
  int ply, lull;
  Move last_move;
  // Keeps different players' entries apart, and chooses their errors.
  u32 salt;
  // The greatest error to add to an evaluation.
  int noise;
  int nodes;

  INLINE void begin(int own_point, int turn) {
    board.set_up(own_point, turn);
    ply = lull = 0, last_move = {0, NOWHERE, NOWHERE, NOBODY};
    space->trail.begin(board);
  }

  INLINE bool is_in_check() const { return Board::is_checked(board.turn, board.checkers()); }

  INLINE void play(Move move) {
    board.make(move);
    space->trail.note(++ply, board, last_move, move, is_in_check());
    last_move = move, lull = move.victim == NOBODY ? lull + 1 : 0;
  }

  // Deepens until an iteration ends beyond `budget` nodes. With no move, the key is 0.
  INLINE int think(int budget, u32 &key) {
    hidden.refresh(board);
    nodes = 0, key = 0;
    int score = 0, margin = INFINITE;
    for (root_depth = 1;;) {
      Node root = {max(score - margin, -INFINITE),
                   min(score + margin, INFINITE),
                   root_depth,
                   lull,
                   true,
                   is_in_check()};
      const int alpha = root.alpha;
      score = search(root, key);
      key = root.best_key ? root.best_key & MOVE_BITS : key;
      if (score <= alpha || score >= root.beta) {
        margin = 4 * margin;
      } else if (nodes >= budget || abs(score) >= WIN || ++root_depth > MOST_DEPTH) {
        return score;
      } else {
        margin = 40 + abs(score) / 8;
      }
    }
  }

private:
  int root_depth, height;
  // How many moves of the present line the hidden layer has followed.
  int followed;

  INLINE int search(Node &node, u32 first_move) {
    height = followed = 0;
    for (;;) {
      int score = open(node, first_move);
      for (;;) {
        if (score == UNKNOWN) {
          if (node.best < node.beta && make_next(node)) {
            break;
          }
          score = close(node);
        }
        if (height == 0) {
          return score;
        }
        node = space->nodes[--height];
        if (looks_again(node, -score)) {
          break;
        }
        take_back(node, -score);
        score = UNKNOWN;
      }
      publish(space->nodes[height++], node);
      node = {node.has_full_window ? -node.beta : -node.alpha - 1,
              -node.alpha,
              node.child_depth - node.reduction,
              node.move.victim == NOBODY ? node.lull + 1 : 0,
              node.has_full_window && node.is_pv,
              node.gives_check};
    }
  }

  // Gives the score if no move need be searched, and otherwise lists the moves.
  INLINE int open(Node &node, u32 stored) {
    nodes++;
    node.best = -INFINITE, node.key = ~0u;
    if (height > 0) {
      const int ruling = node.lull >= 4 ? space->trail.ruling(ply + height, node.lull) : UNKNOWN;
      if (ruling != UNKNOWN) {
        return ruling;
      }
      const Entry entry = node.depth > 0 ? slot() : Entry{};
      const bool is_last = height == MOST_HEIGHT - 1;
      if (!node.in_check || is_last) {
        node.evaluation = evaluate(node.lull);
      }
      if (is_last) {
        return node.evaluation;
      }
      const bool is_known = entry.bounds && entry.check == check();
      stored = is_known ? entry.move : 0;
      if (is_known && !node.is_pv && int(entry.depth) >= node.depth &&
          entry.bounds & (entry.score >= node.beta ? AT_LEAST : AT_MOST)) {
        return entry.score;
      }
      if (!node.in_check && stands(node)) {
        return node.evaluation;
      }
    }
    keys[height] = space->ordering.list(board, stored, space->killers[height]);
    return UNKNOWN;
  }

  // Whether the evaluation is high enough by itself. If it is very low, only captures are tried.
  INLINE static bool stands(Node &node) {
    if (node.depth > 0 && !node.is_pv) {
      if (node.evaluation - 45 * node.depth >= node.beta && node.beta > -WIN) {
        return true;
      }
      if (node.evaluation + 170 + 130 * node.depth * node.depth < node.alpha) {
        node.depth = 0;
      }
    }
    if (node.depth <= 0) {
      node.best = node.evaluation, node.alpha = max(node.alpha, node.best);
    }
    return node.best >= node.beta;
  }

  INLINE int evaluate(int quiet_plies) {
    while (followed < height - 1) {
      hidden.follow<1>(space->nodes[followed++].move);
    }
    int value = hidden.evaluate(board, space->nodes[height - 1].move);
    value = max(min(value, RULING), -RULING);
    if (noise) {
      value += int(scramble(board.hash ^ salt) % (2 * noise + 1)) - noise;
    }
    // As in the engine, a lead fades while nothing is captured.
    return value - value * quiet_plies / 240;
  }

  INLINE u32 next_key(const Node &node) const {
    const int depth = node.depth;
    const bool may_prune = height > 0 && node.best > -WIN;
    if (may_prune && depth <= 0) {
      const bool is_done = node.searched >= 3;
      return keys[height].next(node.key, [&](u32 key) {
        return (key & (CAPTURE | LOSING)) == CAPTURE && (!is_done || key & CHECK);
      });
    }
    const bool is_late = node.searched >= (2 + depth * depth) << node.is_pv;
    const bool is_futile = !node.in_check && node.evaluation + 60 * depth - 45 <= node.alpha;
    const u32 needed = may_prune && (is_late || is_futile) ? CAPTURE | CHECK : ~0u;
    const u32 excuses = !may_prune || depth > 3 ? ~0u : depth > 1 ? CAPTURE | CHECK : 0;
    return keys[height].next(
        node.key, [&](u32 key) { return key & needed && (~key & LOSING || key & excuses); });
  }

  // Makes the next legal move that is worth a search, if there is one.
  INLINE bool make_next(Node &node) {
    while ((node.key = next_key(node))) {
      node.move = board.move_of(piece_in(node.key), target_in(node.key));
      if (node.depth <= 0 && !node.in_check && !(node.key & CHECK) &&
          node.evaluation + worth(node.move.victim) + 150 <= node.alpha) {
        continue;
      }
      board.make(node.move);
      const u32 checkers = board.checkers();
      if (Board::is_checked(!board.turn, checkers)) {
        board.unmake(node.move);
        continue;
      }
      node.gives_check = checkers;
      const Move earlier = height ? space->nodes[height - 1].move : last_move;
      space->trail.note(ply + height + 1, board, earlier, node.move, node.gives_check);
      choose_depth(node);
      return true;
    }
    return false;
  }

  INLINE void choose_depth(Node &node) const {
    const bool extends = node.gives_check && node.depth > 0 && node.depth <= 2 &&
                         !(node.key & LOSING) && height < 2 * root_depth;
    node.child_depth = node.depth - !extends;
    node.has_full_window = node.searched++ == 0 || node.depth <= 0;
    node.reduction = 0;
    if (node.depth >= 3 && !node.has_full_window && !node.gives_check &&
        (node.key & (CAPTURE | LOSING)) != CAPTURE) {
      const int lateness = int(1.f + __log2f(node.depth) * __log2f(node.searched) * 0.28f);
      node.reduction = max(min(lateness - (node.is_pv && node.searched < 4), node.depth - 2), 0);
    }
  }

  // Whether a move has done well enough for a search at its full depth, or with the full window.
  INLINE static bool looks_again(Node &node, int score) {
    if (score <= node.alpha || node.has_full_window || (!node.reduction && score >= node.beta)) {
      return false;
    }
    node.has_full_window = node.reduction == 0, node.reduction = 0;
    return true;
  }

  INLINE void take_back(Node &node, int score) {
    board.unmake(node.move);
    if (followed > height) {
      hidden.follow<-1>(node.move);
      followed = height;
    }
    node.best = max(node.best, score);
    if (score > node.alpha) {
      node.alpha = score, node.best_key = node.key;
    }
  }

  INLINE int close(const Node &node) {
    if (node.best == -INFINITE) {
      return height - MATE;
    }
    if (node.depth > 0) {
      const bool is_cut = node.best >= node.beta;
      if (is_cut && !(node.best_key & CAPTURE)) {
        publish(space->killers[height], node.best_key & MOVE_BITS);
        space->ordering.learn(keys[height], node.best_key, node.depth);
      }
      const u32 bounds = (is_cut ? 0 : AT_MOST) | (node.best_key ? AT_LEAST : 0);
      publish(slot(), {check(), u32(node.depth), bounds, node.best, node.best_key & MOVE_BITS});
    }
    return node.best;
  }

  INLINE Entry &slot() const { return table[(board.hash ^ salt) % TABLE_ENTRIES]; }
  INLINE u32 check() const { return (board.hash ^ salt) >> 6; }
};
