//! `bind ARGUMENTS` is `wasm-bindgen`, and anything else is `wasm-bindgen-test-runner`.
//!
//! Both must match the library's version exactly, which sharing one Cargo.lock ensures. They are a
//! crate of their own so that xtask itself compiles in seconds.

use std::env::args_os;
use wasm_bindgen_cli::{wasm_bindgen, wasm_bindgen_test_runner};

fn main() -> anyhow::Result<()> {
    if args_os().nth(1).is_some_and(|verb| verb == "bind") {
        wasm_bindgen::run_cli_with_args(args_os().skip(1))
    } else {
        wasm_bindgen_test_runner::run_cli_with_args(args_os())
    }
}
