//! `ferz._native`, the compiled part of the Python package.
//!
//! The classes here are public, and their doc comments are their docstrings. The functions are
//! called by those of the package, which hold the defaults and the documentation.

mod batch;
mod boards;
mod check;
mod count;
mod error;
mod format;
mod generate;
mod gpu;
mod grade;
mod input;
mod interrupt;
mod items;
mod ledger;
mod list;
mod lists;
mod mark;
mod mask;
mod numpy;
mod picture;
mod puzzle;
mod rank;
mod repr;
mod sample;
mod show;
mod solution;
mod solve;
mod source;
mod step;
mod trace;
mod watch;

use pyo3::prelude::*;

#[pymodule]
mod _native {
    use std::ffi::OsString;
    use std::io::{self, Write};

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::{
        batch::Batch,
        check::{Report, attacking_pairs, check},
        count::{Count, Counter},
        generate::generate,
        gpu::{Gpus, list_adapters},
        grade::{Grade, check_all},
        ledger::{Ledger, ledger_folder},
        list::{Solutions, solutions},
        mark::{Mark, mark},
        picture::{Picture, Tree},
        puzzle::Puzzle,
        rank::rank,
        sample::sample,
        show::show,
        solution::{Solution, restore_solution},
        solve::{Solve, explain, prove, reason},
        step::{Step, restore_step},
        trace::{Statistics, Trace, trace},
        watch::Run,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the command with these arguments, its own name first, and returns its exit status.
    #[pyfunction]
    fn main(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        let status = py.detach(|| ferz_cli::main(arguments));
        // Only a Rust program does this on its way out. The command has reported any failure.
        let _ = io::stdout().flush();
        status
    }
}
