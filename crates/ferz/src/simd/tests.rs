use bytemuck::{bytes_of, cast_slice, pod_read_unaligned};
use proptest::prelude::*;

use super::{Kernel, LEAVES, NO_LANE, Octet, Simd, Sums, Vectorised, WORDS};
use crate::oracle::seeded;

struct Lanes([u8; 64], [u8; 64]);

impl Vectorised for Lanes {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        let (a, b) = (&self.0[..S::LANES], &self.1[..S::LANES]);
        let (x, y) = (pod_read_unaligned(a), pod_read_unaligned(b));
        let each =
            |f: fn(u8, u8) -> u8| a.iter().zip(b).map(|(&a, &b)| f(a, b)).collect::<Vec<_>>();
        assert_eq!(bytes_of(&simd.and(x, y)), each(|a, b| a & b));
        assert_eq!(bytes_of(&simd.xor(x, y)), each(|a, b| a ^ b));
        let middle = simd.and(x, simd.splat_bytes(0x3c));
        assert_eq!(bytes_of(&simd.raise_bits(middle, 2)), each(|a, _| (a & 0x3c) << 2));
        assert_eq!(bytes_of(&simd.lower_bits(middle, 1)), each(|a, _| (a & 0x3c) >> 1));
        assert_eq!(bytes_of(&simd.max(x, y)), each(u8::max));
        assert_eq!(bytes_of(&simd.saturating_add(x, y)), each(u8::saturating_add));
        assert_eq!(bytes_of(&simd.count_ones(x)), each(|a, _| a.count_ones() as u8));
        for (half, mixed) in simd.interleave(x, y).iter().enumerate() {
            for (lane, &byte) in bytes_of(mixed).iter().enumerate() {
                assert_eq!(byte, [a, b][lane % 2][lane / 16 * 16 + 8 * half + lane % 16 / 2]);
            }
        }
    }
}

struct EachWord([u32; WORDS], [u32; 32], u32);

impl Vectorised for EachWord {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        let Self(words, table, by) = self;
        let (x, y) = (simd.load(&words), simd.load(&table));
        let expect = |found, plain: &dyn Fn(u32, u32) -> u32| {
            let lanes = (0..S::WORD_LANES).map(|at| plain(words[at], table[at]));
            assert_eq!(cast_slice::<S::Words, u32>(&[found]), lanes.collect::<Vec<_>>());
        };
        expect(simd.splat(by), &|_, _| by);
        expect(simd.or(x, y), &|a, b| a | b);
        expect(simd.and_not(x, y), &|a, b| a & !b);
        expect(simd.min(x, y), &u32::min);
        expect(simd.shift_left(x, by), &|a, _| a.unbounded_shl(by));
        expect(simd.shift_right(x, by), &|a, _| a.unbounded_shr(by));
        expect(simd.lowest_bit(x), &|a, _| a & a.wrapping_neg());
        let bits = simd.load(&words.map(|word| 1 << (word % 32)));
        expect(simd.look_up(&table, bits), &|a, _| table[a as usize % 32]);
    }
}

struct Words([u32; WORDS], u32);

impl Vectorised for Words {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        let Self(words, bits) = self;
        let expected: Vec<_> = words.into_iter().filter(|word| word & bits == 0).collect();
        let (keep, mut out) = (simd.disjoint(&words, bits), [0; WORDS]);
        simd.compress(&words, keep, &mut out);
        assert_eq!(out[..keep.count_ones() as usize], expected);
    }
}

struct Sifting([Octet; 4], u32, u8);

impl Vectorised for Sifting {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        let Self(octets, row, keep) = self;
        for (column, free) in (0..).zip(simd.free_squares(&octets, [row, 47 - row])) {
            let queen = (1 << row | 1 << (47 - row)) << column;
            let is_free = |marks, word: &u64| marks << 1 | u32::from(word & queen == 0);
            assert_eq!(free, octets.as_flattened().iter().rev().fold(0, is_free));
        }
        let mut out = [0; 8];
        simd.put(simd.keep_with(&octets[0], keep, 5 << 31), keep, &mut out);
        let kept = (0..8).filter(|at| keep >> at & 1 == 1).map(|at| octets[0][at] | 5 << 31);
        assert_eq!(out[..keep.count_ones() as usize], kept.collect::<Vec<_>>());
    }
}

/// Counts as often as it may the placements that leave two squares free, for each leaf.
struct Finishing([Octet; 4], [(usize, [u8; LEAVES]); 2], u16);

impl Vectorised for Finishing {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        let (Self(octets, squares, leaves), mut sums) = (self, [7; LEAVES]);
        let (group, zero) = (&octets[..S::GROUP], bytemuck::Zeroable::zeroed());
        let [a, b] = squares.map(|(column, rows)| {
            simd.pick(simd.free_on_both(&simd.turn(group), [column, 48 - column]), simd.order(rows))
        });
        let counts = (0..30).fold(zero, |counts, _| simd.count_both(counts, a, b));
        simd.add_counts(counts, &simd.leaves(leaves), &mut sums);
        let expected: Sums = std::array::from_fn(|leaf| {
            let is_free = |word: u64, (column, rows): (usize, [u8; LEAVES])| {
                rows[leaf] != NO_LANE
                    && word >> column & (1 << rows[leaf] | 1 << (47 - rows[leaf])) == 0
            };
            let words = group.as_flattened().iter();
            let free = words.filter(|&&word| squares.iter().all(|&square| is_free(word, square)));
            7 + 30 * free.count() as u32 * u32::from(leaves >> leaf & 1)
        });
        assert_eq!(sums, expected);
    }
}

struct Turning([Sums; LEAVES]);

impl Vectorised for Turning {
    type Output = ();

    fn run<S: Simd>(self, simd: S) {
        assert_eq!(
            simd.turn_sums(&self.0),
            std::array::from_fn(|lane| self.0.map(|sums| sums[lane]))
        );
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn every_kernel_does_lane_by_lane_what_plain_code_does(a: [u8; 64], b: [u8; 64]) {
        Kernel::available().for_each(|kernel| kernel.run(Lanes(a, b)));
    }

    #[test]
    fn every_kernel_does_word_by_word_what_plain_code_does(
        words: [u32; WORDS],
        table: [u32; 32],
        by in prop_oneof![0..40_u32, any::<u32>()],
    ) {
        Kernel::available().for_each(|kernel| kernel.run(EachWord(words, table, by)));
    }

    #[test]
    fn every_kernel_sifts_as_plain_code_does(octets: [Octet; 4], row in 0..16_u32, keep: u8) {
        Kernel::available().for_each(|kernel| kernel.run(Sifting(octets, row, keep)));
    }

    #[test]
    fn every_kernel_counts_leaves_as_plain_code_does(
        octets in prop_oneof![any::<[Octet; 4]>(), Just([[0; 8]; 4])],
        squares in prop::array::uniform2((0..16_usize, prop::array::uniform16(0..17_u8))),
        leaves: u16,
        square: [Sums; LEAVES],
    ) {
        let squares = squares.map(|(column, rows)| (column, rows.map(|it| if it < 16 { it } else { NO_LANE })));
        for kernel in Kernel::available() {
            kernel.run(Finishing(octets, squares, leaves));
            kernel.run(Turning(square));
        }
    }

    #[test]
    fn every_kernel_keeps_the_disjoint_words_in_order(words: [u32; WORDS], bits in 0..4_u32) {
        Kernel::available().for_each(|kernel| kernel.run(Words(words, bits)));
    }
}

#[test]
fn a_kernel_that_the_cpu_lacks_is_refused_with_those_it_has() {
    let foreign = if cfg!(target_arch = "aarch64") { Kernel::Avx2 } else { Kernel::Neon };
    let reason = foreign.resolve().unwrap_err().to_string();
    assert!(reason.contains("lacks") && reason.ends_with("portable"), "{reason}");
}
