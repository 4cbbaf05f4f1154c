//! Ferz for the browser: a thin binding that the page in `web/` is built on.
//!
//! Values cross as plain objects, whose TypeScript types are in the `.d.ts` files. Nothing here
//! starts a thread: the page runs searches in workers, and cancels one by ending its worker.

#![cfg(target_arch = "wasm32")]

mod advice;
mod count;
mod gallery;
mod generate;
mod lesson;
mod marks;
mod methods;
mod notation;
mod puzzle;
mod search;
mod steps;
mod tree;

use std::time::Duration;

use ferz::Run;
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = include_str!("types.d.ts");
#[wasm_bindgen(typescript_custom_section)]
const LESSON_TYPES: &str = include_str!("lesson.d.ts");

type Result<T> = std::result::Result<T, Thrown>;

/// An error on its way to JavaScript. Input past a limit is a `RangeError`.
pub struct Thrown(JsValue);

impl From<ferz::Error> for Thrown {
    fn from(error: ferz::Error) -> Self {
        Self(match error {
            ferz::Error::Limit { .. } => js_sys::RangeError::new(&error.to_string()).into(),
            _ => js_sys::Error::new(&error.to_string()).into(),
        })
    }
}

impl From<serde_wasm_bindgen::Error> for Thrown {
    fn from(error: serde_wasm_bindgen::Error) -> Self {
        Self(error.into())
    }
}

impl From<Thrown> for JsValue {
    fn from(thrown: Thrown) -> Self {
        thrown.0
    }
}

/// A worker has no threads to start.
fn one_thread() -> Result<Run> {
    Ok(Run::new().with_threads(1)?)
}

fn for_seconds(seconds: u32) -> Result<Run> {
    Ok(one_thread()?.with_time_limit(Duration::from_secs(seconds.into())))
}

fn to_js(value: &impl Serialize) -> Result<JsValue> {
    Ok(value.serialize(&serde_wasm_bindgen::Serializer::json_compatible())?)
}
