//! Lists the maps in a folder of compiled files, each with its size and its first words.

use std::{env, error::Error, fs};

use dryfork_formats::FileSet;
use dryfork_formats::tables::{self, Tables};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = env::args_os().nth(1).ok_or("give the path of a folder of compiled files")?;
    let mut files = FileSet::default();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.path().is_file() {
            files.insert(&entry.file_name().to_string_lossy(), fs::read(entry.path())?);
        }
    }

    let tables = Tables::read(files.reader(tables::FILE)?)?;
    for location in 0..tables::LOCATIONS as u8 {
        let Some(block) = tables.read_map(&files, location)? else { continue };
        let size = block.map.info.size;
        let words = block.map.strings.strings.iter().find(|text| !text.is_empty());
        println!("{location}: {size} by {size}, {:?}", words.map_or("", String::as_str));
    }
    Ok(())
}
