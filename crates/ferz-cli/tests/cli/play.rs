//! `ferz trace --play`, in a pseudo-terminal.
#![cfg(unix)]

use std::process::Command;

use rexpect::session::{PtySession, spawn_command};

const LEAVES_THE_SCREEN: &str = "\x1b[?25h\x1b[?7h\x1b[?1049l";

/// A shell plays this puzzle, then tells the exit status and whether the terminal's modes are back.
fn play(puzzle: &str) -> PtySession {
    let script = r#"stty rows 24 cols 80; before=$(stty -g)
        sh -c 'echo "process $$."; exec "$0" trace $1 --play' "$0" "$1"; status=$?
        [ "$(stty -g)" = "$before" ] && echo "restored, status $status.""#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_ferz"), puzzle]).env("NO_COLOR", "1");
    spawn_command(shell, Some(30_000)).unwrap()
}

#[track_caller]
fn press(session: &mut PtySession, keys: &str, shown: &str) {
    session.send(keys).and_then(|_| session.flush()).unwrap();
    session.exp_string(shown).unwrap();
}

#[test]
fn keys_jump_and_step_both_ways() {
    let mut session = play("8");
    session.exp_string("q quit").unwrap();
    press(&mut session, "s", "113 placements, 876 squares tested");
    press(&mut session, "rd", "  8  Q  x  x  x  x [x] x  x ");
    press(&mut session, "\x1b[D", "Place a queen on e5.");
    press(&mut session, "\x1b[C\x1b[C", "Slide the queen on e5 down to e1.");
    press(&mut session, "++", "paused, speed 10");
    press(&mut session, "q", LEAVES_THE_SCREEN);
    session.exp_string("restored, status 0.").unwrap();
}

#[test]
fn each_method_shows_what_it_goes_by() {
    let mut session = play("4 --method forward-checking");
    session.exp_string("q quit").unwrap();
    press(&mut session, "rd", "  4  Q  . [x] x ");
    session.exp_string("           0  1 ").unwrap();
    let mut session = play("2 --method hill-climbing --seed 1");
    session.exp_string("q quit").unwrap();
    press(&mut session, "d", "  1 ");
    session.exp_string("Stuck with 1 attacking pair").unwrap();
}

#[test]
fn control_c_restores_the_terminal() {
    let mut session = play("8");
    session.exp_string("q quit").unwrap();
    press(&mut session, "\x03", LEAVES_THE_SCREEN);
    session.exp_string("restored, status 130.").unwrap();
}

#[test]
fn a_signal_restores_the_terminal() {
    for signal in ["TERM", "HUP", "INT", "QUIT"] {
        let mut session = play("8");
        session.exp_string("process ").unwrap();
        let process = session.exp_string(".").unwrap();
        session.exp_string("q quit").unwrap();
        Command::new("sh").args(["-c", &format!("kill -{signal} {process}")]).status().unwrap();
        session.exp_string(LEAVES_THE_SCREEN).unwrap();
        session.exp_string("restored, status 130.").unwrap();
    }
}

#[test]
fn a_board_too_large_for_the_terminal_is_refused() {
    let mut session = play("19");
    session.exp_string("needs 61 columns and 25 lines").unwrap();
    session.exp_string("restored, status 2.").unwrap();
}

#[test]
fn closing_the_terminal_ends_the_command() {
    let folder = tempfile::tempdir().unwrap();
    let script = r#"sh -c 'trap : HUP; "$0" trace --play; : > ended' "$0"; :"#;
    let mut shell = Command::new("sh");
    shell.args(["-c", script, env!("CARGO_BIN_EXE_ferz")]).current_dir(&folder);
    let mut session = spawn_command(shell, Some(30_000)).unwrap();
    session.exp_string("q quit").unwrap();
    drop(session);
    let has_ended = |_| {
        std::thread::sleep(std::time::Duration::from_millis(50));
        folder.path().join("ended").exists()
    };
    assert!((0..600).any(has_ended));
}
