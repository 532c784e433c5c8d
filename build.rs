//! Lists the files of the web site for the program to embed, and tells the tests whether the
//! published data is at hand.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

const SITE: [&str; 10] = [
    "index.html",
    "sw.js",
    "manifest.webmanifest",
    "results",
    "viewer",
    "studio/index.html",
    "studio/folder.json",
    "web",
    "web-rich/fonts",
    "assets-generated",
];

/// What is in those folders for the sake of building, and is not served.
const SOURCES: [&str; 3] = ["rs", "toml", "md"];

fn main() -> io::Result<()> {
    let root = env::current_dir()?;
    let mut files = Vec::new();
    for name in SITE {
        println!("cargo::rerun-if-changed={name}");
        gather(&root.join(name), name, &mut files)?;
    }
    files.sort();
    let entries: String = files
        .iter()
        .map(|(name, path)| format!("({name:?}, include_bytes!({path:?})),\n"))
        .collect();
    let out = env::var_os("OUT_DIR").ok_or(io::ErrorKind::NotFound)?;
    fs::write(Path::new(&out).join("site.rs"), format!("&[\n{entries}]\n"))?;

    println!("cargo::rerun-if-env-changed=DRYFORK_SHARED");
    println!("cargo::rustc-check-cfg=cfg(shared_data)");
    if env::var_os("DRYFORK_SHARED").is_some_and(|folder| !folder.is_empty()) {
        println!("cargo::rustc-cfg=shared_data");
    }
    Ok(())
}

fn gather(path: &Path, name: &str, files: &mut Vec<(String, PathBuf)>) -> io::Result<()> {
    if path.is_dir() {
        for entry in fs::read_dir(path)? {
            let entry = entry?;
            let own_name = entry.file_name().to_string_lossy().into_owned();
            if !own_name.starts_with('.') {
                gather(&entry.path(), &format!("{name}/{own_name}"), files)?;
            }
        }
    } else if path.is_file() && !SOURCES.iter().any(|&end| path.extension() == Some(end.as_ref())) {
        files.push((name.to_owned(), path.to_owned()));
    }
    Ok(())
}
