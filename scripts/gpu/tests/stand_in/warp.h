// As much of CUDA as the kernels use. A block's threads are fibres, each of which runs until it
// must wait for the others. So a missing barrier shows, and lanes that part ways are caught.
#pragma once

#include <algorithm>
#include <csetjmp>
#include <functional>
#include <math.h>
#include <numeric>
#include <stdio.h>
#include <stdlib.h>
#include <ucontext.h>
#include <utility>

using std::max, std::min;

#define __device__
#define __global__
#define __forceinline__ inline
#define __launch_bounds__(...)
#define __expf expf
#define __log2f log2f
#define __popc __builtin_popcount
#define __ffs __builtin_ffs

inline float __saturatef(float value) { return std::clamp(value, 0.f, 1.f); }
inline int __float2int_rn(float value) { return lrintf(value); }
inline unsigned __umulhi(unsigned a, unsigned b) { return 1ull * a * b >> 32; }

template <class T> T atomicAdd(T *place, T amount) {
  return std::exchange(*place, *place + amount);
}

static struct {
  unsigned x;
} threadIdx, blockIdx, blockDim;

namespace fibres {

struct Thread {
  jmp_buf place;
  bool is_done;
  long exchanges, barriers;
  char stack[1 << 16];
};

struct Warp {
  long arrivals;
  // For even and odd exchanges, since a lane may be one ahead.
  unsigned values[2][32], lines[2];
};

static Thread threads[1024];
static Warp warps[32];
static long at_barriers;
static jmp_buf launcher;
static std::function<void()> kernel;

[[noreturn]] static void resume_next() {
  for (unsigned step = 0; step < blockDim.x; step++) {
    threadIdx.x = threadIdx.x + 1 == blockDim.x ? 0 : threadIdx.x + 1;
    if (!threads[threadIdx.x].is_done) {
      _longjmp(threads[threadIdx.x].place, 1);
    }
  }
  _longjmp(launcher, 1);
}

static void yield() {
  if (!_setjmp(threads[threadIdx.x].place)) {
    resume_next();
  }
}

// Gives every lane's value, once all have brought theirs to this line.
static const unsigned *exchange(unsigned value, unsigned line) {
  Warp &warp = warps[threadIdx.x / 32];
  const long round = threads[threadIdx.x].exchanges++;
  warp.values[round % 2][threadIdx.x % 32] = value, warp.lines[round % 2] = line, warp.arrivals++;
  for (int waits = 0; warp.arrivals < 32 * (round + 1) || warp.lines[round % 2] != line; yield()) {
    if (++waits > 100) {
      fprintf(stderr, "not all lanes came to line %u\n", line), abort();
    }
  }
  return warp.values[round % 2];
}

template <class T> T shuffle(T value, int from, unsigned line) {
  return __builtin_bit_cast(T, exchange(__builtin_bit_cast(unsigned, value), line)[from % 32]);
}

template <class Combine> unsigned reduce(unsigned value, unsigned line, Combine combine) {
  const unsigned *values = exchange(value, line);
  return std::accumulate(values + 1, values + 32, values[0], combine);
}

// A context is only for getting onto the stack: switching one costs a system call.
static void begin(int index) {
  ucontext_t context;
  getcontext(&context);
  context.uc_stack.ss_sp = threads[index].stack, context.uc_stack.ss_size = sizeof(Thread::stack);
  const auto body = [] {
    if (!_setjmp(threads[threadIdx.x].place)) {
      _longjmp(launcher, 1);
    }
    kernel();
    threads[threadIdx.x].is_done = true;
    resume_next();
  };
  makecontext(&context, body, 0);
  threadIdx.x = index;
  threads[index].is_done = threads[index].exchanges = threads[index].barriers = 0;
  if (!_setjmp(launcher)) {
    setcontext(&context);
  }
}

static void run_block() {
  for (unsigned index = 0; index < blockDim.x; index++) {
    begin(index);
    warps[index / 32].arrivals = at_barriers = 0;
  }
  if (!_setjmp(launcher)) {
    resume_next();
  }
}

template <class... Types, size_t... INDICES>
void call(void (*function)(Types...), void **arguments, std::index_sequence<INDICES...>) {
  function(*static_cast<Types *>(arguments[INDICES])...);
}

template <class... Types>
void launch(void (*function)(Types...), unsigned blocks, unsigned size, void **arguments) {
  kernel = [=] { call(function, arguments, std::index_sequence_for<Types...>{}); };
  for (blockDim.x = size, blockIdx.x = 0; blockIdx.x < blocks; blockIdx.x++) {
    run_block();
  }
}

} // namespace fibres

inline void __syncthreads() {
  const long barriers = ++fibres::threads[threadIdx.x].barriers;
  for (fibres::at_barriers++; fibres::at_barriers < barriers * blockDim.x;) {
    fibres::yield();
  }
}

#define __syncwarp() fibres::exchange(0, __LINE__)
#define __shfl_sync(mask, value, from) fibres::shuffle(value, from, __LINE__)
#define __shfl_xor_sync(mask, value, bits) fibres::shuffle(value, threadIdx.x ^ (bits), __LINE__)
#define __reduce_add_sync(mask, value) int(fibres::reduce(value, __LINE__, std::plus{}))
#define __reduce_and_sync(mask, value) fibres::reduce(value, __LINE__, std::bit_and{})
#define __reduce_max_sync(mask, value)                                                             \
  fibres::reduce(value, __LINE__, [](unsigned a, unsigned b) { return max(a, b); })
#define __ballot_sync(mask, holds)                                                                 \
  fibres::reduce(unsigned(bool(holds)) << threadIdx.x % 32, __LINE__, std::bit_or{})

#define EXPORT(name)                                                                               \
  extern "C" void launch_##name(unsigned blocks, unsigned size, void **arguments) {                \
    fibres::launch(name, blocks, size, arguments);                                                 \
  }
