//! The original dialect: each place where the 1988 game parts from the specification.

mod blocks;
mod layout;
mod maps;
mod pictures;
mod program;
mod records;
mod saves;

use dryfork_formats::block::Disk;
use dryfork_formats::map::{MapAddress, MapBlock};
use dryfork_formats::{Dialect, Error, Reader};
use layout::{MapPlan, Scale};

fn file(bytes: &[u8]) -> Reader<'_> {
    Reader::new("TEST", bytes)
}

fn from_set(name: &str, scale: Scale) -> Vec<u8> {
    layout::set(scale).into_iter().find(|&(own, _)| own == name).unwrap().1
}

fn read_block(plan: &MapPlan, block: &[u8], dialect: Dialect) -> Result<MapBlock, Error> {
    let (size, tile_map_offset) = (plan.size as u8, plan.tile_map_offset());
    let address = MapAddress { disk: Disk::One, offset: 0, size, tile_map_offset };
    MapBlock::read_as(file(block), address, dialect)
}

fn read(plan: &MapPlan) -> MapBlock {
    read_block(plan, &plan.block(0), Dialect::Original).unwrap()
}

/// The class and action of each record that has a warning.
fn warned(block: &MapBlock) -> Vec<(u8, u8)> {
    let names = block.warnings.iter().map(|warning| warning.record.expect("no section is lost"));
    names.map(|name| (name.class, name.action)).collect()
}
