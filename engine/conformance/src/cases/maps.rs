//! The third milestone: reading a map. Each family adds one thing to a map of bare cells.

use dryfork_formats::FileSet;
use dryfork_formats::block::Disk;
use dryfork_formats::map::{MapAddress, SIZES, class};
use dryfork_formats::tables::{self, Tables};
use serde_json::json;

use super::containers::disk_of;
use super::{Family, Requests, edit_bytes, exact, with_refusal};
use crate::draw::Draw;
use crate::forms::{self, CLASSES};
use crate::made::map::Plan;
use crate::made::{FITS, text};

const MAPS: &str = "formats.md#maps";
const RECORDS: &str = "formats.md#records";

pub(super) const FAMILIES: &[Family] = &[
    Family("cells", "read-map", MAPS, 4, |draw, number| of_classes(draw, number, &[])),
    Family("people", "read-map", MAPS, 3, |draw, number| {
        reading(draw, number, Plan { people: number, ..Plan::BARE })
    }),
    Family("print", "read-map", RECORDS, 3, |draw, n| of_classes(draw, n, &[class::PRINT])),
    Family("encounter", "read-map", RECORDS, 3, |draw, n| of_classes(draw, n, &[class::ENCOUNTER])),
    Family("door", "read-map", RECORDS, 3, |draw, n| of_classes(draw, n, &[class::DOOR])),
    Family("loot", "read-map", RECORDS, 3, |draw, n| of_classes(draw, n, &[class::LOOT])),
    Family("shop", "read-map", RECORDS, 2, |draw, n| of_classes(draw, n, &[class::SHOP])),
    Family("exit", "read-map", RECORDS, 3, |draw, n| of_classes(draw, n, &[class::TRANSITION])),
    Family("blocked", "read-map", RECORDS, 2, |draw, n| of_classes(draw, n, &[class::BLOCKED])),
    Family("whole", "read-map", MAPS, 4, |draw, number| reading(draw, number, WHOLE)),
    Family("wide", "read-map", MAPS, 3, |draw, number| {
        reading(draw, number, Plan { size: SIZES[1], span: SIZES[1], ..WHOLE })
    }),
    Family("damaged", "read-map", MAPS, 2, |draw, number| {
        with_refusal(reading(draw, number, WHOLE), |request| {
            edit_bytes(&mut request["data"], |data| data[draw.count(6..=1500)] ^= 1);
        })
    }),
    Family("by-location", "find-map", "formats.md#labtablesbin", 5, by_location),
];

const WHOLE: Plan = Plan { classes: &CLASSES, people: 2, ..Plan::BARE };

fn of_classes(draw: &mut Draw, number: usize, classes: &[u8]) -> Requests {
    reading(draw, number, Plan { classes, ..Plan::BARE })
}

fn reading(draw: &mut Draw, number: usize, plan: Plan) -> Requests {
    let (mut map, disk) = (plan.make(draw), disk_of(number));
    // Play would be slow or deadly with such figures, but a reader must take them.
    map.strings.dictionary = text::dictionary(draw);
    map.info.time_per_step = draw.word() as u16;
    map.monsters[0].sturdiness = draw.word() as u16;
    for cell in &mut map.cells[..32] {
        cell.image = draw.byte();
    }
    let written = map.write(disk).expect(FITS);
    exact(json!({
        "data": hex::encode(written.bytes),
        "disk": disk as u8 + 1,
        "width": plan.size,
        "tile_map_offset": written.tile_map_offset,
    }))
}

fn by_location(draw: &mut Draw, number: usize) -> Requests {
    let mut locations: Vec<_> = (0..tables::LOCATIONS as u8).collect();
    draw.shuffle(&mut locations);
    let (mut tables, mut disks) = (Tables::default(), [Vec::new(), Vec::new()]);
    for (index, &location) in locations[..4].iter().enumerate() {
        let disk = disk_of(index + 1);
        let (written, file) =
            (WHOLE.make(draw).write(disk).expect(FITS), &mut disks[disk as usize]);
        let (offset, tile_map_offset) = (file.len(), written.tile_map_offset);
        let address = MapAddress { disk, offset, size: WHOLE.size, tile_map_offset };
        tables.add_map(location, address).expect(FITS);
        file.extend(written.bytes);
    }
    let mut files = FileSet::default();
    files.insert(tables::FILE, tables.write());
    for (disk, bytes) in Disk::BOTH.into_iter().zip(disks) {
        files.insert(disk.game_file(), bytes);
    }
    let sound = exact(json!({ "files": forms::files(&files), "location": locations[number % 4] }));
    match number {
        ..5 => sound,
        _ => with_refusal(sound, |request| request["location"] = locations[4].into()),
    }
}
