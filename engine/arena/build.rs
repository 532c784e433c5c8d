//! Lists the compiled scenarios for the program to embed. A released adventure is played in its first
//! edition, byte for byte, so that scores and snapshots stay comparable as the adventure improves.

use std::path::Path;
use std::{env, fs, io};

const SCENARIOS: &str = "../../assets-generated/scenarios";
const EDITIONS: &str = "../../editions";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={SCENARIOS}");
    println!("cargo::rerun-if-changed={EDITIONS}");
    println!("cargo::rustc-check-cfg=cfg(fuzzing)");
    let mut packs = Vec::new();
    for entry in fs::read_dir(env::current_dir()?.join(SCENARIOS))? {
        let path = entry?.path();
        if path.extension() == Some("pack".as_ref()) {
            let id = path.file_stem().unwrap_or_default().display();
            let first = env::current_dir()?.join(format!("{EDITIONS}/{id}-1.pack"));
            let path = if first.exists() { first } else { path };
            packs.push(format!("include_bytes!({path:?}),\n"));
        }
    }
    packs.sort();
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("packs.rs"), format!("&[\n{}]\n", packs.concat()))
}
