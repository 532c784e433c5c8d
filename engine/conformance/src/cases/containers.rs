//! The second milestone: blocks, the small files, packs and sums.

use std::array::from_fn;

use dryfork_formats::block::{Disk, MSQ, Packed};
use dryfork_formats::graphics::tileset::Tileset;
use dryfork_formats::graphics::{Picture, font};
use dryfork_formats::map::{MapAddress, SIZES};
use dryfork_formats::savegame::{Group, Position, Savegame};
use dryfork_formats::shop::{Item, ShopList};
use dryfork_formats::skills::{self, Skill};
use dryfork_formats::tables::{LOCATIONS, NO_SAVEGAME, Tables};
use dryfork_formats::{FileSet, seal, strings};
use serde_json::json;

use super::{Family, Requests, edit_bytes, exact, with_refusal};
use crate::draw::Draw;
use crate::forms;
use crate::made::{FITS, people, text};

const BLOCKS: &str = "formats.md#containers";
const PICTURES: &str = "formats.md#pictures";
const PACKS: &str = "formats.md#packs";
const SUMS: &str = "formats.md#sums";

pub(super) const FAMILIES: &[Family] = &[
    Family("packed", "read-packed", BLOCKS, 4, packed),
    Family("packed-unsigned", "read-packed", BLOCKS, 1, |draw, number| {
        with_refusal(packed(draw, number), |request| {
            edit_bytes(&mut request["data"], |data| data[draw.count(4..=6)] ^= 1);
        })
    }),
    Family("shop-list", "read-shop-list", "formats.md#shop-lists", 4, shop_list),
    Family("wrong-disk", "read-shop-list", BLOCKS, 1, |draw, _| {
        with_refusal(shop_list(draw, 1), |request| request["disk"] = 2.into())
    }),
    Family("skills", "read-skills", "formats.md#labskillbin", 3, |draw, _| {
        let table = from_fn(|_| Skill {
            minimum_iq: draw.within(0..=31),
            cost: draw.within(0..=7),
            attribute: draw.within(0x0E..=0x14),
        });
        reading(skills::write(&table).expect(FITS))
    }),
    Family("character", "read-character", "formats.md#characters", 5, |draw, _| {
        reading(people::any_record(draw).write().expect(FITS))
    }),
    Family("savegame", "read-savegame", "formats.md#savegame", 4, savegame),
    Family("savegame-damaged", "read-savegame", "formats.md#rotating-xor", 1, |draw, number| {
        with_refusal(savegame(draw, number), |request| {
            edit_bytes(&mut request["data"], |data| data[draw.count(6..=0x800)] ^= 4);
        })
    }),
    Family("string-file", "read-string-file", "formats.md#string-tables", 4, |draw, number| {
        let tables: Vec<_> = (0..=number).map(|index| text::table(draw, 2 + 3 * index)).collect();
        reading(strings::write_file(&tables).expect(FITS))
    }),
    Family("tables", "read-tables", "formats.md#labtablesbin", 5, tables),
    Family("tileset", "read-tileset", PICTURES, 3, |draw, number| {
        let tiles = draw.several(number..=number, picture);
        reading(Tileset { disk: draw.within(0..=1), tiles }.write().expect(FITS))
    }),
    Family("font", "read-font", PICTURES, 3, |draw, number| {
        reading(font::write(&draw.several(number..=3 * number, picture)))
    }),
    Family("read-pack", "read-pack", PACKS, 4, |draw, number| {
        reading(files(draw, number).to_pack())
    }),
    Family("pack-damaged", "read-pack", PACKS, 2, |draw, number| {
        with_refusal(reading(files(draw, number).to_pack()), |request| {
            edit_bytes(&mut request["data"], |data| {
                let in_last_file = data.len() - draw.count(5..=8);
                data[in_last_file] ^= 1 << draw.within(0..=7);
            });
        })
    }),
    Family("write-pack", "write-pack", PACKS, 4, writing),
    Family("write-sums", "write-sums", SUMS, 3, writing),
    Family("check-sums", "check-sums", SUMS, 3, |draw, number| {
        with_refusal(exact(json!({ "files": forms::files(&sealed(draw)) })), |request| {
            edit_bytes(&mut request["files"]["GAME1"], |file| match number {
                1 => file[0] ^= 1,
                2 => file.push(0),
                // Only the list and the JSON files are forgiven this.
                _ => drop(file.splice(..0, *b"\xEF\xBB\xBF")),
            });
        })
    }),
    Family("sums-from-windows", "check-sums", SUMS, 2, |draw, number| {
        let (mut files, name) = (sealed(draw), ["DRYFORK.JSON", seal::FILE][number - 1]);
        let text = String::from_utf8_lossy(files.get(name).unwrap_or_default());
        files.insert(name, format!("\u{FEFF}{}", text.replace('\n', "\r\n")).into_bytes());
        exact(json!({ "files": forms::files(&files) }))
    }),
];

fn reading(data: Vec<u8>) -> Requests {
    exact(json!({ "data": hex::encode(data) }))
}

fn writing(draw: &mut Draw, number: usize) -> Requests {
    exact(json!({ "files": forms::files(&files(draw, number)) }))
}

/// The disks take turns.
pub(super) fn disk_of(number: usize) -> Disk {
    Disk::BOTH[(number - 1) % 2]
}

fn packed(draw: &mut Draw, number: usize) -> Requests {
    let payload = draw.uneven_bytes(30 * number..=100 * number);
    let block = Packed { disk: draw.within(0..=1), payload }.write(MSQ);
    reading([block, draw.bytes(0..=number - 1)].concat())
}

fn shop_list(draw: &mut Draw, number: usize) -> Requests {
    let header = from_fn(|_| draw.byte());
    let items = from_fn(|_| Item {
        price: draw.word() as u16,
        stock: draw.byte(),
        kind: draw.within(0..=31),
        flags: draw.within(0..=7),
        capacity: draw.byte(),
        skill: draw.byte(),
        damage: draw.byte(),
        ammo: draw.byte(),
    });
    let disk = disk_of(number);
    let data = ShopList { header, items }.write(disk).expect(FITS);
    exact(json!({ "data": hex::encode(data), "disk": disk as u8 + 1 }))
}

fn savegame(draw: &mut Draw, number: usize) -> Requests {
    let mut order = [1, 2, 3, 4, 5, 6, 7];
    draw.shuffle(&mut order);
    let members = 2 * number - 1;
    order[members..].fill(0);
    let [position, previous] = from_fn(|_| Position {
        x: draw.within(0..=63),
        y: draw.within(0..=63),
        location: draw.within(0..=49),
    });
    let mut savegame = Savegame {
        current_members: members as u8,
        total_members: members as u8,
        location: position.location,
        minute: draw.within(0..=59),
        hour: draw.within(0..=23),
        serial: draw.word(),
        characters: from_fn(|_| people::any_record(draw)),
        ..Savegame::default()
    };
    savegame.groups[0] = Group { unknown: 0, order, position, previous };
    let disk = disk_of(number);
    exact(json!({ "data": hex::encode(savegame.write(disk).expect(FITS)), "disk": disk as u8 + 1 }))
}

fn tables(draw: &mut Draw, number: usize) -> Requests {
    let second_savegame = if number.is_multiple_of(2) { draw.word() >> 12 } else { NO_SAVEGAME };
    let mut tables = Tables {
        shared_locations: from_fn(|_| draw.within(0..=49)),
        savegame_offsets: [draw.word() >> 12, second_savegame],
        shop_list_offsets: from_fn(|_| draw.word() as u16),
        shop_list_counts: [draw.within(1..=4), (second_savegame != NO_SAVEGAME).into()],
        ..Tables::default()
    };
    let mut locations: Vec<_> = (0..LOCATIONS as u8).collect();
    draw.shuffle(&mut locations);
    for &location in &locations[..4 * number] {
        let address = MapAddress {
            disk: draw.pick(&Disk::BOTH),
            offset: draw.count(0..=200_000),
            size: draw.pick(&SIZES),
            tile_map_offset: draw.count(2000..=60_000),
        };
        tables.add_map(location, address).expect(FITS);
    }
    reading(tables.write())
}

fn picture<const W: usize, const H: usize>(draw: &mut Draw) -> Picture<W, H> {
    Picture::from_fn(|_, _| draw.byte())
}

fn files(draw: &mut Draw, count: usize) -> FileSet {
    let mut files = FileSet::default();
    for _ in 0..count {
        let name = text::word(draw) + draw.pick(&["", "1", ".BIN", ".WLF"]);
        files.insert(&name, draw.bytes(4..=60));
    }
    files
}

fn sealed(draw: &mut Draw) -> FileSet {
    let mut files = files(draw, 2);
    files.insert("GAME1", draw.bytes(10..=60));
    files.insert("DRYFORK.JSON", format!("{:#}\n", json!({ "seed": draw.word() })).into_bytes());
    seal::seal(&mut files);
    files
}
