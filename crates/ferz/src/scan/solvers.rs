//! What solvers print: verdicts, logs, and a SAT model such as `v -1 2 -3 ... 0`.

use super::find::{Claim, Find, Key, Shape, Weight};
use crate::text::{Position, is_one_of, words};

/// The verdict that a line gives, as `s UNSATISFIABLE`, `=====UNKNOWN=====` and `no solution` do.
pub fn claim(line: &str) -> Option<Claim> {
    let line = &line[..line.floor_char_boundary(200)];
    let is_frame = |it: &&str| is_one_of(it, &["s", "status", "result", "answer", "final"]);
    let mut rest = words(line).skip_while(is_frame);
    let (first, is_alone) = (rest.next()?, rest.next().is_none());
    let is = |known| is_alone && is_one_of(first, known);
    let mut pairs = words(line).zip(words(line).skip(1));
    let denies = |(a, b): (&str, &str)| {
        is_one_of(a, &["no"]) && is_one_of(b, &["solution", "solutions"])
            || is_one_of(a, &["not"]) && is_one_of(b, &["exist"])
    };
    if is(&["sat", "satisfiable", "optimal", "feasible", "solved"]) {
        Some(Claim::Solved)
    } else if is(&["unknown", "indet", "indeterminate", "timeout", "interrupted", "error"]) {
        Some(Claim::GaveUp)
    } else {
        (is(&["unsat", "unsatisfiable", "infeasible", "impossible"]) || pairs.any(denies))
            .then_some(Claim::Impossible)
    }
}

/// Whether this is a line of a SAT solver's log, which is full of numbers.
pub fn is_log(line: &str) -> bool {
    line == "c" || line.starts_with("c ") && !line[2..].trim_start().starts_with(['=', ':'])
}

/// Whether a solver's input starts here, whose clauses could pass for lists.
pub fn is_input(line: &str) -> bool {
    line.starts_with("p cnf ") || line.starts_with("include \"")
}

/// A model so far. The square (row, column) is variable `row * n + column + 1`.
#[derive(Default)]
pub struct Model {
    at: Position,
    last_line: u32,
    chosen: Vec<u32>,
    variables: u32,
    has_false: bool,
    is_whole: bool,
}

impl Model {
    /// A model starts with `v`, or counts with signs, as MiniSat and PySAT write one.
    pub fn start(line: &str, number: u32) -> Option<Self> {
        let head = || literals(line).take(4);
        let counts = head().map(|it| it.map(i64::abs)).eq((1..=4).map(Some))
            && head().skip(1).any(|it| it < Some(0));
        let mut model = Self { at: Position::start_of(number), ..Self::default() };
        ((counts || line.starts_with("v ")) && model.add(line, number)).then_some(model)
    }

    /// Adds a line, if it holds only literals.
    pub fn add(&mut self, line: &str, number: u32) -> bool {
        let is_next = |it: i64| it == 0 || it.abs() == i64::from(self.variables) + 1;
        let goes_on =
            line.starts_with("v ") || literals(line).next().flatten().is_some_and(is_next);
        if self.is_whole || !goes_on || literals(line).any(|it| it.is_none()) {
            return false;
        }
        for literal in literals(line).flatten() {
            let variable = literal.unsigned_abs().try_into().unwrap_or(u32::MAX);
            self.chosen.extend((literal > 0).then(|| variable - 1));
            self.variables = self.variables.max(variable);
            self.has_false |= literal < 0;
            self.is_whole |= literal == 0;
        }
        self.last_line = number;
        true
    }

    pub fn find(self) -> Find {
        let shape = Shape::Model(self.chosen, self.has_false.then_some(self.variables));
        Find {
            last_line: self.last_line,
            notation: Key::of(b'V'),
            ..Find::new(self.at, shape, Weight::Sure)
        }
    }
}

fn literals(line: &str) -> impl Iterator<Item = Option<i64>> {
    let label = line[..line.floor_char_boundary(40)].rfind([':', '=']).map_or(0, |it| it + 1);
    let body = line.strip_prefix("v ").unwrap_or(&line[label..]);
    let fields = body.split([' ', '\t', ',', '[', ']']).filter(|it| !it.is_empty());
    fields.map(|it| it.parse::<i32>().ok().map(i64::from))
}
