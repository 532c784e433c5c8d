//! The classic page's typeface: the scenario's 8 by 8 glyphs as a TrueType font, so that text looks
//! as it did in 1988 and is still text. Pixels are twice as tall as wide, as in 80-column modes.

use crate::shell;
use anyhow::Result;
use dryfork_formats::graphics::font::{self, Glyph};
use dryfork_formats::{FileSet, Reader};

const FILE: &str = "assets-generated/fonts/classic.ttf";
const NAME: &str = "Dry Fork Classic";

const FIRST_LETTER: i32 = b' ' as i32;
const LETTERS: usize = 95;

const EM: i32 = 1024;
const PIXEL_WIDTH: i32 = EM / 16;
const PIXEL_HEIGHT: i32 = EM / 8;
const WIDTH: i32 = 8 * PIXEL_WIDTH;
const ASCENT: i32 = 7 * PIXEL_HEIGHT;
const DESCENT: i32 = ASCENT - EM;

pub(crate) fn write(pack: &str) -> Result<()> {
    let files = FileSet::from_pack(Reader::new(pack, &shell::read(pack)?))?;
    let glyphs = font::read(files.reader(font::FILE)?)?;
    shell::write(FILE, &assemble(&tables(&glyphs[..glyphs.len().min(LETTERS)])))
}

/// Nearly every field of the format is 16 bits, high byte first. A 32-bit one is given as two.
fn words(values: &[i32]) -> Vec<u8> {
    values.iter().flat_map(|&value| (value as u16).to_be_bytes()).collect()
}

/// One rectangle for each run of ink in a row.
fn outline(glyph: &Glyph) -> Vec<u8> {
    let mut corners = Vec::new();
    for (y, row) in (0..).zip(glyph.pixels().chunks(8)) {
        let (top, mut left) = (ASCENT - y * PIXEL_HEIGHT, 0);
        for run in row.chunk_by(|one, other| (*one == 0) == (*other == 0)) {
            let (right, bottom) = (left + run.len() as i32 * PIXEL_WIDTH, top - PIXEL_HEIGHT);
            if run[0] != 0 {
                corners.extend([[left, top], [right, top], [right, bottom], [left, bottom]]);
            }
            left = right;
        }
    }
    if corners.is_empty() {
        return Vec::new();
    }
    let count = corners.len() as i32;
    let mut out = words(&[count / 4, 0, DESCENT, WIDTH, ASCENT]);
    out.extend(words(&(3..count).step_by(4).chain([0]).collect::<Vec<_>>()));
    const ON_CURVE: u8 = 1;
    out.extend(corners.iter().map(|_| ON_CURVE));
    for axis in [0, 1] {
        let mut pen = 0;
        let steps = corners.iter().map(|to| to[axis] - std::mem::replace(&mut pen, to[axis]));
        out.extend(words(&steps.collect::<Vec<_>>()));
    }
    out
}

/// In order of name, as the format demands. Glyph 0 is the blank that stands for a missing letter.
fn tables(glyphs: &[Glyph]) -> [(&'static str, Vec<u8>); 10] {
    let (mut outlines, mut offsets) = (Vec::new(), vec![0, 0]);
    for glyph in glyphs {
        outlines.extend(outline(glyph));
        offsets.push(outlines.len() as i32 / 2);
    }
    let count = glyphs.len() as i32 + 1;
    let last = FIRST_LETTER + count - 2;
    let name: Vec<i32> = NAME.bytes().map(i32::from).collect();
    let fields = |groups: &[&[i32]]| words(&groups.concat());

    let style = [&[0, WIDTH, 400, 5][..], &[0; 27], &[0x40, FIRST_LETTER, last]].concat();
    let letter_range = [last, -1, 0, FIRST_LETTER, -1, 1 - FIRST_LETTER, 1, 0, 0];
    let identity = [1, 0, 1, 0, 0, 0, 0x5F0F, 0x3CF5, 3, EM];
    [
        ("OS/2", fields(&[&style, &[ASCENT, DESCENT, 0, ASCENT, -DESCENT]])),
        ("cmap", fields(&[&[0, 1, 3, 1, 0, 12], &[4, 32, 0, 4, 4, 1, 0], &letter_range])),
        ("glyf", outlines),
        ("head", fields(&[&identity, &[0; 8], &[0, DESCENT, WIDTH, ASCENT, 0, 8, 2, 0, 0]])),
        ("hhea", fields(&[&[1, 0, ASCENT, DESCENT, 0, WIDTH, 0, 0, WIDTH, 1], &[0; 7], &[count]])),
        ("hmtx", words(&[WIDTH, 0].repeat(count as usize))),
        ("loca", words(&offsets)),
        ("maxp", fields(&[&[1, 0, count, 128, 32, 0, 0, 2], &[0; 8]])),
        ("name", fields(&[&[0, 1, 18], &[3, 1, 0x409, 1, 2 * name.len() as i32, 0], &name])),
        ("post", fields(&[&[3, 0, 0, 0, DESCENT, PIXEL_WIDTH, 0, 1], &[0; 8]])),
    ]
}

fn assemble(tables: &[(&str, Vec<u8>); 10]) -> Vec<u8> {
    // The version, the number of tables, and three hints for a binary search of ten.
    let mut directory = words(&[1, 0, 10, 128, 3, 32]);
    let (start, mut body) = (directory.len() + tables.len() * 16, Vec::new());
    for (tag, table) in tables {
        let offset = body.len();
        body.extend(table);
        body.resize(body.len().next_multiple_of(4), 0);
        let longs = body[offset..].as_chunks().0.iter().map(|&long| u32::from_be_bytes(long));
        let checksum = longs.fold(0, u32::wrapping_add);
        directory.extend(tag.bytes());
        let fields = [checksum, (start + offset) as u32, table.len() as u32];
        directory.extend(fields.map(u32::to_be_bytes).as_flattened());
    }
    [directory, body].concat()
}
