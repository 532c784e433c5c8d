//! Makes the built-in scenario that the driver embeds: Dry Fork's pack, less the pictures that no
//! method gives out. The pack's own checksum still covers it.

use dryfork_formats::graphics::ending::{self, Ending};
use dryfork_formats::graphics::{cursor, font, portrait};
use dryfork_formats::{FileSet, Reader, seal};
use std::{env, error::Error, fs, path::Path};

const PACK: &str = "../../assets-generated/scenarios/dry-fork.pack";
const LEFT_OUT: [&str; 4] = [portrait::FILES[0], cursor::FILE, font::FILE, seal::FILE];

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={PACK}");
    let whole = FileSet::from_pack(Reader::new(PACK, &fs::read(PACK)?))?;
    let mut files = FileSet::default();
    for (name, bytes) in whole.iter().filter(|(name, _)| !LEFT_OUT.contains(name)) {
        files.insert(name, bytes.to_vec());
    }
    let still = Ending { updates: Vec::new(), ..Ending::read(whole.reader(ending::FILE)?)? };
    files.insert(ending::FILE, still.write()?);
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join("built-in.pack"), files.to_pack())?)
}
