//! How the command behaves as a process: under closed and stalled pipes, signals and limits.
#![cfg(target_os = "linux")]

use std::io::{self, BufRead, BufReader, Read};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command, Output, Stdio};

use rexpect::session::{PtySession, spawn_command};
use signal_hook::consts::SIGINT;

const FERZ: &str = env!("CARGO_BIN_EXE_ferz");

/// A shell that runs this script, in which `$0` is the command. Whatever this test inherited, the
/// script starts with no signal ignored.
fn shell(script: &str) -> Command {
    let mut shell = Command::new("env");
    shell.args(["--default-signal", "bash", "-c", script, FERZ]);
    shell.env("XDG_STATE_HOME", format!("{FERZ}/state"));
    shell
}

/// Starts a script whose input never comes, and whose output nobody reads yet.
fn start(script: &str) -> Child {
    let mut shell = shell(script);
    shell.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Waits for the end, and only then reads the output.
fn finish(mut child: Child) -> (Option<i32>, String, String) {
    let _open = child.stdin.take();
    child.wait().unwrap();
    parts(child.wait_with_output().unwrap())
}

fn parts(output: Output) -> (Option<i32>, String, String) {
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (output.status.code(), stdout, stderr)
}

fn send(signal: &str, child: &Child) {
    assert!(shell(&format!("kill -{signal} {}", child.id())).status().unwrap().success());
}

/// Starts a script that becomes an endless list, and waits until that catches signals.
fn start_listing(script: &str) -> Child {
    let mut child = start(script);
    child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
    child
}

#[test]
fn a_closed_pipe_changes_no_exit_status() {
    let folder = tempfile::tempdir().unwrap();
    let unfinished = r#""$0" count 12 --shard 0/2 --ledger half; "$0" ledger status half"#;
    for (script, status) in [
        (r#""$0" trace 3"#, 1),
        (r#""$0" solve 3 --json"#, 1),
        (r#""$0" solve 64 --first --json --time-limit 0.01"#, 3),
        (r#""$0" check '[0, 1]'"#, 1),
        (unfinished, 3),
        (r#""$0" count 8"#, 0),
        (r#""$0" list 30"#, 0),
        (r#""$0" solve 1e9"#, 0),
        (r#""$0" generate 8 --given 2 --count 99999999999 | "$0" solve -"#, 0),
        (r#""$0" generate 8 --given 2 --count 99999999999 | "$0" count -"#, 0),
        (r#""$0" --help"#, 0),
    ] {
        let (_, closed) = io::pipe().unwrap();
        let ended = shell(script).current_dir(&folder).stdout(closed).output().unwrap();
        assert_eq!(ended.status.code(), Some(status), "{script}");
    }
}

#[test]
fn a_time_limit_ends_a_command_that_waits_for_input() {
    for (command, result) in [("count", ""), ("list", ""), ("solve", "{\"status\": \"unknown\"}\n")]
    {
        let ended = finish(start(&format!(r#"exec "$0" {command} - --json --time-limit 0.1"#)));
        assert_eq!((ended.0, ended.1.as_str()), (Some(3), result), "{command}");
        assert!(ended.2.contains("the time limit passed"), "{ended:?}");
    }
}

#[test]
fn a_time_limit_ends_a_list_that_nobody_reads_and_leaves_whole_lines() {
    for flags in ["", "--json", "--format csv", "2>&1"] {
        let (status, listed, _) =
            finish(start(&format!(r#"exec "$0" list 14 --time-limit 1 {flags}"#)));
        assert_eq!(status, Some(3), "{flags}");
        assert!(listed.is_empty() || listed.ends_with('\n'), "{flags}");
    }
}

#[test]
fn a_signal_from_a_program_ends_a_list_that_nobody_reads() {
    for (signal, ending) in [("INT", (None, Some(SIGINT))), ("TERM", (Some(130), None))] {
        let mut child = start_listing(r#"exec "$0" list 20"#);
        send(signal, &child);
        let status = child.wait().unwrap();
        assert_eq!((status.code(), status.signal()), ending);
    }
}

#[test]
fn a_signal_ends_a_batch_and_its_time_limit_does_not() {
    let puzzles = r#"yes '{"n": 4}' | head -99"#;
    let slowly = format!(r#"({puzzles}; sleep 2; {puzzles}) | "$0" count 4 - --time-limit 0.5"#);
    let (status, printed, _) = parts(shell(&slowly).output().unwrap());
    assert!(matches!(status, Some(0 | 3)) && printed.lines().count() == 199, "{status:?}");
    let child = start_listing(r#"exec "$0" solve 8 64 64 --first"#);
    send("TERM", &child);
    assert_eq!(finish(child).0, Some(130));
}

#[test]
fn a_signal_that_the_parent_ignores_is_ignored() {
    for signal in ["INT", "TERM"] {
        let mut child = start_listing(&format!(r#"trap '' {signal}; exec "$0" list 14"#));
        send(signal, &child);
        // Long enough for a signal that was caught to have stopped the list.
        std::thread::sleep(std::time::Duration::from_millis(300));
        assert_eq!(BufReader::new(child.stdout.take().unwrap()).lines().count(), 365_596);
        assert_eq!(child.wait().unwrap().code(), Some(0), "{signal}");
    }
}

#[track_caller]
fn press_ctrl_c_at(shown: &str, script: &str) -> PtySession {
    let mut shell = shell(script);
    shell.env("TERM", "xterm");
    let mut session = spawn_command(shell, Some(60_000)).unwrap();
    session.exp_string(shown).unwrap();
    session.send_control('c').unwrap();
    session
}

#[test]
fn ctrl_c_breaks_off_a_shell_loop() {
    for command in [r#""$0" solve 64 --first"#, r#"found=$("$0" solve 64 --first)"#] {
        let script = format!("for turn in 1; do {command}; echo went on; done");
        let rest = press_ctrl_c_at("solving", &script).exp_eof().unwrap();
        assert!(rest.contains("interrupted") && !rest.contains("went on"), "{rest}");
    }
    let script = r#"trap : INT; "$0" solve 64 --first; echo "status $?.""#;
    press_ctrl_c_at("solving", script).exp_string("status 130.").unwrap();
}

#[test]
fn a_long_solution_says_solved_only_once_it_is_whole() {
    let solve = |script| {
        let (status, printed, _) = parts(shell(script).output().unwrap());
        let object: serde_json::Value = serde_json::from_str(&printed).unwrap();
        (status, object["status"].clone(), object["solution"].as_array().map_or(0, Vec::len))
    };
    assert_eq!(solve(r#""$0" solve 1000001 --json"#), (Some(0), "solved".into(), 1_000_001));
    let (status, said, _) = solve(r#""$0" solve 1e9 --json --time-limit 0.01"#);
    assert_eq!((status, said), (Some(3), "unknown".into()));
}

#[test]
fn too_little_address_space_is_an_error_with_a_message() {
    for script in [
        r#"ulimit -v 600000; "$0" solve 1e8 --seed 1"#,
        r#""$0" solve 1e7 | (ulimit -v 60000; "$0" check -)"#,
    ] {
        let (status, printed, note) = parts(shell(script).output().unwrap());
        assert_eq!((status, printed.as_str()), (Some(2), ""), "{script}");
        assert!(note.contains("memory"), "{note}");
    }
}

#[test]
fn a_slurm_job_uses_only_the_cores_that_it_was_given() {
    let cores = std::thread::available_parallelism().unwrap().get();
    for (given, threads) in [
        ("SLURM_CPUS_PER_TASK=1 SLURM_CPUS_ON_NODE=2", 1),
        ("SLURM_CPUS_PER_TASK= SLURM_CPUS_ON_NODE=1", 1),
        ("SLURM_CPUS_ON_NODE=32 SLURM_STEP_TASKS_PER_NODE=32", 1),
        ("SLURM_CPUS_PER_TASK=9999", cores),
    ] {
        let script = format!(r#"{given} "$0" count 16 --dry-run --json"#);
        let printed = shell(&script).output().unwrap().stdout;
        let used =
            serde_json::from_slice::<serde_json::Value>(&printed).unwrap()["threads"].as_u64();
        assert!((1..=threads as u64).contains(&used.unwrap()), "{given}");
    }
}

#[test]
fn a_batch_shows_its_progress_on_a_terminal() {
    let script = r#""$0" solve 8 8 8 64 --first >/dev/null"#;
    press_ctrl_c_at("answering 3 done", script).exp_string("interrupted").unwrap();
}

#[test]
fn a_picture_replaces_its_file_whole_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let run = |script: &str| parts(shell(script).current_dir(&folder).output().unwrap());
    run(r#"echo 1,3,0,2 >old.svg; chmod 640 old.svg; ln -s old.svg link.svg"#);
    for (script, why) in [
        (r#"trap '' XFSZ; ulimit -f 1; "$0" show a1 -o old.svg"#, "too large"),
        (r#""$0" show old.svg -o old.svg"#, "also the input"),
        (r#""$0" show - -o link.svg <old.svg"#, "also the input"),
        (r#""$0" count old.svg --squares -o ./old.svg"#, "also the input"),
        (r#""$0" trace link.svg --tree old.svg"#, "also the input"),
    ] {
        let (status, _, said) = run(script);
        assert!(status == Some(2) && said.contains(why), "{script}: {said}");
        assert_eq!(run("cat old.svg; ls -A").1, "1,3,0,2\nlink.svg\nold.svg\n", "{script}");
    }
    let saved = run(r#""$0" show a1 -o link.svg; head -c4 old.svg; stat -c' %A' *"#).1;
    assert_eq!(saved, "<svg lrwxrwxrwx\n -rw-r-----\n");
}
