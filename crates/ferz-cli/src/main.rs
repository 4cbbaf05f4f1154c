//! The `ferz` command.

fn main() -> std::process::ExitCode {
    ferz_cli::main(std::env::args_os()).into()
}
