//! How much memory this process can have: the machine's, or less under a container or Slurm.

use std::fs;
use std::path::Path;

/// In bytes, where the system tells.
pub(super) fn memory() -> Option<u64> {
    let groups = fs::read_to_string("/proc/self/cgroup").ok().filter(|_| cfg!(target_os = "linux"));
    let limit = groups.and_then(|groups| cgroup_limit(&groups, Path::new("/sys/fs/cgroup")));
    installed().into_iter().chain(limit).min()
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

/// The tightest limit on the listed control groups or any above them. `sysinfo` reads only the
/// topmost, and Slurm sets its limit on the job, between that and the task's own.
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
        assert!(memory().unwrap() > 1 << 20);
    }
}
