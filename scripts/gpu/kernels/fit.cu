// The gradient of a batch of games, and a step against it. The targets and the loss are those of
// crates/train. A block takes one game, and each of its threads four units of the hidden layer.

#include "game.cuh"

constexpr int INPUTS = 1320;

struct Recipe {
  float result_weight, lambda, rescoring;
};

struct alignas(16) Quad {
  float units[4];

  INLINE void add(const Quad &other, float factor) {
#pragma unroll
    for (int unit = 0; unit < 4; unit++) {
      units[unit] += factor * other.units[unit];
    }
  }
};

// Weights or their gradients, in the order of a network's file.
struct Parameters {
  float *numbers;
  int buckets;

  INLINE Quad *row(int row) const {
    return reinterpret_cast<Quad *>(numbers) + row * blockDim.x + threadIdx.x;
  }
  INLINE Quad *biases() const { return row(buckets * INPUTS); }
  INLINE Quad *outputs(int head, int is_other) const {
    return row(buckets * INPUTS + 1 + 2 * head + is_other);
  }
  INLINE float *output_bias(int head) const {
    return numbers + 4 * blockDim.x * (buckets * INPUTS + 1 + 2 * HEADS) + head;
  }
};

INLINE void deposit(Quad *place, const Quad &amount, float sign) {
  const auto [a, b, c, d] = amount.units;
#if __CUDA_ARCH__ >= 900
  atomicAdd(reinterpret_cast<float4 *>(place), float4{sign * a, sign * b, sign * c, sign * d});
#else
  atomicAdd(&place->units[0], sign * a), atomicAdd(&place->units[1], sign * b);
  atomicAdd(&place->units[2], sign * c), atomicAdd(&place->units[3], sign * d);
#endif
}

// Follows a game's hidden layer. If it learns, each row gets the gradients of the positions in
// which it is on: the running total when it goes off, less the total when it came on.
template <bool LEARNS> struct Follower {
  Parameters weights, gradients;
  const u8 *bucket_table;
  int point;
  int buckets[VIEWS] = {-1, -1, -1, -1};
  Quad sums[VIEWS] = {}, totals[VIEWS] = {};

  INLINE void choose_buckets() {
    const u32 standing = __ballot_sync(WARP, point != NOWHERE);
#pragma unroll
    for (int view = 0; view < VIEWS; view++) {
      const int general = 8 * (view & 2);
      const int guards =
          3 * __popc(standing >> general & 0b110) + __popc(standing >> general & 0b11000);
      const int bucket =
          bucket_table[9 * as_seen(view, __shfl_sync(WARP, point, general)) + guards];
      if (bucket != buckets[view]) {
        finish(view);
        buckets[view] = bucket, sums[view] = *weights.biases();
        for_pieces(view, [&](int row) { sums[view].add(*weights.row(row), 1); });
      }
    }
  }

  INLINE void finish(int view) {
    if (LEARNS && buckets[view] >= 0) {
      deposit(gradients.biases(), totals[view], 1);
      for_pieces(view, [&](int row) { deposit(gradients.row(row), totals[view], 1); });
      totals[view] = {};
    }
  }

  INLINE void make(Move move) {
    point = point_after(move, point);
    const Quad *rows[VIEWS][2];
#pragma unroll
    for (int view = 0; view < VIEWS; view++) {
      rows[view][0] = weights.row(row_of(view, move.piece, move.to));
      rows[view][1] = weights.row(row_of(view, move.piece, move.from));
    }
    // All the loads come before the deposits, which they could not overtake.
#pragma unroll
    for (int view = 0; view < VIEWS; view++) {
      sums[view].add(*rows[view][0], 1), sums[view].add(*rows[view][1], -1);
    }
    if (move.victim != NOBODY) {
#pragma unroll
      for (int view = 0; view < VIEWS; view++) {
        sums[view].add(*weights.row(row_of(view, move.victim, move.to)), -1);
      }
    }
#pragma unroll
    for (int view = 0; LEARNS && view < VIEWS; view++) {
      deposit(gradients.row(row_of(view, move.piece, move.to)), totals[view], -1);
      deposit(gradients.row(row_of(view, move.piece, move.from)), totals[view], 1);
      if (move.victim != NOBODY) {
        deposit(gradients.row(row_of(view, move.victim, move.to)), totals[view], 1);
      }
    }
    if (weights.buckets > 1 && (move.victim != NOBODY || role_of(move.piece) == GENERAL)) {
      choose_buckets();
    }
  }

private:
  INLINE int row_of(int view, int piece, int at) const {
    return buckets[view] * INPUTS + input_of(view, piece, at);
  }

  template <class Visit> INLINE void for_pieces(int view, Visit visit) const {
    const int own_row = row_of(view, lane(), point);
    for (u32 left = __ballot_sync(WARP, point != NOWHERE); left; left &= left - 1) {
      visit(__shfl_sync(WARP, own_row, __ffs(left) - 1));
    }
  }
};

// Adds each sample's output to its place in `logits`.
INLINE void predict(const Game &game, Follower<false> follower, float *logits) {
  follower.choose_buckets();
  for (int index = 0; index < game.length; index++) {
    const Ply ply = game.plies[index];
    if (ply.is_sample) {
      float logit = 0;
#pragma unroll
      for (int view = 0; view < VIEWS; view++) {
        const Quad output =
            *follower.weights.outputs(ply.head, ((view >> 1) + game.turn + index) & 1);
#pragma unroll
        for (int unit = 0; unit < 4; unit++) {
          const float clipped = __saturatef(follower.sums[view].units[unit]);
          logit += clipped * clipped * output.units[unit];
        }
      }
      for (int distance = 16; distance; distance /= 2) {
        logit += __shfl_xor_sync(WARP, logit, distance);
      }
      if (lane() == 0) {
        atomicAdd(&logits[index], logit / 2);
      }
    }
    follower.make(ply.move);
  }
}

INLINE float between(float from, float to, float share) { return from + share * (to - from); }

// Replaces each logit by the loss's slope there, given the TD(λ) targets. One thread does this.
INLINE void aim(const Game &game, const Recipe recipe, Parameters weights, float *logits,
                double *tally) {
  float sequel_for_red = game.result, loss = 0, samples = 0;
  for (int index = game.length - 1; index >= 0; index--) {
    const Ply ply = game.plies[index];
    if (ply.is_sample) {
      const auto turn = [&](float share) { return (game.turn + index) & 1 ? 1 - share : share; };
      const float predicted = logistic(logits[index] + *weights.output_bias(ply.head));
      const float searched = logistic(ply.score / CENTIPAWNS_PER_LOGIT),
                  sequel = turn(sequel_for_red);
      const float error = predicted - between(searched, sequel, recipe.result_weight);
      const bool is_settled = ply.score == 0 || abs(ply.score) >= 1500;
      const float score = between(searched, predicted, is_settled ? 0 : recipe.rescoring);
      sequel_for_red = turn(between(score, sequel, recipe.lambda));
      logits[index] = error * predicted * (1 - predicted);
      loss += error * error, samples++;
    }
  }
  atomicAdd(&tally[0], double(loss)), atomicAdd(&tally[1], double(samples));
}

INLINE void learn(const Game &game, Follower<true> follower, const float *slopes) {
  follower.choose_buckets();
  // A game never returns to a head, so each one's gradients are deposited once.
  for (int index = 0; index < game.length;) {
    const int head = game.plies[index].head;
    const Quad outputs[2] = {*follower.weights.outputs(head, 0),
                             *follower.weights.outputs(head, 1)};
    Quad own = {}, other = {};
    float bias = 0;
    for (; index < game.length && game.plies[index].head == head; index++) {
      const Ply ply = game.plies[index];
      const float slope = slopes[index];
      bias += slope;
#pragma unroll
      for (int view = 0; view < VIEWS; view++) {
        const bool is_other = ((view >> 1) + game.turn + index) & 1;
#pragma unroll
        for (int unit = 0; unit < 4; unit++) {
          const float clipped = __saturatef(follower.sums[view].units[unit]);
          const float output = is_other ? outputs[1].units[unit] : outputs[0].units[unit];
          const float squared = slope / 2 * clipped * clipped;
          own.units[unit] += is_other ? 0 : squared, other.units[unit] += is_other ? squared : 0;
          follower.totals[view].units[unit] += clipped < 1 ? slope * output * clipped : 0;
        }
      }
      follower.make(ply.move);
    }
    deposit(follower.gradients.outputs(head, 0), own, 1);
    deposit(follower.gradients.outputs(head, 1), other, 1);
    if (threadIdx.x == 0) {
      atomicAdd(follower.gradients.output_bias(head), bias);
    }
  }
#pragma unroll
  for (int view = 0; view < VIEWS; view++) {
    follower.finish(view);
  }
}

// Adds the chosen games' squared error and number of samples to `tally`.
extern "C" __global__ void differentiate(const Game *games, const int *chosen, float result_weight,
                                         float lambda, float rescoring, const u8 *bucket_table,
                                         int buckets, float *weights, float *gradients, int learns,
                                         double *tally) {
  __shared__ Game game;
  __shared__ float logits[MOST_PLIES];
  const u32 *stored = reinterpret_cast<const u32 *>(&games[chosen[blockIdx.x]]);
  for (u32 word = threadIdx.x; word < sizeof(Game) / 4; word += blockDim.x) {
    reinterpret_cast<u32 *>(&game)[word] = stored[word];
    logits[word % MOST_PLIES] = 0;
  }
  __syncthreads();
  const Parameters read{weights, buckets}, written{gradients, buckets};
  predict(game, {read, written, bucket_table, game.points[lane()]}, logits);
  __syncthreads();
  if (threadIdx.x == 0) {
    aim(game, {result_weight, lambda, rescoring}, read, logits, tally);
  }
  __syncthreads();
  if (learns) {
    learn(game, {read, written, bucket_table, game.points[lane()]}, logits);
  }
}

struct Moments {
  float mean, variance;

  INLINE float step(float gradient) {
    mean = between(mean, gradient, 0.1f), variance = between(variance, gradient * gradient, 0.001f);
    return mean / (sqrtf(variance) + 1e-4f);
  }
};

// AdamW, with a thread for each number of one bucket. Besides its own step, an input's row takes
// one that it shares with the other buckets, so that a rare bucket learns from the common ones.
extern "C" __global__ void descend(float *weights, float *gradients, Moments *own, Moments *shared,
                                   int width, int buckets, float rate, float shrinking) {
  const int index = blockIdx.x * blockDim.x + threadIdx.x, rows = INPUTS * width;
  if (index >= rows + (1 + 2 * HEADS) * width + HEADS) {
    return;
  }
  const int first = index < rows ? index : index + (buckets - 1) * rows;
  const int last = index < rows ? first + (buckets - 1) * rows : first;
  float total = 0;
  for (int at = first; at <= last; at += rows) {
    total += gradients[at];
  }
  const float common = last > first ? shared[index].step(total) : 0;
  const float limit = index < rows + width ? 4.f : 127.f / 64;
  for (int at = first; at <= last; at += rows) {
    const float step = (common + own[at].step(gradients[at])) * (last > first ? 0.7f : 1);
    weights[at] = fminf(fmaxf(weights[at] * shrinking - rate * step, -limit), limit);
    gradients[at] = 0;
  }
}
