//! Plain arrays, for any CPU. The compiler makes of them what vectors it can.

use std::array::from_fn;

use super::Simd;

#[derive(Clone, Copy)]
pub(super) struct Portable;

type Bytes = [u8; 16];

impl Simd for Portable {
    type Bytes = Bytes;

    #[inline(always)]
    fn and(self, a: Bytes, b: Bytes) -> Bytes {
        from_fn(|lane| a[lane] & b[lane])
    }

    #[inline(always)]
    fn max(self, a: Bytes, b: Bytes) -> Bytes {
        from_fn(|lane| a[lane].max(b[lane]))
    }

    #[inline(always)]
    fn saturating_add(self, a: Bytes, b: Bytes) -> Bytes {
        from_fn(|lane| a[lane].saturating_add(b[lane]))
    }

    #[inline(always)]
    fn count_ones(self, a: Bytes) -> Bytes {
        from_fn(|lane| a[lane].count_ones() as u8)
    }

    #[inline(always)]
    fn interleave(self, a: Bytes, b: Bytes) -> [Bytes; 2] {
        let from = |first: usize| from_fn(|lane| [a, b][lane % 2][first + lane / 2]);
        [from(0), from(8)]
    }
}
