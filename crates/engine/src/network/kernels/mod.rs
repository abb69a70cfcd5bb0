//! The loops that inference spends its time in, once for each instruction set.
//!
//! All arithmetic wraps, so every path gives the same result whatever order it adds in.

#[cfg(target_arch = "aarch64")]
mod neon;
mod scalar;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(super) const BLOCK: usize = 32;

/// As many numbers as the widest register holds.
#[derive(Clone, Copy, PartialEq, Eq)]
#[repr(C, align(64))]
pub(super) struct Block(pub [i16; BLOCK]);

impl Block {
    pub const ZERO: Block = Block([0; BLOCK]);

    #[inline(always)]
    pub fn plus(&self, other: &Block) -> Block {
        Block(std::array::from_fn(|lane| self.0[lane].wrapping_add(other.0[lane])))
    }

    #[inline(always)]
    pub fn minus(&self, other: &Block) -> Block {
        Block(std::array::from_fn(|lane| self.0[lane].wrapping_sub(other.0[lane])))
    }
}

/// Proof that this processor has an instruction set: only [`Kernel::available`] makes one.
#[derive(Clone, Copy, Debug)]
pub(super) struct Kernel(Instructions);

#[derive(Clone, Copy, Debug)]
enum Instructions {
    Scalar,
    #[cfg(target_arch = "x86_64")]
    Avx2,
    #[cfg(target_arch = "x86_64")]
    Avx512,
    #[cfg(target_arch = "aarch64")]
    Neon,
    #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
    Simd128,
}

impl Kernel {
    pub const SCALAR: Kernel = Kernel(Instructions::Scalar);

    /// Fastest first.
    pub fn available() -> impl Iterator<Item = Kernel> {
        let candidates = [
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx512, std::arch::is_x86_feature_detected!("avx512bw")),
            #[cfg(target_arch = "x86_64")]
            (Instructions::Avx2, std::arch::is_x86_feature_detected!("avx2")),
            #[cfg(target_arch = "aarch64")]
            (Instructions::Neon, std::arch::is_aarch64_feature_detected!("neon")),
            // A WebAssembly module cannot ask: it loads only where all its instructions exist.
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            (Instructions::Simd128, true),
            (Instructions::Scalar, true),
        ];
        candidates.into_iter().filter_map(|(set, present)| present.then_some(Kernel(set)))
    }

    pub fn fastest() -> Kernel {
        Kernel::available().next().unwrap_or(Kernel::SCALAR)
    }

    /// Sets `after` to `before`, plus the first row of each pair, minus the second.
    #[inline(always)]
    pub fn update<const N: usize>(self, after: &mut [Block], before: &[Block], rows: Swaps<N>) {
        match self.0 {
            Instructions::Scalar => scalar::update(after, before, rows),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: this kernel exists only where AVX2 was detected.
            Instructions::Avx2 => unsafe { x86::update_avx2(after, before, rows) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: this kernel exists only where AVX-512BW was detected.
            Instructions::Avx512 => unsafe { x86::update_avx512(after, before, rows) },
            // NEON is part of the baseline, so the compiler has vectorised the plain loop.
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => scalar::update(after, before, rows),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Instructions::Simd128 => simd128::update(after, before, rows),
        }
    }

    /// The sum of `weights` times the clipped, squared activations of both `views` in turn.
    #[inline(always)]
    pub fn weigh(self, views: [&[Block]; 2], weights: &[Block]) -> i32 {
        let (first, second) = weights.split_at(views[0].len());
        let pairs = [(views[0], first), (views[1], second)];
        match self.0 {
            Instructions::Scalar => scalar::weigh(pairs),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: this kernel exists only where AVX2 was detected.
            Instructions::Avx2 => unsafe { x86::weigh_avx2(pairs) },
            #[cfg(target_arch = "x86_64")]
            // SAFETY: this kernel exists only where AVX-512BW was detected.
            Instructions::Avx512 => unsafe { x86::weigh_avx512(pairs) },
            #[cfg(target_arch = "aarch64")]
            // SAFETY: this kernel exists only where NEON was detected.
            Instructions::Neon => unsafe { neon::weigh(pairs) },
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Instructions::Simd128 => simd128::weigh(pairs),
        }
    }

    /// The dot product of two short rows.
    #[inline(always)]
    pub fn multiply(self, one: &[Block], other: &[Block]) -> i32 {
        match self.0 {
            Instructions::Scalar => scalar::multiply(one, other),
            #[cfg(target_arch = "x86_64")]
            // SAFETY: these kernels exist only where AVX2 or AVX-512BW, which implies it, was detected.
            Instructions::Avx2 | Instructions::Avx512 => unsafe { x86::multiply_avx2(one, other) },
            #[cfg(target_arch = "aarch64")]
            Instructions::Neon => scalar::multiply(one, other),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Instructions::Simd128 => simd128::multiply(one, other),
        }
    }
}

/// Pairs of a row that comes and one that goes.
type Swaps<'a, const N: usize> = [[&'a [Block]; 2]; N];

/// Each side's activations with their weights.
type Pairs<'a> = [(&'a [Block], &'a [Block]); 2];
