//! Lists the compiled scenarios for the program to embed.

use std::path::Path;
use std::{env, fs, io};

const SCENARIOS: &str = "../../assets-generated/scenarios";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={SCENARIOS}");
    println!("cargo::rustc-check-cfg=cfg(fuzzing)");
    let mut packs = Vec::new();
    for entry in fs::read_dir(env::current_dir()?.join(SCENARIOS))? {
        let path = entry?.path();
        if path.extension() == Some("pack".as_ref()) {
            packs.push(format!("include_bytes!({path:?}),\n"));
        }
    }
    packs.sort();
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("packs.rs"), format!("&[\n{}]\n", packs.concat()))
}
