//! The operations that read and write blocks, files and maps.

use anyhow::{Context, Result, bail};
use dryfork_formats::block::{Disk, MSQ, Packed};
use dryfork_formats::character::Character;
use dryfork_formats::codec::huffman::MAX_UNPACKED;
use dryfork_formats::graphics::tileset::Tileset;
use dryfork_formats::map::{MapAddress, MapBlock};
use dryfork_formats::savegame::Savegame;
use dryfork_formats::shop::ShopList;
use dryfork_formats::tables::{self, NO_SAVEGAME, Tables};
use dryfork_formats::{FileSet, Reader, graphics, seal, strings};
use serde_json::{Value, json};

use crate::fields::Fields;
use crate::forms::{self, trimmed};

/// Reads the request's `data`.
fn read<T>(
    request: &Value,
    read: impl FnOnce(Reader) -> Result<T, dryfork_formats::Error>,
) -> Result<T> {
    Ok(read(Reader::new("data", &request.bytes("data")?))?)
}

fn disk(request: &Value) -> Result<Disk> {
    match request.field("disk")? {
        1u8 => Ok(Disk::One),
        2 => Ok(Disk::Two),
        _ => bail!("a disk is 1 or 2"),
    }
}

/// One hexadecimal digit for each pixel.
fn digits(pixels: &[u8]) -> String {
    pixels.iter().filter_map(|&colour| char::from_digit(colour.into(), 16)).collect()
}

pub(super) fn packed(request: &Value) -> Result<Value> {
    read(request, |mut data| {
        let Packed { disk, payload } = Packed::read(&mut data, MSQ, MAX_UNPACKED)?;
        Ok(json!({ "disk_byte": disk, "plain": hex::encode(payload), "used": data.offset() }))
    })
}

pub(super) fn shop_list(request: &Value) -> Result<Value> {
    let disk = disk(request)?;
    let list = read(request, |mut data| ShopList::read(&mut data, disk))?;
    Ok(json!({ "items": forms::shop_list(&list) }))
}

pub(super) fn skills(request: &Value) -> Result<Value> {
    Ok(json!({ "skills": forms::skills(&read(request, dryfork_formats::skills::read)?) }))
}

pub(super) fn character(request: &Value) -> Result<Value> {
    Ok(forms::character(&read(request, |mut data| Character::read(&mut data))?))
}

pub(super) fn savegame(request: &Value) -> Result<Value> {
    let disk = disk(request)?;
    Ok(forms::savegame(&read(request, |mut data| Savegame::read(&mut data, disk))?))
}

pub(super) fn string_file(request: &Value) -> Result<Value> {
    let tables = read(request, strings::read_file)?;
    Ok(json!({ "tables": tables.iter().map(|table| trimmed(&table.strings)).collect::<Vec<_>>() }))
}

pub(super) fn tables(request: &Value) -> Result<Value> {
    let tables = read(request, Tables::read)?;
    let mut maps = Vec::new();
    for location in 0..tables::LOCATIONS as u8 {
        maps.extend(tables.map_address(location)?.map(|address| {
            json!({
                "location": location,
                "disk": address.disk as u8 + 1,
                "offset": address.offset,
                "width": address.size,
                "tile_map_offset": address.tile_map_offset,
            })
        }));
    }
    Ok(json!({
        "maps": maps,
        "shared_locations": &tables.shared_locations[..],
        "savegame_offsets": tables.savegame_offsets.map(|at| (at != NO_SAVEGAME).then_some(at)),
        "savegame_size": tables.savegame_size,
        "shop_list_offsets": tables.shop_list_offsets,
        "shop_list_counts": tables.shop_list_counts,
    }))
}

pub(super) fn tileset(request: &Value) -> Result<Value> {
    let tiles = read(request, |mut data| Tileset::read(&mut data))?.tiles;
    Ok(json!({ "tiles": tiles.iter().map(|tile| digits(tile.pixels())).collect::<Value>() }))
}

pub(super) fn font(request: &Value) -> Result<Value> {
    let glyphs = read(request, graphics::font::read)?;
    Ok(json!({ "glyphs": glyphs.iter().map(|glyph| digits(glyph.pixels())).collect::<Value>() }))
}

pub(super) fn pack(request: &Value) -> Result<Value> {
    Ok(json!({ "files": forms::files(&read(request, FileSet::from_pack)?) }))
}

pub(super) fn write_pack(request: &Value) -> Result<Value> {
    Ok(json!({ "data": hex::encode(request.files("files")?.to_pack()) }))
}

pub(super) fn write_sums(request: &Value) -> Result<Value> {
    let mut files = request.files("files")?;
    seal::seal(&mut files);
    Ok(json!({ "text": str::from_utf8(files.reader(seal::FILE)?.rest())? }))
}

pub(super) fn check_sums(request: &Value) -> Result<Value> {
    let files = request.files("files")?;
    seal::verify(&files)?;
    let listed = seal::unchanged(&files).into_iter().filter(|&name| name != seal::FILE);
    Ok(json!({ "listed": listed.collect::<Value>() }))
}

pub(super) fn map(request: &Value) -> Result<Value> {
    let address = MapAddress {
        disk: disk(request)?,
        offset: 0,
        size: request.field("width")?,
        tile_map_offset: request.field::<u16>("tile_map_offset")?.into(),
    };
    Ok(forms::map(&read(request, |data| MapBlock::read(data, address))?.map))
}

pub(super) fn find_map(request: &Value) -> Result<Value> {
    let files = request.files("files")?;
    let tables = Tables::read(files.reader(tables::FILE)?)?;
    let block = tables.read_map(&files, request.field("location")?)?;
    Ok(forms::map(&block.context("that location is not used")?.map))
}
