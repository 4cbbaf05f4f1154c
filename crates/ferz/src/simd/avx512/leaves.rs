//! What fans use, with AVX-512. A lane is 32 bits.

use std::arch::x86_64::*;
use std::array::from_fn;

use bytemuck::{cast, cast_ref};

use super::Avx512;
use crate::simd::{LEAVES, LeafLanes, Octet, Simd, Sums, WordLanes};

impl LeafLanes for Avx512 {
    type Marks = __m512i;
    type Planes = [__m512i; 4];
    type Leaves = __mmask16;

    const GROUP: usize = 4;

    #[inline(always)]
    fn free_squares(self, placements: &[Octet; 4], [rising, falling]: [u32; 2]) -> [u32; 16] {
        // The low bytes of the first octet in reverse, those of the second, and the high bytes.
        let gather: [u8; 64] =
            from_fn(|at| ((7 - at % 8) * 8 + at / 8 % 2 * 64 + at / 16 % 2) as u8);
        let deal: [u8; 64] =
            from_fn(|at| (at % 2 * 8 + at / 2 % 2 * 32 + at / 4 % 8 + at / 32 * 16) as u8);
        // SAFETY: `self` proves that the CPU has AVX-512 with VBMI, and GFNI.
        unsafe {
            let mut octets: [__m512i; 4] = cast(*placements);
            for octet in &mut octets {
                let rising = _mm512_srlv_epi64(*octet, _mm512_set1_epi64(rising.into()));
                *octet =
                    self.or(rising, _mm512_srlv_epi64(*octet, _mm512_set1_epi64(falling.into())));
            }
            let first = _mm512_permutex2var_epi8(octets[0], cast(gather), octets[1]);
            let last = _mm512_permutex2var_epi8(octets[2], cast(gather), octets[3]);
            let squares = self.lacking(_mm512_mask_blend_epi64(0xf0, first, last));
            cast(_mm512_permutexvar_epi8(cast(deal), squares))
        }
    }

    #[inline(always)]
    fn keep_with(self, octet: &Octet, keep: u8, queen: u64) -> Octet {
        let with = self.or(cast(*octet), cast([queen; 8]));
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { cast(_mm512_mask_compress_epi64(with, keep, with)) }
    }

    #[inline(always)]
    fn turn(self, group: &[Octet]) -> Self::Planes {
        let gather: [u8; 64] = from_fn(|at| ((7 - at % 8) * 8 + at / 8) as u8);
        // The unpacking below takes each plane from here.
        let deal: [u8; 64] = from_fn(|at| {
            let plane = at / 4 % 4 * 16 + at / 16 * 4 + at % 4;
            (if plane < 32 { plane } else { 95 - plane }) as u8
        });
        // SAFETY: `self` proves that the CPU has AVX-512 with VBMI, and GFNI.
        unsafe {
            let mut octets: [__m512i; 4] = cast([group[0], group[1], group[2], group[3]]);
            for octet in &mut octets {
                let planes = self.lacking(_mm512_permutexvar_epi8(cast(gather), *octet));
                *octet = _mm512_permutexvar_epi8(cast(deal), planes);
            }
            let [a, b] = self.interleave(octets[0], octets[1]);
            let [c, d] = self.interleave(octets[2], octets[3]);
            [
                _mm512_unpacklo_epi16(a, c),
                _mm512_unpackhi_epi16(a, c),
                _mm512_unpacklo_epi16(b, d),
                _mm512_unpackhi_epi16(b, d),
            ]
        }
    }

    #[inline(always)]
    fn free_on_both(self, planes: &Self::Planes, [a, b]: [usize; 2]) -> __m512i {
        let planes: &[u32; 64] = cast_ref(planes);
        self.and(self.load(&planes[a..]), self.load(&planes[b..]))
    }

    #[inline(always)]
    fn order(self, lanes: [u8; LEAVES]) -> __m512i {
        cast(lanes.map(u32::from))
    }

    #[inline(always)]
    fn pick(self, marks: __m512i, order: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512.
        unsafe { _mm512_permutex2var_epi32(marks, order, self.splat(0)) }
    }

    #[inline(always)]
    fn count_both(self, counts: __m512i, a: __m512i, b: __m512i) -> __m512i {
        // SAFETY: `self` proves that the CPU has AVX-512 VPOPCNTDQ.
        unsafe { _mm512_add_epi32(counts, _mm512_popcnt_epi32(self.and(a, b))) }
    }

    #[inline(always)]
    fn turn_sums(self, square: &[Sums; LEAVES]) -> [Sums; LEAVES] {
        let zip = |first: usize| {
            cast(from_fn::<_, 16, _>(|lane| (first + lane / 2 + lane % 2 * 16) as u32))
        };
        let (mut rows, [low, high]): ([__m512i; LEAVES], _) = (cast(*square), [zip(0), zip(8)]);
        for _ in 0..4 {
            let before = rows;
            for (at, pair) in rows.as_chunks_mut::<2>().0.iter_mut().enumerate() {
                let (a, b) = (before[at], before[at + 8]);
                // SAFETY: `self` proves that the CPU has AVX-512.
                *pair = unsafe {
                    [_mm512_permutex2var_epi32(a, low, b), _mm512_permutex2var_epi32(a, high, b)]
                };
            }
        }
        cast(rows)
    }

    #[inline(always)]
    fn leaves(self, set: u16) -> __mmask16 {
        set
    }

    #[inline(always)]
    fn add_counts(self, counts: __m512i, &leaves: &__mmask16, sums: &mut Sums) {
        let before = cast(*sums);
        // SAFETY: `self` proves that the CPU has AVX-512.
        *sums = cast(unsafe { _mm512_mask_add_epi32(before, leaves, before, counts) });
    }
}

impl Avx512 {
    /// In each eight bytes, byte `i` of the result has a bit for each that lacks bit `i`, the last
    /// byte's lowest.
    #[inline(always)]
    fn lacking(self, squares: __m512i) -> __m512i {
        let each_bit = cast([0x8040_2010_0804_0201_u64; 8]);
        // SAFETY: `self` proves that the CPU has GFNI.
        unsafe {
            // Bochs 2.7, which tests this kernel, inverts every result. That cancels between the two.
            let all = _mm512_gf2p8affine_epi64_epi8::<0>(each_bit, self.splat(u32::MAX));
            self.xor(all, _mm512_gf2p8affine_epi64_epi8::<0>(each_bit, squares))
        }
    }
}
