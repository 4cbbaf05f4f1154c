//! With the feature `gpu`, these count on Mesa's software driver.

use crate::harness::ferz;

#[cfg(not(feature = "gpu"))]
#[test]
fn a_command_without_the_feature_says_how_to_get_it() {
    for flags in [&["8", "--gpu"][..], &["3", "--adapter", "0"], &["--list-adapters"]] {
        ferz(&[&["count"], flags].concat()).refused("--features gpu");
    }
}

#[test]
fn flags_that_a_gpu_would_ignore_are_refused() {
    ferz(&["count", "--gpu", "--kernel", "portable"]).refused("--kernel");
    ferz(&["count", "--adapter", "0", "--approximate"]).refused("--approximate");
}

#[cfg(feature = "gpu")]
mod on_software {
    use std::path::Path;

    use crate::harness::{Ended, command, ferz};

    /// `ferz count` where these are the only drivers.
    fn count_with(drivers: &Path, arguments: &[&str]) -> Ended {
        let mut command = command(&[&["count"], arguments].concat());
        // Older loaders know only the second name. Mesa's layer for desktops would add a warning.
        command.env("VK_DRIVER_FILES", drivers).env("VK_ICD_FILENAMES", drivers);
        command.env("NODEVICE_SELECT", "1").output().unwrap().into()
    }

    fn count(arguments: &[&str]) -> Ended {
        let mut drivers = Path::new("/usr/share/vulkan/icd.d").read_dir().unwrap().flatten();
        let software = drivers.find(|it| it.file_name().to_string_lossy().starts_with("lvp_icd"));
        count_with(&software.unwrap().path(), arguments)
    }

    #[test]
    fn with_no_driver_only_a_gpu_is_refused() {
        let none = Path::new("/nonexistent.json");
        count_with(none, &["--gpu"]).refused("Vulkan driver");
        count_with(none, &["--list-adapters"]).refused("Vulkan driver");
        assert_eq!(count_with(none, &[]).success(), "92\n");
    }

    #[test]
    fn nvidias_container_is_told_what_it_lacks() {
        for (capabilities, advice) in
            [("compute,utility", "includes graphics"), ("all", "Vulkan driver")]
        {
            let mut command = command(&["count", "--gpu"]);
            command.env("VK_DRIVER_FILES", "/none.json").env("VK_ICD_FILENAMES", "/none.json");
            command.env("NVIDIA_DRIVER_CAPABILITIES", capabilities).env("NODEVICE_SELECT", "1");
            Ended::from(command.output().unwrap()).refused(advice);
        }
    }

    #[test]
    fn software_is_listed_but_used_only_when_named() {
        let listed = count(&["--list-adapters"]).success();
        assert!(listed.starts_with("0: llvmpipe") && listed.ends_with("(software)\n"), "{listed}");
        count(&["--gpu"]).refused("only software");
        count(&["--adapter", "all"]).refused("only software");
        count(&["--adapter", "0,1"]).refused("no GPU answers to \"1\"");
        let printed = &count(&["13", "--adapter", "LLVM", "--json"]).objects()[0];
        assert_eq!(printed["count"], "73712");
        assert!(printed["gpus"][0]["sweep_seconds"].as_f64().unwrap() > 0.0, "{printed}");
    }

    #[test]
    fn a_search_says_that_it_is_on_the_cpu() {
        let puzzle = ["12", "--queen", "a2", "--queen", "c3", "--queen", "e4", "--queen", "g5"];
        let ended = count(&[&puzzle[..], &["--adapter", "0"]].concat());
        assert!(ended.stderr.contains("runs on the CPU"), "{ended:?}");
        assert_eq!(ended.success(), count(&puzzle).success());
    }

    #[test]
    fn a_ledger_passes_from_the_cpu_to_a_gpu() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("14.ledger");
        let (path, on_gpu) = (path.to_str().unwrap(), ["14", "--adapter", "0", "--ledger"]);
        count(&["14", "--shard", "0/2", "--ledger", path]).success();
        let dry_run = &count(&[&on_gpu[..], &[path, "--dry-run", "--json"]].concat()).objects()[0];
        assert!(dry_run["units"] == 9 && dry_run["expected_seconds"].as_f64().unwrap() > 0.0);
        assert_eq!(count(&[&on_gpu[..], &[path]].concat()).success(), "365596\n");
        ferz(&["ledger", "verify", path, "--sample", "16"]).success();
    }
}
