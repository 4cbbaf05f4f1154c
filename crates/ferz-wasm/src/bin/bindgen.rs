//! `bindgen MODULE.wasm FOLDER` writes the JavaScript side of the binding.
//!
//! This is the one job of the `wasm-bindgen` command that the page needs. Built here, it always has
//! the version in `Cargo.lock`, and compiles in a fraction of the time.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = arguments.as_slice() else {
        return Err("usage: bindgen MODULE.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen.input_path(module).out_name("ferz").web(true)?.typescript(true);
    Ok(bindgen.omit_default_module_path(true).remove_name_section(true).generate(folder)?)
}
