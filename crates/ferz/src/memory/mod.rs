//! How much memory this process may use.
//!
//! There are two kinds of limit. The machine, a container and Slurm limit the memory that is
//! written to, and going past that gets the process killed. `ulimit` limits the addresses that are
//! mapped, written to or not, and going past that makes an allocation abort.

pub(crate) use self::linux::address_space_left;
use crate::{Error, Result, slurm};

pub(crate) const MIB: u64 = 1 << 20;

/// The bytes that the machine, a container or a Slurm job gives this process, where any tells.
pub(crate) fn given() -> Option<u64> {
    let limits = [installed(), linux::cgroup_limit(), slurm::task().memory()];
    limits.into_iter().flatten().min()
}

/// Refuses work that needs more bytes than either kind of limit allows. `what` names the work.
pub(crate) fn require(bytes: u64, what: &str) -> Result<()> {
    match given().into_iter().chain(address_space_left()).min() {
        Some(most) if bytes > most => Err(Error::invalid(format!(
            "{what} needs about {} MiB of memory, and this process can have {} MiB; \
             raise its limit, or use a larger machine",
            bytes.div_ceil(MIB),
            most / MIB,
        ))),
        _ => Ok(()),
    }
}

#[cfg(not(target_family = "wasm"))]
fn installed() -> Option<u64> {
    let mut system = sysinfo::System::new();
    system.refresh_memory_specifics(sysinfo::MemoryRefreshKind::nothing().with_ram());
    Some(system.total_memory()).filter(|&bytes| bytes > 0)
}

#[cfg(target_family = "wasm")]
fn installed() -> Option<u64> {
    None
}

#[cfg(not(target_os = "linux"))]
mod linux {
    pub use self::cgroup_limit as address_space_left;

    pub fn cgroup_limit() -> Option<u64> {
        None
    }
}

#[cfg(target_os = "linux")]
mod linux;

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_machine_tells_its_memory() {
        assert!(given().unwrap() > MIB);
        assert!(require(MIB, "this").is_ok());
        assert!(require(u64::MAX, "this").unwrap_err().to_string().starts_with("this needs"));
    }
}
