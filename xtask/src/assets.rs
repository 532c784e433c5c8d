//! `cargo xtask build`: makes assets-generated/ from the sources.

use crate::shell::{self, Run, root};
use crate::tools::{self, WASM_TARGET, WasmRust};
use crate::{font, freshness, icons, scenarios};
use anyhow::{Result, bail, ensure};

use std::fs;
use std::path::{Path, PathBuf};

pub(crate) const SCENARIO: &str = "scenario/dry-fork";
pub(crate) const PACK: &str = "assets-generated/scenarios/dry-fork.pack";

pub(crate) const STYLES: &str = "web-rich/styles";

/// In the order of building: the driver embeds the scenario, and the site lists all the rest.
const PARTS: &[&str] =
    &["scenario", "driver", "page", "hints", "audio", "viewer", "studio", "site"];

/// A crate that becomes an ES module, in the folder of assets-generated/ that is named after its part.
struct Module {
    part: &'static str,
    package: &'static str,
    name: &'static str,
}

const MODULES: [Module; 6] = [
    Module { part: "driver", package: "dryfork-wasm", name: "dryfork" },
    Module { part: "page", package: "dryfork-page", name: "page" },
    Module { part: "hints", package: "dryfork-hints", name: "hints" },
    Module { part: "audio", package: "dryfork-audio", name: "audio" },
    Module { part: "viewer", package: "dryfork-viewer", name: "viewer" },
    Module { part: "studio", package: "dryfork-studio", name: "engine" },
];

/// The modules that run in a worker, each with its script.
const WORKERS: [(&str, &str); 2] =
    [("hints", "web/worker/solver.js"), ("audio", "web-rich/worker/sound.js")];

/// The studio's own scripts and styles. They are joined at every build, as that needs no compiler.
const STUDIO_BUNDLES: [(&str, &str); 4] = [
    ("studio/src/code/codemirror.js", "assets-generated/studio/codemirror.js"),
    ("studio/src/main.js", "assets-generated/studio/studio.js"),
    ("studio/src/worker/main.js", "assets-generated/studio/worker.js"),
    ("studio/styles/index.css", "assets-generated/studio/studio.css"),
];
const STUDIO_GLUE: &str = "assets-generated/studio/engine.js";

pub(crate) fn build(options: &[&str]) -> Result<()> {
    let is_quick = options.contains(&"--quick");
    let chosen: Vec<&str> = options.iter().copied().filter(|&word| word != "--quick").collect();
    if let Some(unknown) = chosen.iter().find(|part| !PARTS.contains(part)) {
        bail!("there is no part called {unknown}; choose from {}", PARTS.join(", "));
    }
    let is_wanted = |part| chosen.is_empty() || chosen.contains(&part);
    if is_wanted("scenario") {
        scenarios::pack_all()?;
    }
    for module in MODULES.iter().filter(|module| is_wanted(module.part)) {
        module.build(is_quick)?;
    }
    if is_wanted("studio") {
        scenarios::zip_sources()?;
    }
    if is_wanted("site") {
        icons::write()?;
        font::write(PACK)?;
    }
    bundle(&format!("{STYLES}/index.css"), "assets-generated/page/page.css", None)?;
    bundle("web/main.js", "assets-generated/classic/classic.js", None)?;
    for (entry, output) in STUDIO_BUNDLES {
        bundle(entry, output, Some(&root().join(STUDIO_GLUE)))?;
    }
    freshness::write_site_list()?;
    if chosen.is_empty() && !is_quick { freshness::stamp() } else { Ok(()) }
}

fn bundle(entry: &str, output: &str, glue: Option<&Path>) -> Result<()> {
    tools::node()?.args(["xtask/scripts/bundle.js", entry, output]).args(glue).run()
}

pub(crate) fn empty_folder(name: &str) -> Result<PathBuf> {
    let folder = shell::target_dir().join("xtask").join(name);
    if folder.exists() {
        fs::remove_dir_all(&folder)?;
    }
    fs::create_dir_all(&folder)?;
    Ok(folder)
}

impl Module {
    fn build(&self, is_quick: bool) -> Result<()> {
        let rust = WasmRust::get()?;
        let private = private_folders(&rust)?;
        let staging = empty_folder(self.name)?;
        shell::command(tools::bindgen()?)
            .args(["bind", "--target", "web", "--out-name", self.name, "--out-dir"])
            .arg(&staging)
            .arg(self.compile(&rust, &private, is_quick)?)
            .run()?;

        let [glue, types, wasm] =
            [".js", ".d.ts", "_bg.wasm"].map(|end| format!("{}{end}", self.name));
        if !is_quick {
            optimise(&staging.join(&wasm))?;
        }
        if self.part == "page" {
            let joined = staging.join("joined.js");
            bundle("web-rich/boot.js", &joined.to_string_lossy(), Some(&staging.join(&glue)))?;
            fs::rename(joined, staging.join(&glue))?;
        }
        if let Some((part, entry)) = WORKERS.iter().find(|(part, _)| *part == self.part) {
            bundle(
                entry,
                &format!("assets-generated/{part}/worker.js"),
                Some(&staging.join(&glue)),
            )?;
        }
        for file in [&wasm, &types, &glue] {
            let mut bytes = shell::read(staging.join(file))?;
            if *file == types {
                bytes = without_any(&String::from_utf8(bytes)?).into_bytes();
            }
            if !is_quick {
                refuse_private_paths(file, &bytes, &private)?;
            }
            let path = format!("assets-generated/{}/{file}", self.part);
            shell::write(&path, &bytes)?;
            println!("{path}: {} bytes", bytes.len());
        }
        Ok(())
    }

    fn compile(&self, rust: &WasmRust, private: &[Private], is_quick: bool) -> Result<PathBuf> {
        let profile = if is_quick { "wasm-quick" } else { "wasm" };
        let mut flags = vec!["-Ctarget-feature=+simd128".to_owned()];
        flags.extend(
            private
                .iter()
                .map(|(folder, alias)| format!("--remap-path-prefix={}={alias}", folder.display())),
        );
        // Cargo leaves out link-time optimisation for a crate that is also built as an rlib.
        rust.cargo("rustc")?
            .args([
                "--lib",
                "--crate-type",
                "cdylib",
                "--profile",
                profile,
                "--package",
                self.package,
            ])
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1F"))
            .run()?;
        let file = format!("{}.wasm", self.package.replace('-', "_"));
        Ok(rust.target_dir().join(WASM_TARGET).join(profile).join(file))
    }
}

fn optimise(wasm: &Path) -> Result<()> {
    tools::npm_program("binaryen/bin/wasm-opt")?
        // What is left out makes the file smaller but its gzip, which is downloaded, 6% larger.
        .args([
            "-Oz",
            "--flatten",
            "--rereloop",
            "-Oz",
            "-Oz",
            "-Oz",
            "--reorder-functions-by-name",
        ])
        .args(["--one-caller-inline-max-function-size=0"])
        .args(["--skip-pass=reorder-functions", "--skip-pass=merge-similar-functions"])
        .args(["--skip-pass=local-cse", "--skip-pass=code-folding"])
        .args(["--always-inline-max-function-size=4"])
        // The stack grows down to address 0, so only its overflow would reach low memory.
        .args(["--low-memory-unused", "--zero-filled-memory", "--strip-target-features"])
        .args(["--strip-debug", "--strip-producers", "--output"])
        .args([wasm, wasm])
        .run()
}

/// wasm-bindgen declares the raw exports, which no caller should touch, with `any`.
fn without_any(types: &str) -> String {
    let Some((before, rest)) = types.split_once("export interface InitOutput {") else {
        return types.to_owned();
    };
    let after = rest.split_once("\n}").map_or("", |(_, after)| after);
    format!(
        "{before}export interface InitOutput {{\n    readonly memory: WebAssembly.Memory;\n}}{after}"
    )
}

/// A folder of this machine, and what panic messages call it.
type Private = (PathBuf, &'static str);

/// The last match wins, so the widest folder comes first.
fn private_folders(rust: &WasmRust) -> Result<Vec<Private>> {
    let home = tools::home().filter(|home| home.parent().is_some());
    let cargo_home = shell::variable("CARGO_HOME").or_else(|| Some(home.as_ref()?.join(".cargo")));
    let mut folders: Vec<Private> = home.map(|home| (home, "home")).into_iter().collect();
    folders.extend([(root(), "."), (rust.target_dir(), "target"), (rust.sysroot()?, "rust")]);
    if let Some(cargo_home) = cargo_home {
        // Each registry's folder is named after its host, which differs behind a mirror.
        let registries = fs::read_dir(cargo_home.join("registry/src")).into_iter().flatten();
        folders.push((cargo_home, "cargo"));
        folders.extend(registries.flatten().map(|registry| (registry.path(), "crates")));
    }
    Ok(folders)
}

fn refuse_private_paths(file: &str, bytes: &[u8], private: &[Private]) -> Result<()> {
    let text = String::from_utf8_lossy(bytes);
    for (folder, _) in private {
        let folder = format!("{}{}", folder.display(), std::path::MAIN_SEPARATOR);
        ensure!(!text.contains(&folder), "{file} holds a path of this machine: {folder}");
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn raw_exports_are_left_out_of_the_types() {
        let types = "a\nexport interface InitOutput {\n    readonly f: (a: any) => void;\n}\nb";
        let expected =
            "a\nexport interface InitOutput {\n    readonly memory: WebAssembly.Memory;\n}\nb";
        assert_eq!(without_any(types), expected);
    }

    #[test]
    fn a_private_path_is_refused() {
        let private = [(PathBuf::from("ranger"), "home")];
        let inside = Path::new("ranger").join("lib.rs").display().to_string();
        assert!(refuse_private_paths("a.wasm", inside.as_bytes(), &private).is_err());
        assert!(refuse_private_paths("a.wasm", b"rangers", &private).is_ok());
    }
}
