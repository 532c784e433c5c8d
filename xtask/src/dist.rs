//! `cargo xtask dist`: all that is handed out besides the program. It packs assets-generated/ as it
//! is, so it needs no wasm tools. One checkout always gives the same bytes, but for the wheel.

use crate::assets::SCENARIO;
use crate::shell::{self, Run};
use crate::{checks, tools};
use anyhow::{Context, Result};
use flate2::Compression;
use flate2::write::{DeflateEncoder, GzEncoder};
use rawzip::{CompressionMethod, ZipArchiveWriter};
use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

const VERSION: &str = env!("CARGO_PKG_VERSION");

const SITE: &[&str] = &[
    "LICENSE",
    "index.html",
    "sw.js",
    "manifest.webmanifest",
    "web",
    "web-rich/fonts",
    "viewer",
    "results",
    "studio/index.html",
    "studio/folder.json",
    "assets-generated",
];

/// What is in those folders for the sake of building.
const SOURCES: [&str; 4] = [".rs", ".toml", ".md", ".sha256"];

const NPM_SOURCES: &str = "xtask/npm";
const DRIVER: &str = "assets-generated/driver";

/// Each with its path inside the package.
type Files = Vec<(String, Vec<u8>)>;

pub(crate) fn run(with_wheel: bool) -> Result<()> {
    let out = make(&checks::binary("dev")?)?;
    if with_wheel {
        wheel(&out)?;
    }
    for entry in fs::read_dir(out)? {
        println!("{}", entry?.path().display());
    }
    Ok(())
}

/// The Python package, for this system and any CPython from 3.10.
fn wheel(out: &Path) -> Result<()> {
    let python = tools::python()?;
    shell::command(python.with_file_name("maturin"))
        .current_dir(shell::root().join(tools::PYTHON_PACKAGE))
        .args(["build", "--release", "--interpreter"])
        .arg(&python)
        .arg("--out")
        .arg(out)
        .run()
}

/// Makes everything for the web afresh, and gives the folder that it is in.
pub(crate) fn make(dryfork: &Path) -> Result<PathBuf> {
    let out = shell::target_dir().join("dist");
    if out.exists() {
        fs::remove_dir_all(&out)?;
    }
    let site = site()?;
    site.iter().try_for_each(|(path, bytes)| shell::write(out.join("site").join(path), bytes))?;
    shell::write(out.join(format!("dry-fork-{VERSION}-site.zip")), &zipped(&site)?)?;
    shell::write(out.join(format!("dryfork-{VERSION}.tgz")), &tarball(&npm_package()?)?)?;
    shell::command(dryfork)
        .args(["pack", SCENARIO, "--html", "--out"])
        .arg(out.join(format!("dry-fork-{VERSION}.html")))
        .text()?;
    Ok(out)
}

fn site() -> Result<Files> {
    let mut paths =
        SITE.iter().map(|top| shell::files_under(top)).collect::<Result<Vec<_>>>()?.concat();
    paths.retain(|path| !SOURCES.iter().any(|ending| path.ends_with(ending)));
    paths.into_iter().map(|path| Ok((path.clone(), shell::read(path)?))).collect()
}

fn npm_package() -> Result<Files> {
    let example = String::from_utf8(shell::read(Path::new(NPM_SOURCES).join("example.js"))?)?;
    let solver =
        [".js", ".d.ts", "_bg.wasm"].map(|end| format!("assets-generated/hints/hints{end}"));
    let paths = [
        shell::files_under(NPM_SOURCES)?,
        shell::files_under(DRIVER)?,
        solver.into(),
        vec!["LICENSE".into()],
    ];
    let file = |path: String| {
        let (name, bytes) = (path.rsplit('/').next().context("no name")?, shell::read(&path)?);
        let filled = |mark, with| String::from_utf8_lossy(&bytes).replacen(mark, with, 1).into();
        let bytes = match name {
            "package.json" => filled("0.0.0", VERSION),
            "README.md" => filled("EXAMPLE", example.trim_end()),
            _ => bytes,
        };
        Ok((format!("package/{name}"), bytes))
    };
    paths.concat().into_iter().map(file).collect()
}

/// With `index.html` at the top, which is where hosts that take a zip look for it.
pub(crate) fn zipped(files: &Files) -> Result<Vec<u8>> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (path, bytes) in files {
        let file = zip.new_file(path.as_str()).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, settings) = file.unix_permissions(0o100_644).start()?;
        let mut writer = settings.wrap(DeflateEncoder::new(&mut entry, Compression::best()));
        writer.write_all(bytes)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
    }
    Ok(zip.finish()?)
}

fn tarball(files: &Files) -> Result<Vec<u8>> {
    let mut tar = tar::Builder::new(GzEncoder::new(Vec::new(), Compression::best()));
    for (path, bytes) in files {
        let mut header = tar::Header::new_ustar();
        header.set_size(bytes.len() as u64);
        header.set_mode(0o644);
        header.set_mtime(0);
        tar.append_data(&mut header, path, bytes.as_slice())?;
    }
    Ok(tar.into_inner()?.finish()?)
}
