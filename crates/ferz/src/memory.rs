//! How much memory this process may use.
//!
//! There are two kinds of limit. The machine, a container and Slurm limit the memory that is
//! written to, and going past that gets the process killed. `ulimit` limits the addresses that are
//! mapped, written to or not, and going past that makes an allocation abort.

use std::path::Path;
use std::{env, fs};

use crate::{Error, Result};

pub(crate) const MIB: u64 = 1 << 20;

/// The bytes that the machine, a container or a Slurm job gives this process, where any tells.
pub(crate) fn given() -> Option<u64> {
    let groups = about_this_process("cgroup");
    let of_groups = groups.and_then(|groups| cgroup_limit(&groups, Path::new("/sys/fs/cgroup")));
    [installed(), of_groups, slurm_limit(|name| env::var(name).ok())].into_iter().flatten().min()
}

/// The bytes that `ulimit -v` and `ulimit -d` still let this process map, if either is set.
pub(crate) fn address_space_left() -> Option<u64> {
    left_under_ulimits(&about_this_process("limits")?, &about_this_process("status")?)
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

fn about_this_process(file: &str) -> Option<String> {
    fs::read_to_string(Path::new("/proc/self").join(file)).ok()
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

/// The tightest limit on the listed control groups or any above them. Slurm sets its limit on the
/// job, between the topmost group and the task's own. The last `sysinfo` that builds on Rust 1.94
/// reads only the topmost.
fn cgroup_limit(groups: &str, mounted_at: &Path) -> Option<u64> {
    let limit = |line: &str| {
        let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
        let (top, names): (_, &[&str]) = match controllers {
            "" => (mounted_at.to_owned(), &["memory.max", "memory.high"]),
            _ if controllers.split(',').any(|it| it == "memory") => {
                (mounted_at.join(controllers), &["memory.limit_in_bytes"])
            }
            _ => return None,
        };
        let folders = Path::new(group.trim_start_matches('/')).ancestors().map(|it| top.join(it));
        let files = folders.flat_map(|folder| names.iter().map(move |name| folder.join(name)));
        files.filter_map(|file| fs::read_to_string(file).ok()?.trim().parse().ok()).min()
    };
    groups.lines().filter_map(limit).min()
}

/// This task's part of its job's memory on this node. By default Slurm does not enforce it.
fn slurm_limit(variable: impl Fn(&str) -> Option<String>) -> Option<u64> {
    // A job that asks for 0 gets the whole node.
    let number = |name| first_number(&variable(name)?).filter(|&number| number > 0);
    let by_core = || number("SLURM_MEM_PER_CPU")?.checked_mul(number("SLURM_CPUS_ON_NODE")?);
    let on_node = number("SLURM_MEM_PER_NODE").or_else(by_core)?.checked_mul(MIB)?;
    Some(on_node / number("SLURM_STEP_TASKS_PER_NODE").unwrap_or(1))
}

/// From the text of Linux's `limits` file, in bytes, and of its `status` file, in KiB.
fn left_under_ulimits(limits: &str, status: &str) -> Option<u64> {
    let after = |label, text: &str| first_number(text.split_once(label)?.1.trim_start());
    let left = |(limit, used)| {
        Some(after(limit, limits)?.saturating_sub(after(used, status)?.saturating_mul(1024)))
    };
    let labels = [("Max address space", "\nVmSize:"), ("Max data size", "\nVmData:")];
    labels.into_iter().filter_map(left).min()
}

/// The number that a text starts with.
fn first_number(text: &str) -> Option<u64> {
    text.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn limit(groups: &str, files: &[(&str, &str)]) -> Option<u64> {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, format!("{text}\n")).unwrap();
        }
        cgroup_limit(groups, folder.path())
    }

    #[test]
    fn a_limit_on_a_group_above_counts() {
        let files = [
            ("slurm/memory.max", "9000"),
            ("slurm/job/memory.max", "4000"),
            ("slurm/job/task/memory.max", "max"),
            ("slurm/other/memory.max", "1000"),
        ];
        assert_eq!(limit("0::/slurm/job/task\n", &files), Some(4000));
        assert_eq!(limit("0::/user\n", &files), None);
    }

    #[test]
    fn a_container_sees_its_own_group_at_the_top() {
        let files = [("memory/memory.limit_in_bytes", "5000")];
        assert_eq!(limit("5:cpu:/docker/1\n4:memory:/docker/1\n0::/\n", &files), Some(5000));
        assert_eq!(limit("0::/\n", &[("memory.max", "max"), ("memory.high", "70")]), Some(70));
    }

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

    #[test]
    fn what_is_mapped_already_is_taken_off_the_tighter_ulimit() {
        let left = |data: &str, all: &str| {
            let limits = format!(
                "Max data size   {data}  unlimited  bytes\nMax address space  {all}  99999  bytes\n"
            );
            left_under_ulimits(&limits, "Name:\tferz\nVmSize:\t   8 kB\nVmData:\t   2 kB\n")
        };
        assert_eq!(left("unlimited", "unlimited"), None);
        assert_eq!(left("unlimited", "10000"), Some(10_000 - 8192));
        assert_eq!(left("3000", "10000"), Some(3000 - 2048));
        assert_eq!(left("unlimited", "100"), Some(0));
    }
}
