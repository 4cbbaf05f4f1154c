use crate::harness::ferz;

/// The words of every command, found by following the help from `parent` down.
fn commands(parent: &str) -> Vec<String> {
    let help = help(parent);
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.map_while(|line| line.split_whitespace().next());
    let below = names.filter(|name| *name != "help");
    let below = below.flat_map(|name| commands(&format!("{parent} {name}")));
    std::iter::once(parent.to_owned()).chain(below).collect()
}

fn help(command: &str) -> String {
    ferz(&command.split(' ').skip(1).chain(["--help"]).collect::<Vec<_>>()).success()
}

#[test]
fn with_no_command_it_says_what_to_try_first() {
    let ended = ferz(&[]);
    assert_eq!((ended.status, ended.stdout.as_str()), (2, ""));
    assert!(ended.stderr.contains("try first:\n  ferz list 8 "), "{ended:?}");
}

#[test]
fn every_help_has_an_example_of_its_command() {
    let commands = commands("ferz");
    assert!(commands.contains(&"ferz ledger verify".into()), "{commands:?}");
    for command in commands {
        let help = help(&command);
        let examples = help.split_once("\nExample").unwrap_or_default().1;
        assert!(examples.contains(&command), "{help}");
    }
}

#[test]
fn the_manual_has_every_command_and_flag() {
    let manual = ferz(&["manual"]).success().replace("\\-", "-");
    assert!(manual.contains("\n.TH FERZ 1 "));
    for command in &commands("ferz")[1..] {
        let heading = format!("\"{}\"\n", command.to_uppercase());
        let section = manual.split("\n.SH ").find(|it| it.starts_with(&heading)).expect(command);
        for flag in help(command).split_whitespace().filter(|word| word.starts_with("--")) {
            assert!(section.contains(flag), "{command} {flag}");
        }
    }
}

#[test]
fn each_shell_gets_its_script_and_another_is_refused() {
    for shell in ["bash", "elvish", "fish", "powershell", "zsh"] {
        let script = ferz(&["completions", shell]).success();
        assert!(script.contains("verify") && script.contains("time-limit"), "{shell}");
    }
    ferz(&["completions", "csh"]).refused("bash, elvish, fish, powershell, zsh");
}

#[cfg(target_os = "linux")]
#[test]
fn bash_completes_a_flag() {
    let script = ferz(&["completions", "bash"]).success()
        + "COMP_WORDS=(ferz count --uni) COMP_CWORD=2; _ferz ferz --uni count; echo $COMPREPLY";
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, script).unwrap();
    let output = std::process::Command::new("bash").arg(file.path()).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "--unique\n");
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error_and_no_panic() {
    for arguments in [&["manual"][..], &["completions", "bash"]] {
        let full = std::fs::File::create("/dev/full").unwrap();
        let output = crate::harness::command(arguments).stdout(full).output().unwrap();
        assert_eq!(output.status.code(), Some(2), "{output:?}");
    }
}
