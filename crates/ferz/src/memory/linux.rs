//! The limits that only Linux tells: those of control groups, and of `ulimit`.

use std::fs;
use std::path::Path;

use procfs::process::{LimitValue, Process};
use procfs::{ProcessCGroup, ProcessCGroups};

/// The bytes that `ulimit -v` and `ulimit -d` still let this process map, if either is set.
pub(crate) fn address_space_left() -> Option<u64> {
    let process = Process::myself().ok()?;
    let limits = process.limits().ok()?;
    let left = |limit, used_kib: &dyn Fn() -> Option<u64>| match limit {
        LimitValue::Value(bytes) => Some(bytes.saturating_sub(1024 * used_kib()?)),
        LimitValue::Unlimited => None,
    };
    let of_all = left(limits.max_address_space.soft_limit, &|| process.status().ok()?.vmsize);
    let of_data = left(limits.max_data_size.soft_limit, &|| process.status().ok()?.vmdata);
    of_all.into_iter().chain(of_data).min()
}

pub(super) fn cgroup_limit() -> Option<u64> {
    tightest(Process::myself().ok()?.cgroups().ok()?, Path::new("/sys/fs/cgroup"))
}

/// The tightest limit on these control groups or any above them. Slurm sets its limit on the
/// job, between the topmost group and the task's own. The last `sysinfo` that builds on Rust 1.94
/// reads only the topmost.
fn tightest(groups: ProcessCGroups, mounted_at: &Path) -> Option<u64> {
    let limit = |ProcessCGroup { controllers, pathname, .. }| {
        let names: &[&str] = match &controllers[..] {
            [] => &["memory.max", "memory.high"],
            some if some.iter().any(|it| it == "memory") => &["memory.limit_in_bytes"],
            _ => return None,
        };
        let top = mounted_at.join(controllers.join(","));
        let groups = Path::new(pathname.trim_start_matches('/')).ancestors();
        let folders = groups.map(|it| top.join(it));
        let files = folders.flat_map(|folder| names.iter().map(move |name| folder.join(name)));
        files.filter_map(|file| fs::read_to_string(file).ok()?.trim().parse().ok()).min()
    };
    groups.into_iter().filter_map(limit).min()
}

#[cfg(test)]
mod tests {
    use procfs::FromRead;

    use super::*;

    fn limit(groups: &str, files: &[(&str, &str)]) -> Option<u64> {
        let folder = tempfile::tempdir().unwrap();
        for (name, text) in files {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, format!("{text}\n")).unwrap();
        }
        tightest(ProcessCGroups::from_read(groups.as_bytes()).unwrap(), folder.path())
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
}
