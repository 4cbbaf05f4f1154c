//! How much memory this process may use.
//!
//! There are two kinds of limit. The machine, a container and Slurm limit the memory that is
//! written to, and going past that gets the process killed. `ulimit` limits the addresses that are
//! mapped, written to or not, and going past that makes an allocation abort.

use std::env;

pub(crate) use self::linux::address_space_left;
use crate::{Error, Result};

pub(crate) const MIB: u64 = 1 << 20;

/// The bytes that the machine, a container or a Slurm job gives this process, where any tells.
pub(crate) fn given() -> Option<u64> {
    let limits = [installed(), linux::cgroup_limit(), slurm_limit(|name| env::var(name).ok())];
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

/// This task's part of its job's memory on this node. By default Slurm does not enforce it.
fn slurm_limit(variable: impl Fn(&str) -> Option<String>) -> Option<u64> {
    // A job that asks for 0 gets the whole node.
    let number = |name| first_number(&variable(name)?).filter(|&number| number > 0);
    let by_core = || number("SLURM_MEM_PER_CPU")?.checked_mul(number("SLURM_CPUS_ON_NODE")?);
    let on_node = number("SLURM_MEM_PER_NODE").or_else(by_core)?.checked_mul(MIB)?;
    Some(on_node / number("SLURM_STEP_TASKS_PER_NODE").unwrap_or(1))
}

/// The number that a text starts with.
fn first_number(text: &str) -> Option<u64> {
    text.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_machine_tells_its_memory() {
        assert!(given().unwrap() > MIB);
        assert!(require(MIB, "this").is_ok());
        assert!(require(u64::MAX, "this").unwrap_err().to_string().starts_with("this needs"));
    }

    #[test]
    fn a_slurm_task_has_its_part_of_the_job() {
        let mib = |variables: &[(&str, &str)]| {
            let variable = |name: &str| {
                let found = variables.iter().find(|it| name.strip_prefix("SLURM_") == Some(it.0));
                found.map(|it| it.1.to_owned())
            };
            slurm_limit(variable).map(|bytes| bytes / MIB)
        };
        assert_eq!(mib(&[("MEM_PER_NODE", "4096"), ("CPUS_ON_NODE", "8")]), Some(4096));
        assert_eq!(mib(&[("MEM_PER_CPU", "500"), ("CPUS_ON_NODE", "8")]), Some(4000));
        assert_eq!(mib(&[("MEM_PER_NODE", "900"), ("STEP_TASKS_PER_NODE", "3(x2),1")]), Some(300));
        for no_limit in ["0", "", "lots", "18446744073709551615"] {
            assert_eq!(mib(&[("MEM_PER_NODE", no_limit)]), None);
        }
    }
}
