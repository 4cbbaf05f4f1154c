//! The choice of instruction set, made at run time.

use super::{Simd, Vectorised};
use crate::{Error, Result};

/// The vector instructions that a count uses; a list takes the fastest. Every kernel gives the same answers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[strum(parse_err_ty = Error, parse_err_fn = unknown)]
#[non_exhaustive]
pub enum Kernel {
    /// The fastest that this CPU has.
    #[default]
    Auto,
    /// AVX-512 with BITALG and GFNI: Intel from Ice Lake, AMD from Zen 4.
    Avx512,
    /// AVX2: Intel from Haswell, AMD from Zen.
    Avx2,
    /// NEON, on AArch64.
    Neon,
    /// WebAssembly's vectors, in a module built with the `simd128` target feature.
    Simd128,
    /// For any CPU, with no more than all of its kind have, such as SSE2. A WebAssembly module that has vectors leaves it out.
    Portable,
}

impl Kernel {
    const FASTEST_FIRST: [Self; 5] =
        [Self::Avx512, Self::Avx2, Self::Neon, Self::Simd128, Self::Portable];

    /// The kernels that this CPU has, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        Self::FASTEST_FIRST.into_iter().filter(|kernel| kernel.try_run(Nothing).is_ok())
    }

    pub(crate) fn fastest() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }

    /// The kernel that this one stands for here, unless the CPU lacks it.
    pub(crate) fn resolve(self) -> Result<Self> {
        match self {
            Self::Auto => Ok(Self::fastest()),
            _ => self.try_run(Nothing).map(|()| self).map_err(|Lacking| {
                let available: Vec<_> = Self::available().map(|it| it.to_string()).collect();
                let available = available.join(", ");
                Error::invalid(format!("this CPU lacks the {self} kernel; it has {available}"))
            }),
        }
    }

    /// Does `work` with the instructions of a resolved kernel.
    pub(crate) fn run<W: Vectorised>(self, work: W) -> W::Output {
        self.try_run(work).expect("the kernel was checked when it was chosen")
    }

    fn try_run<W: Vectorised>(self, work: W) -> Result<W::Output, Lacking> {
        Ok(match self {
            #[cfg(target_arch = "x86_64")]
            Self::Avx512 => work.run(super::avx512::Avx512::detect().ok_or(Lacking)?),
            #[cfg(target_arch = "x86_64")]
            Self::Avx2 => work.run(super::avx2::Avx2::detect().ok_or(Lacking)?),
            #[cfg(target_arch = "aarch64")]
            Self::Neon => work.run(super::neon::Neon::detect().ok_or(Lacking)?),
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            Self::Simd128 => work.run(super::simd128::Simd128),
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            Self::Portable => work.run(super::portable::Portable),
            _ => return Err(Lacking),
        })
    }
}

/// This CPU does not have a kernel's instructions.
#[derive(Debug)]
struct Lacking;

struct Nothing;

impl Vectorised for Nothing {
    type Output = ();

    fn run<S: Simd>(self, _: S) {}
}

fn unknown(_: &str) -> Error {
    Error::invalid("the kernels are auto, avx512, avx2, neon and portable")
}
