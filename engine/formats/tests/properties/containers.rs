//! Characters, savegames, shop lists, skills, tables, packs and sums.

use crate::{FILE, bytes, check, damages, seeded};
use dryfork_formats::block::Disk;
use dryfork_formats::character::{self, Character};
use dryfork_formats::codec::rotating_xor;
use dryfork_formats::savegame::Savegame;
use dryfork_formats::shop::ShopList;
use dryfork_formats::tables::Tables;
use dryfork_formats::{FileSet, Reader, seal, skills};
use proptest::collection::vec;
use proptest::prelude::*;

const NAME: std::ops::Range<usize> = 0..0x0E;
const RANK: std::ops::Range<usize> = 0x32..0x4B;

/// Any bytes are a character, once its two texts end in NULs. That covers the unknown bytes too.
fn character_bytes() -> impl Strategy<Value = Vec<u8>> {
    bytes(character::SIZE).prop_map(|mut record| {
        for field in [NAME, RANK] {
            let text = &mut record[field];
            let end = text.iter().position(|&byte| byte < 16).unwrap_or(text.len() - 1);
            text[end..].fill(0);
        }
        record
    })
}

pub(crate) fn character() -> impl Strategy<Value = Character> {
    character_bytes().prop_map(|record| Character::read(&mut Reader::new(FILE, &record)).unwrap())
}

pub(crate) fn disk() -> impl Strategy<Value = Disk> {
    prop::sample::select(&Disk::BOTH[..])
}

fn encrypted_block(disk: Disk, plain: &[u8]) -> Vec<u8> {
    [&b"msq"[..], &[b'0' + disk as u8], &rotating_xor::encode(plain)].concat()
}

fn file_set() -> impl Strategy<Value = FileSet> {
    vec(bytes(0..80), 0..5).prop_map(|contents| {
        let mut files = FileSet::default();
        for (index, content) in contents.into_iter().enumerate() {
            files.insert(&format!("file{index}.bin"), content);
        }
        files
    })
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn characters(record in character_bytes(), damages in damages()) {
        let read = |mut reader: Reader| Character::read(&mut reader);
        let character = read(Reader::new(FILE, &record)).unwrap();
        prop_assert_eq!(&character.write().unwrap(), &record);
        check(&character, &record, &damages, read);
    }

    #[test]
    fn savegames(
        (head, party, tail) in (bytes(0x100), vec(character_bytes(), 7), bytes(0xA00)),
        disk in disk(),
        damages in damages(),
    ) {
        let block = [encrypted_block(disk, &[head, party.concat()].concat()), tail].concat();
        let read = |mut reader: Reader| Savegame::read(&mut reader, disk);
        let savegame = read(Reader::new(FILE, &block)).unwrap();
        prop_assert_eq!(&savegame.write(disk).unwrap(), &block);
        check(&savegame, &block, &damages, read);
    }

    #[test]
    fn shop_lists(plain in bytes(760), disk in disk(), damages in damages()) {
        let block = encrypted_block(disk, &plain);
        let read = |mut reader: Reader| ShopList::read(&mut reader, disk);
        let list = read(Reader::new(FILE, &block)).unwrap();
        prop_assert_eq!(&list.write(disk).unwrap(), &block);
        check(&list, &block, &damages, read);
    }

    #[test]
    fn skill_tables(rows in vec((0..32u8, 0..8u8, any::<u8>()), skills::COUNT), damages in damages()) {
        let table = std::array::from_fn(|index| {
            let (minimum_iq, cost, attribute) = rows[index];
            skills::Skill { minimum_iq, cost, attribute }
        });
        check(&table, &skills::write(&table).unwrap(), &damages, skills::read);
    }

    #[test]
    fn tables_and_whatever_they_point_to(
        body in bytes(Tables::default().write().len() - 8),
        game in bytes(0..400),
        damages in damages(),
    ) {
        let tables = Tables::read(Reader::new(FILE, &[b"WLLABTB1", &body[..]].concat())).unwrap();
        check(&tables, &tables.write(), &damages, Tables::read);

        let mut files = FileSet::default();
        files.insert("GAME1", game);
        for location in 0..=u8::MAX {
            let map = tables.read_map(&files, tables.resolve_location(location));
            prop_assert!(!matches!(map, Ok(Some(_))));
        }
        prop_assert!(tables.read_savegame(&files, Disk::One).is_err());
        prop_assert!(tables.read_shop_lists(&files).map_or(true, |lists| lists.is_empty()));
    }

    #[test]
    fn packs_notice_all_damage(files in file_set(), damages in damages()) {
        let pack = files.to_pack();
        check(&files, &pack, &damages, FileSet::from_pack);
        for damaged in damages.iter().map(|damage| damage.apply(&pack)) {
            prop_assert_eq!(FileSet::from_pack(Reader::new(FILE, &damaged)).is_ok(), damaged == pack);
        }
    }

    #[test]
    fn sums_name_the_damaged_file(mut files in file_set(), damages in damages()) {
        seal::seal(&mut files);
        prop_assert_eq!(seal::verify(&files), Ok(()));
        for (name, content) in files.iter() {
            for damage in &damages {
                let mut damaged = files.clone();
                damaged.insert(name, damage.apply(content));
                let blamed = seal::verify(&damaged).err().map(|error| error.file().to_owned());
                prop_assert_eq!(blamed.as_deref(), (damaged != files).then_some(name));
            }
        }
    }
}
