//! Trials of compiled data. Damage is done beneath the ciphers, the packing and the hashes, which
//! would otherwise stop nearly all of it at the door.

use super::player::Player;
use super::worlds::{DRY_FORK, GULCH, unsealed};
use super::{accepted, numbered, part_of, with_checksum, without_checksum};
use dryfork_core::{Key, Session, Start, World, hook, notes};
use dryfork_formats::block::Packed;
use dryfork_formats::codec::{huffman, rotating_xor};
use dryfork_formats::graphics::{cursor, ending, font, portrait, sprite, tileset, title};
use dryfork_formats::tables::{self, Tables};
use dryfork_formats::{FileSet, Reader, savegame, seal, skills, strings};
use std::sync::{Arc, LazyLock};

/// The signature and the cipher header of a block of GAME1.
const BLOCK_HEADER: usize = 6;

/// A sound input, and what reads one.
type Format = (Vec<u8>, fn(&[u8]) -> bool);

static FORMATS: LazyLock<Vec<Format>> = LazyLock::new(|| {
    let file = |name| DRY_FORK.files().get(name).unwrap().to_vec();
    let sprites = [file(sprite::MASK_FILE), file(sprite::FILE)].concat();
    let (face, tiles) = (&*PORTRAIT, &*TILESET);
    vec![
        (huffman::encode(b"ABRACADABRA"), |bytes| is_ok(huffman::decode(&mut reader(bytes), 11))),
        (rotating_xor::encode(b"SPELL"), |bytes| {
            is_ok(rotating_xor::decode_prefix(&mut reader(bytes), bytes.len().saturating_sub(2)))
        }),
        (file(tables::FILE), |bytes| is_ok(Tables::read(reader(bytes)))),
        (file("LABSTR.BIN"), |bytes| is_ok(strings::read_file(reader(bytes)))),
        (file("LABSKILL.BIN"), |bytes| is_ok(skills::read(reader(bytes)))),
        (file(font::FILE), |bytes| is_ok(font::read(reader(bytes)))),
        (file(cursor::FILE), |bytes| is_ok(cursor::read(reader(bytes)))),
        (file(title::FILE), |bytes| is_ok(title::read(reader(bytes)))),
        (sprites, |bytes| {
            let (masks, pictures) = bytes.split_at(bytes.len() / 5);
            is_ok(sprite::read(reader(pictures), reader(masks)))
        }),
        (file(tileset::FILES[0]), read_tilesets),
        (tiles[0].1.payload.clone(), |bytes| read_tilesets(&repacked(&TILESET[..1], bytes))),
        (repacked(&face[..2], &face[1].1.payload), read_portraits),
        (face[1].1.payload.clone(), |bytes| read_portraits(&repacked(&PORTRAIT[..2], bytes))),
        (file(ending::FILE), read_ending),
        (ENDING[1].1.payload.clone(), |bytes| read_ending(&repacked(&ENDING, bytes))),
        (file(seal::FILE), read_seal),
    ]
});

/// A packed block, with its signature.
type Block = ([u8; 3], Packed);

static TILESET: LazyLock<Vec<Block>> = LazyLock::new(|| blocks(tileset::FILES[0]));
static PORTRAIT: LazyLock<Vec<Block>> = LazyLock::new(|| blocks(portrait::FILES[0]));
static ENDING: LazyLock<Vec<Block>> = LazyLock::new(|| blocks(ending::FILE));

fn reader(bytes: &[u8]) -> Reader<'_> {
    Reader::new("FILE", bytes)
}

fn is_ok<T>(result: Result<T, dryfork_formats::Error>) -> bool {
    accepted(result).is_some()
}

fn blocks(file: &str) -> Vec<Block> {
    let mut reader = DRY_FORK.files().reader(file).unwrap();
    let next = || {
        let signature = *reader.rest().get(4..)?.first_chunk()?;
        Some((signature, Packed::read(&mut reader, signature, huffman::MAX_UNPACKED).unwrap()))
    };
    std::iter::from_fn(next).collect()
}

/// `blocks` as a file, with `payload` packed into the last of them.
fn repacked(blocks: &[Block], payload: &[u8]) -> Vec<u8> {
    let ((signature, last), earlier) = blocks.split_last().unwrap();
    let last = Packed { payload: payload.to_vec(), disk: last.disk }.write(*signature);
    earlier.iter().flat_map(|(signature, block)| block.write(*signature)).chain(last).collect()
}

fn read_tilesets(bytes: &[u8]) -> bool {
    is_ok(tileset::read_file(reader(bytes)))
}

fn read_portraits(bytes: &[u8]) -> bool {
    let Some(portraits) = accepted(portrait::read_file(reader(bytes))) else { return false };
    for portrait in portraits {
        portrait.updates.iter().take(8).fold(portrait.picture, |face, update| update.apply(&face));
    }
    true
}

fn read_ending(bytes: &[u8]) -> bool {
    let Some(ending) = accepted(ending::Ending::read(reader(bytes))) else { return false };
    ending.updates.iter().take(8).fold(ending.picture, |screen, update| update.apply(&screen));
    true
}

/// The list's last line, which is its own hash, is written anew.
fn read_seal(bytes: &[u8]) -> bool {
    let lines: Vec<_> = bytes.split_inclusive(|&byte| byte == b'\n').collect();
    let list = lines[..lines.len().saturating_sub(1)].concat();
    let own = format!("{:08x} {} {}\n", crc32fast::hash(&list), list.len(), seal::FILE);
    let mut files = DRY_FORK.files().clone();
    files.insert(seal::FILE, [list, own.into()].concat());
    is_ok(seal::verify(&files))
}

pub(super) fn format_samples() -> Vec<Vec<u8>> {
    numbered(FORMATS.iter().map(|(sample, _)| sample.clone()))
}

pub(super) fn format(input: &[u8]) -> bool {
    part_of(&FORMATS, input).is_some_and(|((_, read), bytes)| read(bytes))
}

/// A piece of a compiled set that the rules read.
enum Part {
    File(&'static str),
    /// The plain body of a location's map.
    Map(u8),
    /// The plain content of a block of GAME1: its offset from the savegame, and its length.
    Block(usize, usize),
}

const PARTS: [Part; 11] = [
    Part::Map(0),
    Part::Map(1),
    Part::Block(0, 0x800),
    Part::Block(savegame::SIZE, dryfork_formats::shop::SIZE - BLOCK_HEADER),
    Part::File("GAME1"),
    Part::File(tables::FILE),
    Part::File("LABSTR.BIN"),
    Part::File("LABSKILL.BIN"),
    Part::File(hook::FILE),
    Part::File(notes::FILE),
    Part::File(notes::BOOK_FILE),
];

/// The Gulch, without the pictures that play never reads.
static BARE_GULCH: LazyLock<FileSet> = LazyLock::new(|| {
    let (all, mut files) = (unsealed(&GULCH), FileSet::default());
    for part in PARTS {
        if let Part::File(name) = part {
            files.insert(name, all.get(name).unwrap().to_vec());
        }
    }
    files
});

impl Part {
    fn read(&self, files: &FileSet) -> Vec<u8> {
        let tables = Tables::read(files.reader(tables::FILE).unwrap()).unwrap();
        let cipher_at = |block: usize| reader(&files.get("GAME1").unwrap()[block + 4..]);
        match *self {
            Self::File(name) => files.get(name).unwrap().to_vec(),
            Self::Map(location) => {
                let map = tables.read_map(files, location).unwrap().unwrap();
                rotating_xor::decode_prefix(&mut cipher_at(map.address.offset), map.body_len)
                    .unwrap()
                    .0
            }
            Self::Block(offset, len) => {
                let block = tables.savegame_offsets[0] as usize + offset;
                rotating_xor::decode(&mut cipher_at(block), len).unwrap()
            }
        }
    }

    fn write(&self, files: &mut FileSet, bytes: &[u8]) -> Option<()> {
        let mut tables = Tables::read(files.reader(tables::FILE).unwrap()).unwrap();
        let mut game = files.get("GAME1").unwrap().to_vec();
        match *self {
            Self::File(name) => {
                files.insert(name, bytes.to_vec());
                return Some(());
            }
            // The new block goes at the end of the file, as its length may differ.
            Self::Map(location) => {
                let old = tables.map_address(location).unwrap().unwrap();
                let directory = bytes.get(usize::from(old.size).pow(2) * 3 / 2..)?;
                let strings_at = u16::from_le_bytes(*directory.first_chunk()?);
                let (secret, open) = bytes.split_at_checked(strings_at.into())?;
                let images = &game[old.offset + old.tile_map_offset..];
                let block = [b"msq0", &*rotating_xor::encode(secret), open, &[0], images].concat();
                tables.map_offsets[usize::from(location)] = game.len() as u32;
                tables.tile_map_offsets[usize::from(location)] =
                    (BLOCK_HEADER + bytes.len() + 1) as u16;
                game.extend(block);
            }
            Self::Block(offset, len) => {
                let mut plain = bytes.to_vec();
                plain.resize(len, 0);
                let start = tables.savegame_offsets[0] as usize + offset + 4;
                game[start..][..len + 2].copy_from_slice(&rotating_xor::encode(&plain));
            }
        }
        files.insert(tables::FILE, tables.write());
        files.insert("GAME1", game);
        Some(())
    }
}

pub(super) fn world_samples() -> Vec<Vec<u8>> {
    numbered(PARTS.iter().map(|part| part.read(&BARE_GULCH)))
}

pub(super) fn world(input: &[u8]) -> bool {
    let mut files = BARE_GULCH.clone();
    let changed = part_of(&PARTS, input).and_then(|(part, bytes)| part.write(&mut files, bytes));
    changed.and_then(|()| accepted(World::load(files))).map(|world| play(world, input)).is_some()
}

pub(super) fn pack_samples() -> Vec<Vec<u8>> {
    let mut sealed = BARE_GULCH.clone();
    seal::seal(&mut sealed);
    [&*BARE_GULCH, &sealed].map(|files| without_checksum(&files.to_pack())).into()
}

pub(super) fn pack(body: &[u8]) -> bool {
    accepted(World::from_pack("PACK", &with_checksum(body)))
        .map(|world| play(world, body))
        .is_some()
}

/// Plays a short game that depends on `input`. In the Gulch, it starts anywhere along the street.
pub(super) fn play(world: Arc<World>, input: &[u8]) {
    let seed = crc32fast::hash(input);
    let mut player = Player::new(seed.into());
    let mut session = Session::new(world, Start { seed, create: player.below(20) == 0 });
    for _ in 0..player.below(10) {
        session.press(Key::RIGHT);
    }
    player.put_through_its_paces(session, 120);
}
