//! One small vector interface, with a file for each instruction set.
//!
//! A value of a type that implements [`Simd`] is the proof that this CPU has its instructions,
//! so code written over the interface needs no `unsafe` of its own.

#![allow(unsafe_code)]

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod kernel;
mod leaves;
mod narrow;
#[cfg(target_arch = "aarch64")]
mod neon;
// A module with vectors would never run it, and a browser has to download it.
#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod simd128;
#[cfg(test)]
mod tests;
mod words;

pub use kernel::Kernel;
pub(crate) use leaves::{LEAVES, LeafLanes, NO_LANE, OCTET, Octet, Sums};
pub(crate) use words::{WORDS, WordLanes, words, words_mut};

/// An instruction set that this CPU has, with its operations on byte lanes.
pub(crate) trait Simd: WordLanes + LeafLanes {
    /// A vector of byte lanes.
    type Bytes: bytemuck::Pod;

    /// The number of byte lanes: 16, 32 or 64.
    const LANES: usize = size_of::<Self::Bytes>();

    /// Runs `work` with these instructions enabled, in it and in all that is inlined into it.
    #[inline(never)]
    fn enable<T>(self, work: impl FnOnce() -> T) -> T {
        work()
    }

    fn and(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;

    fn xor(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;

    /// Shifts each lane left by less than 8. Bits that leave a lane may enter its neighbour.
    fn raise_bits(self, a: Self::Bytes, by: u32) -> Self::Bytes;

    /// The same, to the right.
    fn lower_bits(self, a: Self::Bytes, by: u32) -> Self::Bytes;

    fn max(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;

    fn saturating_add(self, a: Self::Bytes, b: Self::Bytes) -> Self::Bytes;

    /// The number of bits set in each lane.
    fn count_ones(self, a: Self::Bytes) -> Self::Bytes;

    /// Within each 16 lanes: `[a0 b0 a1 b1 … a7 b7]` and `[a8 b8 … a15 b15]`.
    fn interleave(self, a: Self::Bytes, b: Self::Bytes) -> [Self::Bytes; 2];

    /// Within each 16 lanes, exchanges lane `i` of vector `j` with lane `j` of vector `i`.
    #[inline(always)]
    fn transpose(self, vectors: &[Self::Bytes; 16]) -> [Self::Bytes; 16] {
        shuffle(self, &shuffle(self, &shuffle(self, &shuffle(self, vectors))))
    }

    #[inline(always)]
    fn splat_bytes(self, byte: u8) -> Self::Bytes {
        let mut all: Self::Bytes = bytemuck::Zeroable::zeroed();
        bytemuck::bytes_of_mut(&mut all).fill(byte);
        all
    }
}

/// Asks an x86-64 CPU to bring an item into the cache. It is only a hint, so `at` may be anything.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
pub(crate) fn prefetch<T>(items: &[T], at: usize) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 CPU has it, and it faults on no address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T1, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T1>(items.as_ptr().wrapping_add(at).cast());
    }
}

/// One of the four rounds of [`Simd::transpose`].
#[inline(always)]
fn shuffle<S: Simd>(simd: S, rows: &[S::Bytes; 16]) -> [S::Bytes; 16] {
    macro_rules! pairs {
        ($($row:literal)*) => { bytemuck::cast([$(simd.interleave(rows[$row], rows[$row + 8])),*]) };
    }
    pairs!(0 1 2 3 4 5 6 7)
}

/// Evaluates an expression with a [`Simd`]'s instructions enabled. Whatever it calls that uses them
/// must be `#[inline(always)]`, closures too, or it is compiled without them and is many times slower.
macro_rules! enabled {
    ($simd:expr, $work:expr) => {
        $simd.enable(
            #[inline(always)]
            || $work,
        )
    };
}
pub(crate) use enabled;

/// Work that is written once for every instruction set.
pub(crate) trait Vectorised {
    type Output;

    fn run<S: Simd>(self, simd: S) -> Self::Output;
}
