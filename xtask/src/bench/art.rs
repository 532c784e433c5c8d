//! A scenario with a great many pictures.

use super::{Budget, Table, authoring, measure, median_of, released};
use crate::shell;
use anyhow::Result;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

const PICTURES: usize = 500;
const ON_SCREEN: usize = 200;
const PACK: &str = "out.pack";

pub(super) fn rows(table: &mut Table) -> Result<()> {
    let (dryfork, source) = (released()?, crowded()?);
    let pack = || measure(&mut quietly_packing(dryfork(&["pack"]), &source));
    table.row(
        "Compiling 500 pictures",
        median_of(5, pack)?.milliseconds,
        Budget::AtMost(2000.0),
        "ms",
    );
    Ok(())
}

pub(super) fn pack() -> Result<PathBuf> {
    let source = crowded()?;
    measure(&mut quietly_packing(released()?(&["pack"]), &source))?;
    Ok(source.join(PACK))
}

/// Each picture that is not on screen gets a warning.
fn quietly_packing(mut pack: Command, source: &Path) -> Command {
    pack.arg(source).arg("--out").arg(source.join(PACK)).stderr(Stdio::null());
    pack
}

/// Each picture is a file of two frames of 24 by 32. It is night, and the party stands among 200 of them, ten of which give light.
fn crowded() -> Result<PathBuf> {
    let folder =
        authoring::copy("tests/samples/art-1", "bench-art", |name| name.ends_with(".toml"))?;
    let (mut art, mut scenery) = (String::new(), String::new());
    for index in 0..PICTURES {
        let pixel = |at: usize| {
            let (x, y) = (at % 24, at / 48);
            let shade = ((x * y + index * (x + 1) + at / 24) % 48) as u8;
            [
                shade * 5,
                200 - shade * 3,
                60 + shade % 8 * 20,
                if x.abs_diff(12) < 4 + y / 3 { 255 } else { 0 },
            ]
        };
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, 48, 32);
        encoder.set_color(png::ColorType::Rgba);
        encoder
            .write_header()?
            .write_image_data(&(0..48 * 32).flat_map(pixel).collect::<Vec<_>>())?;
        shell::write(folder.join(format!("art/{index}.png")), &bytes)?;
        let light = if index < ON_SCREEN && index % 21 == 0 { 50 } else { 0 };
        art += &format!(
            "prop.p{index} = {{ file = 'art/{index}.png', frames = 2, light = {light} }}\n"
        );
        scenery += &if index < ON_SCREEN {
            format!(
                "scenery.p{index} = [[{}, {}]]\n",
                5 + index % 20 * 3 / 2,
                4 + index / 20 * 3 / 2
            )
        } else {
            String::new()
        };
    }
    let grid = vec![".".repeat(39) + "W"; 22].join("\n");
    let map = format!(
        "name = 'Garden'\nborder = 'sand'\ngrid = '''\n{grid}\n'''\nlegend.W = {{ tile = 'well', do.win = 'end' }}\n{scenery}"
    );
    let index = String::from_utf8(shell::read(folder.join("scenario.toml"))?)?
        .replace("[4, 3], hour = 17", "[19, 11], hour = 22");
    for (name, text) in [("art.toml", art), ("maps/garden.toml", map), ("scenario.toml", index)] {
        shell::write(folder.join(name), text.as_bytes())?;
    }
    Ok(folder)
}
