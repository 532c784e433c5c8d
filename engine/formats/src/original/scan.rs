//! Finding the blocks of a GAME file, which has no directory. A marker can occur by chance, so a
//! block is believed only if its checksum holds; what lies between such blocks is damage.

use crate::block::{Disk, ENCRYPTED_HEADER};
use crate::codec::{huffman, rotating_xor};
use crate::map::{self, MapAddress, SIZES};
use crate::{Error, Reader, savegame, shop};

/// The shipped files have 24.
const MAX_MARKERS: usize = 256;

/// How many places that look like a map's tile map are tried.
const MAX_TILE_MAPS: usize = 8;

const WHAT: &str = "a block";
const MARKER: usize = ENCRYPTED_HEADER - rotating_xor::HEADER;
const TILE_MAP_HEADER: usize = 8;

/// What a stretch of the file is, or was before it was damaged.
#[derive(Clone, Copy)]
pub(super) enum Kind {
    Map(MapAddress),
    Savegame,
    ShopList,
    /// A map whose size cannot be told.
    LostMap,
    Stray,
}

pub(super) struct Span {
    pub(super) offset: usize,
    pub(super) len: usize,
    pub(super) kind: Kind,
}

/// What a block's checksum vouches for.
#[derive(Clone, Copy)]
enum Proof {
    Map { size: u8, encrypted_len: usize },
    Fixed(Kind, usize),
}

struct Scan<'a> {
    file: Reader<'a>,
    disk: Disk,
    markers: Vec<usize>,
}

/// Parts the whole file into spans. `known` are the maps that the program's tables tell of.
pub(super) fn spans(file: Reader, disk: Disk, known: &[MapAddress]) -> Result<Vec<Span>, Error> {
    let (bytes, signature) = (file.rest(), disk.signature());
    let markers = (0..bytes.len()).filter(|&offset| bytes[offset..].starts_with(signature));
    let scan = Scan { file, disk, markers: markers.collect() };
    file.limit("the number of blocks", scan.markers.len(), MAX_MARKERS)?;

    let proven = scan.markers.iter().copied().filter(|&offset| scan.prove(offset).is_some());
    let starts: Vec<usize> = proven.chain(known.iter().map(|address| address.offset)).collect();
    let (mut spans, mut offset) = (Vec::new(), 0);
    while offset < bytes.len() {
        file.limit("the number of blocks", spans.len(), MAX_MARKERS)?;
        let later = starts.iter().copied().filter(|&start| start > offset);
        let bound = later.fold(bytes.len(), usize::min);
        let address = known.iter().find(|address| address.offset == offset);
        let (kind, end) = match (address, scan.prove(offset)) {
            (Some(&address), _) => {
                let end = scan.end_of(offset + address.tile_map_offset, address.size);
                (Kind::Map(address), scan.map_end(offset, end, bound))
            }
            (_, Some(Proof::Fixed(kind, len))) => (kind, bound.min(offset + len)),
            (_, Some(Proof::Map { size, encrypted_len })) => {
                scan.map(offset, size, offset + ENCRYPTED_HEADER + encrypted_len, bound)
            }
            (_, None) => scan.damaged(offset, bound),
        };
        spans.push(Span { offset, len: end - offset, kind });
        offset = end;
    }
    Ok(spans)
}

impl Scan<'_> {
    /// The marker itself is not looked at, so that a block which has lost only that is found.
    fn prove(&self, offset: usize) -> Option<Proof> {
        let cipher = self.file.at(offset + MARKER, WHAT).ok()?;
        let holds = |len| rotating_xor::decode(&mut { cipher }, len).is_ok();
        let map = SIZES.into_iter().find_map(|size| {
            let [_, _, own_size] = rotating_xor::peek(cipher, map::info_offset(size)).ok()?;
            let plain = map::decrypt_to_strings(&mut { cipher }, size).ok();
            let encrypted_len = plain.filter(|_| own_size == size)?.len();
            Some(Proof::Map { size, encrypted_len })
        });
        // A shop list that zeros follow could pass for a savegame, and the other way round.
        let is_followed = |len| self.is_boundary(offset + len);
        let fixed = [
            (Kind::Savegame, savegame::PAYLOAD, savegame::SIZE),
            (Kind::ShopList, shop::PAYLOAD, shop::SIZE),
        ];
        map.or_else(|| {
            let proven = fixed.into_iter().filter(|&(_, payload, _)| holds(payload));
            let (kind, _, len) = proven.min_by_key(|&(_, _, len)| !is_followed(len))?;
            Some(Proof::Fixed(kind, len))
        })
    }

    fn is_boundary(&self, offset: usize) -> bool {
        offset == self.file.rest().len() || self.markers.contains(&offset)
    }

    fn next_marker(&self, after: usize, bound: usize) -> usize {
        self.markers.iter().copied().filter(|&marker| marker > after).fold(bound, usize::min)
    }

    /// Where the tile map that starts at `offset` ends.
    fn end_of(&self, offset: usize, size: u8) -> Option<usize> {
        let mut packed = self.file.at(offset + TILE_MAP_HEADER, WHAT).ok()?;
        huffman::decode(&mut packed, usize::from(size).pow(2)).ok().map(|_| packed.position())
    }

    /// A map ends with its tile map if another block starts there, and else at the next marker.
    fn map_end(&self, after: usize, tile_map_end: Option<usize>, bound: usize) -> usize {
        let fits = tile_map_end.filter(|&end| end <= bound);
        fits.filter(|&end| self.starts_block(end))
            .unwrap_or_else(|| self.next_marker(fits.unwrap_or(after), bound))
    }

    fn starts_block(&self, offset: usize) -> bool {
        self.is_boundary(offset) || self.prove(offset).is_some()
    }

    /// Looks between a map's strings and `bound` for its tile map: the number of cells, any two
    /// bytes and two zeros.
    fn map(&self, offset: usize, size: u8, strings: usize, bound: usize) -> (Kind, usize) {
        let (bytes, area) = (&self.file.rest()[..bound], u32::from(size).pow(2).to_le_bytes());
        let is_header = |&at: &usize| {
            let header = bytes.get(at..at + TILE_MAP_HEADER);
            header.is_some_and(|header| header.starts_with(&area) && header.ends_with(&[0, 0]))
        };
        let headers: Vec<usize> = (strings..bound).filter(is_header).take(MAX_TILE_MAPS).collect();
        let ends_well = |&at: &usize| {
            self.end_of(at, size).is_some_and(|end| end <= bound && self.starts_block(end))
        };
        let marker = self.next_marker(strings, bound);
        let is_own = |&at: &usize| at < self.next_marker(headers[0], bound);
        let own = headers.iter().copied().filter(is_own);
        let header = own.clone().find(ends_well).or(own.clone().next_back());
        let end = header.map_or(marker, |at| self.map_end(at, self.end_of(at, size), bound));
        let tile_map_offset = header.unwrap_or(end) - offset;
        (Kind::Map(MapAddress { disk: self.disk, offset, size, tile_map_offset }), end)
    }

    /// With no checksum to go by, the length tells what a block was.
    fn damaged(&self, offset: usize, bound: usize) -> (Kind, usize) {
        let end = self.next_marker(offset, bound);
        let kind = match end - offset {
            savegame::SIZE => Kind::Savegame,
            shop::SIZE => Kind::ShopList,
            len if len > map::sections_offset(SIZES[0]) => Kind::LostMap,
            _ => Kind::Stray,
        };
        (kind, end)
    }
}
