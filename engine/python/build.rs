//! On macOS a plain `cargo build` needs to be told that Python supplies its own symbols.

fn main() {
    pyo3_build_config::add_extension_module_link_args();
}
