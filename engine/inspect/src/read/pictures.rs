//! The picture files. Of a damaged one, every picture that is whole is kept.

use dryfork_formats::block::{Disk, MSQ};
use dryfork_formats::graphics::ending::{self, Ending};
use dryfork_formats::graphics::portrait::{self, MAX_PORTRAITS, Portrait};
use dryfork_formats::graphics::tileset::{self, MAX_TILES, MAX_TILESETS, Tileset};
use dryfork_formats::graphics::{Masked, cursor, font, sprite, title};
use dryfork_formats::original::FIRST_TILESET;
use dryfork_formats::{Error, FileSet, Problem, Reader};

use crate::{Numbered, Survey};

/// The most sprites, glyphs or cursors that are taken from one file.
const MAX_SMALL_PICTURES: usize = 1024;

const SPRITE: usize = 128;
const MASK: usize = 32;
const GLYPH: usize = 32;
const CURSOR: usize = 256;
const TILE: usize = 128;
const FACE: usize = 4032;

/// How to walk a file of packed blocks.
struct Series<T> {
    what: &'static str,
    limit: usize,
    /// Whether one of them could unpack to this many bytes.
    fits: fn(usize) -> bool,
    read: fn(&mut Reader) -> Result<T, Error>,
}

const TILESETS: Series<Tileset> = Series {
    what: "tileset",
    limit: MAX_TILESETS,
    fits: |len| len.is_multiple_of(TILE) && (1..=MAX_TILES).contains(&(len / TILE)),
    read: Tileset::read,
};

const PORTRAITS: Series<Portrait> = Series {
    what: "portrait",
    limit: MAX_PORTRAITS,
    fits: |len| len == FACE,
    read: Portrait::read,
};

impl Survey {
    pub(super) fn read_pictures(&mut self, files: &FileSet) {
        for disk in Disk::BOTH {
            let after = self.pictures.tilesets.last().map_or(0, |last| last.number + 1);
            let first = after.max(FIRST_TILESET[disk as usize].into());
            if let Ok(file) = files.reader(tileset::FILES[disk as usize]) {
                let tilesets = self.series(file, disk, first, &TILESETS);
                self.pictures.tilesets.extend(tilesets);
            }
            if let Ok(file) = files.reader(portrait::FILES[disk as usize]) {
                let portraits = self.series(file, disk, 0, &PORTRAITS);
                self.pictures.portraits.extend(portraits);
            }
        }
        self.pictures.font = self.row(files, font::FILE, GLYPH, font::read);
        self.pictures.cursors = self.row(files, cursor::FILE, CURSOR, cursor::read);
        self.pictures.sprites = self.sprites(files);
        self.pictures.title = self.read_optional(files, title::FILE, title::read);
        self.pictures.ending = self.read_optional(files, ending::FILE, Ending::read);
    }

    /// Reads blocks that lie end to end. After a damaged one, it looks for the next one's header.
    fn series<T>(
        &mut self,
        file: Reader,
        disk: Disk,
        first: usize,
        series: &Series<T>,
    ) -> Vec<Numbered<T>> {
        let bytes = file.rest();
        // Whether each half of a header is there: the length, and the signature.
        let halves = |at: usize| match bytes[at..].split_first_chunk() {
            Some((&len, rest)) => {
                [(series.fits)(u32::from_le_bytes(len) as usize), rest.starts_with(&MSQ)]
            }
            None => [false; 2],
        };
        let is_start = |at: usize| at == bytes.len() || halves(at) == [true; 2];
        let (mut found, mut offset) = (Vec::new(), 0);
        if bytes.is_empty() {
            self.ok_or_note::<()>(Err(file.invalid("the file is empty")), "");
        }
        for number in first.. {
            let Some(start) = file.at(offset, series.what).ok().filter(|_| offset < bytes.len())
            else {
                break;
            };
            if number - first == series.limit {
                let why = format!("the limit is {} in one file", series.limit);
                self.ok_or_note::<()>(
                    Err(start.invalid(why)),
                    &format!("{} {number}", series.what),
                );
                break;
            }
            let mut reader = start;
            let value = (series.read)(&mut reader).and_then(|value| {
                let end = reader.offset();
                let is_last = !(end..bytes.len()).any(is_start);
                if is_start(end) || halves(end).contains(&true) || is_last {
                    return Ok(value);
                }
                Err(start.invalid("it does not end where the next begins, so it is damaged"))
            });
            let value = self.ok_or_note(value, &format!("{} {number}", series.what));
            let next = || (offset + 1..bytes.len()).find(|&at| is_start(at)).unwrap_or(bytes.len());
            let end = if value.is_some() { reader.offset() } else { next() };
            found.extend(value.map(|value| Numbered { disk, number, offset, value }));
            offset = end;
        }
        found
    }

    /// Reads a file of pictures of `size` bytes each.
    fn row<T>(
        &mut self,
        files: &FileSet,
        name: &str,
        size: usize,
        read: impl Fn(Reader) -> Result<Vec<T>, Error>,
    ) -> Vec<T> {
        let Ok(file) = files.reader(name) else { return Vec::new() };
        let (bytes, limit) = (file.rest(), MAX_SMALL_PICTURES);
        let found = bytes.len() / size;
        let read_optional = match found {
            _ if bytes.is_empty() => Err(file.invalid("the file is empty")),
            0..=MAX_SMALL_PICTURES => read(file),
            _ => {
                Err(file.error(Problem::OverLimit { what: "the number of pictures", found, limit }))
            }
        };
        let kept = || read(Reader::new(name, &bytes[..found.min(limit) * size])).ok();
        self.ok_or_note(read_optional, "").or_else(kept).unwrap_or_default()
    }

    /// A sprite whose mask is lost is kept, with nothing see-through.
    fn sprites(&mut self, files: &FileSet) -> Vec<Masked> {
        let Some(pictures) = files.get(sprite::FILE) else { return Vec::new() };
        let masks = files.get(sprite::MASK_FILE).unwrap_or_default();
        if pictures.len().is_multiple_of(SPRITE) && pictures.len() / SPRITE <= MAX_SMALL_PICTURES {
            let masks = files.reader(sprite::MASK_FILE);
            let pictures = Reader::new(sprite::FILE, pictures);
            self.ok_or_note(masks.and_then(|masks| sprite::read(pictures, masks)), "");
        }
        self.row(files, sprite::FILE, SPRITE, |pictures| {
            let mut masks = masks.to_vec();
            masks.resize(pictures.rest().len() / SPRITE * MASK, 0);
            sprite::read(pictures, Reader::new(sprite::MASK_FILE, &masks))
        })
    }
}
