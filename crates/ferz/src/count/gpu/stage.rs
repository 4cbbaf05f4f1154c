//! The stages that run on the device: each one's shader, and the buffers and constants it needs.

/// The threads of a workgroup.
pub(super) const THREADS: u32 = 256;

/// How many starts of placements one workgroup finishes.
pub(super) const STARTS: usize = 64;

/// How many streamed placements are sifted as one.
pub(super) const CHUNK: u32 = 32;

/// The most words of marks, which have a bit for each chunk that is sifted.
const MOST_MARKS: u32 = 1024;

/// How many leaves one order of the sweep has.
pub(super) const LEAVES: u32 = 16;

/// The most placements in a leaf.
pub(super) const LARGEST_LEAF: u32 = 256;

/// A cell times its weight still fits in a word. No count within reach comes near it.
const LARGEST_CELL: u32 = (1 << 28) - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Stage {
    Tally,
    Scan,
    Place,
    Sweep,
    Dot,
}

/// The device's buffers. The shaders that use them say what they hold.
#[derive(Clone, Copy, Debug)]
pub(super) enum Buffer {
    Orders,
    Report,
    Quarters,
    Sets,
    Weights,
    Buckets,
    Placements,
    Unpinned,
    Cells,
}

use Buffer::*;

impl Buffer {
    pub const ALL: [Self; 9] =
        [Orders, Report, Quarters, Sets, Weights, Buckets, Placements, Unpinned, Cells];
}

impl Stage {
    pub const ALL: [Self; 5] = [Self::Tally, Self::Scan, Self::Place, Self::Sweep, Self::Dot];

    /// Its name, which is also that of its function in the shaders.
    pub fn name(self) -> &'static str {
        ["tally", "scan", "place", "sweep", "multiply_tables"][self as usize]
    }

    pub fn buffers(self) -> &'static [Buffer] {
        match self {
            Self::Tally | Self::Place => {
                &[Orders, Report, Quarters, Sets, Buckets, Placements, Unpinned]
            }
            Self::Scan => &[Orders, Report, Quarters, Buckets],
            Self::Sweep => &[Orders, Report, Quarters, Placements, Unpinned, Cells],
            Self::Dot => &[Orders, Report, Weights, Cells],
        }
    }

    pub fn source(self, sizes: Sizes) -> String {
        let numbers = [
            ("THREADS", THREADS),
            ("STARTS", STARTS as u32),
            ("CHUNK", CHUNK),
            ("MARKS", sizes.marks),
            ("LARGEST_CELL", LARGEST_CELL),
            ("WIDTH", sizes.width),
            ("VECTORS", sizes.leaf / 128),
            ("SWEEPERS", sizes.sweepers),
        ];
        let bindings = Buffer::ALL.map(|it| (format!("{it:?}").to_uppercase(), it as u32));
        let constants =
            numbers.map(|(name, value)| (name.into(), value)).into_iter().chain(bindings);
        let own = match self {
            Self::Tally | Self::Place => include_str!("shaders/build.wgsl"),
            Self::Scan => include_str!("shaders/scan.wgsl"),
            Self::Sweep => include_str!("shaders/sweep.wgsl"),
            Self::Dot => include_str!("shaders/dot.wgsl"),
        };
        let lines = constants.map(|(name, value)| format!("const {name} = {value}u;\n"));
        lines.collect::<String>() + include_str!("shaders/common.wgsl") + own
    }
}

/// What the shaders are compiled for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Sizes {
    /// The most columns of a quarter.
    pub width: u32,
    /// The placements in a leaf.
    pub leaf: u32,
    /// The threads that share a leaf.
    pub sweepers: u32,
    /// The words in which they mark the chunks of one order.
    pub marks: u32,
}

impl Sizes {
    /// The best for a board of this size within a device's limits, if any fit.
    pub fn new(size: u32, limits: &wgpu::Limits, is_software: bool) -> Option<Self> {
        // Software gains nothing from more threads, and Mesa's ends their loops after 65,535 turns.
        let (sweepers, marks) = if is_software { (32, 4) } else { (512, MOST_MARKS) };
        let sweepers = sweepers.min(1 << limits.max_compute_invocations_per_workgroup.ilog2());
        let (width, small) = (size.div_ceil(2), LARGEST_LEAF / 2);
        let choices = [(LARGEST_LEAF, marks), (small, marks), (small, marks.min(2 * small))];
        let mut choices =
            choices.map(|(leaf, marks)| Self { width, leaf, sweepers, marks }).into_iter();
        choices.find(|it| it.workgroup_bytes() <= limits.max_compute_workgroup_storage_size)
    }

    /// What the sweep keeps in a workgroup's own memory.
    fn workgroup_bytes(self) -> u32 {
        let (pair_tables, planes, keys) =
            (self.width * self.width * self.leaf / 2, 8 * self.leaf, 4 * self.leaf);
        pair_tables + planes + keys + 4 * self.marks.max(2 * self.leaf) + 64
    }

    /// The streamed placements of one order.
    pub fn slice(self) -> u32 {
        self.marks * u32::BITS * CHUNK
    }
}
