use std::io::Write;
use std::process::{Command, Output, Stdio};

/// No folder can be made in a file, so a count that is slow here leaves nothing for a later one.
const NO_STATE: &str = concat!(env!("CARGO_BIN_EXE_ferz"), "/state");

/// How a run of the command ended.
#[derive(Debug)]
pub struct Ended {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

/// The built command with these arguments, not yet started.
pub fn command(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ferz"));
    command.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command.env("XDG_STATE_HOME", NO_STATE);
    command
}

pub fn ferz(arguments: &[&str]) -> Ended {
    ferz_reading(arguments, "")
}

/// The same, for arguments that hold no spaces.
pub fn ferz_line(line: &str) -> Ended {
    ferz(&line.split(' ').collect::<Vec<_>>())
}

pub fn ferz_reading(arguments: &[&str], input: impl AsRef<[u8]>) -> Ended {
    let mut child = command(arguments).spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
    let output = std::thread::scope(|scope| {
        // The command may rightly end before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    output.into()
}

impl From<Output> for Ended {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code().expect("the command was killed by a signal"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Ended {
    /// The output of a run that must have succeeded.
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, 0, "{self:?}");
        self.stdout
    }

    /// The JSON object on each line of the output.
    #[track_caller]
    pub fn objects(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// Asserts exit status 2, no result, and one line that holds `reason`.
    #[track_caller]
    pub fn refused(&self, reason: &str) {
        assert_eq!((self.status, self.stdout.as_str()), (2, ""), "{self:?}");
        assert_eq!(self.stderr.lines().count(), 1, "{self:?}");
        assert!(self.stderr.contains(reason), "{self:?}");
    }
}
