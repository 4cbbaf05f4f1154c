//! A line of JSON in a program's output: its size, its verdict, and the values that may be boards.

use std::borrow::Cow;

use crate::text::{is_one_of, members};

const ANSWERS: &[&str] = &[
    "solution",
    "solutions",
    "answer",
    "board",
    "boards",
    "queens",
    "q",
    "response",
    "output",
    "result",
];
const NO_ANSWERS: &[&str] = &[
    "id", "name", "comment", "source", "meta", "file", "reason", "error", "blocks", "diags",
    "puzzle", "prompt", "question", "given", "attacks", "missing",
];

pub struct Object<'a> {
    pub size: Option<u32>,
    pub texts: Vec<Cow<'a, str>>,
}

impl<'a> Object<'a> {
    /// `{"row": 0, "col": 1}` and `{"q0": 1, "q1": 3}` are left to be read as pairs.
    pub fn of(line: &'a str) -> Option<Self> {
        let line = line.trim().trim_end_matches(',');
        let members = line.starts_with("{\"").then(|| members(line).ok())??;
        let is_text = |value: &str| value.starts_with(['[', '{', '"']);
        let value = |keys| members.iter().find(|it| is_one_of(&it.0, keys)).map(|it| it.1);
        let size = value(&["n", "size"]).and_then(|it| it.parse().ok());
        let has_answer = value(ANSWERS).is_some_and(is_text);
        let is_wanted = |key: &str| match has_answer {
            true => is_one_of(key, ANSWERS),
            false => !is_one_of(key, NO_ANSWERS),
        };
        let wanted =
            members.iter().filter(|it| is_wanted(&it.0) && (is_text(it.1) || it.1 == "null"));
        let text = |&(_, value): &(_, &'a str)| match value.starts_with('"') {
            true => serde_json::from_str::<String>(value).unwrap_or_default().into(),
            false => value.into(),
        };
        let is_record = has_answer
            || size.is_some()
            || value(&["status", "id", "solution"]).is_some() && value(&["row", "x"]).is_none();
        is_record.then(|| Self { size, texts: wanted.map(text).collect() })
    }
}
