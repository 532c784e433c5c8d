//! Tilesets, portraits, sprites, cursors, the font, the title and the ending.

use crate::{Damage, FILE, bytes, check, damages, seeded};
use dryfork_formats::Reader;
use dryfork_formats::block::{MSQ, Packed};
use dryfork_formats::codec::huffman::MAX_UNPACKED;
use dryfork_formats::graphics::ending::{self, Ending};
use dryfork_formats::graphics::portrait::{self, Cue, Portrait};
use dryfork_formats::graphics::tileset::{self, Tileset};
use dryfork_formats::graphics::{Masked, Picture, cursor, font, sprite, title};
use proptest::collection::vec;
use proptest::prelude::*;
use std::array::from_fn;

/// A random run of pixels, repeated: a big picture need not be slow to make.
fn picture<const W: usize, const H: usize>() -> impl Strategy<Value = Picture<W, H>> {
    bytes(1..300).prop_map(|run| Picture::from_fn(|x, y| run[(y * W + x) % run.len()]))
}

fn masked() -> impl Strategy<Value = Masked> {
    (picture(), any::<[u16; 16]>()).prop_map(|(picture, rows)| Masked {
        picture,
        visible: rows.map(|row| from_fn(|x| row >> x & 1 == 1)),
    })
}

/// A picture and an animation, with the damage done to the animation before it is packed.
fn with_damaged_animation(file: &[u8], signature: [u8; 3], damage: Damage) -> Vec<u8> {
    let mut reader = Reader::new(FILE, file);
    let picture = Packed::read(&mut reader, MSQ, MAX_UNPACKED).unwrap();
    let mut animation = Packed::read(&mut reader, signature, MAX_UNPACKED).unwrap();
    animation.payload = damage.apply(&animation.payload);
    [picture.write(MSQ), animation.write(signature)].concat()
}

proptest! {
    #![proptest_config(seeded(16))]

    #[test]
    fn tilesets(disk: u8, tiles in vec(picture(), 0..5), damages in damages()) {
        let set = Tileset { disk, tiles };
        let file = set.write().unwrap().repeat(2);
        check(&vec![set; 2], &file, &damages, tileset::read_file);
    }

    #[test]
    fn portraits(
        (disk, picture, other) in (any::<u8>(), picture(), picture()),
        delays in vec(vec(0..0xFFu8, 0..4), 0..3),
        damages in damages(),
    ) {
        let update = portrait::Update::between(&picture, &other);
        prop_assert_eq!(update.apply(&picture), other);
        let cue = |&delay: &u8| Cue { delay, update: delay % 2 };
        let scripts = delays.iter().map(|script| script.iter().map(cue).collect()).collect();
        let portrait = Portrait { disk, picture, scripts, updates: vec![update, Default::default()] };
        let file = portrait.write().unwrap();
        check(&vec![portrait], &file, &damages, portrait::read_file);

        for &damage in &damages {
            let damaged = with_damaged_animation(&file, MSQ, damage);
            for read in portrait::read_file(Reader::new(FILE, &damaged)).unwrap_or_default() {
                for cue in read.scripts.iter().flatten() {
                    let update = &read.updates[usize::from(cue.update)];
                    prop_assert_eq!(&update.apply(&update.apply(&read.picture)), &read.picture);
                }
            }
        }
    }

    #[test]
    fn endings(picture in picture(), other in picture(), delay in 0..u16::MAX, damages in damages()) {
        let update = ending::Update::between(&picture, &other, delay);
        prop_assert_eq!(update.apply(&picture), other);
        let ending = Ending { picture, updates: vec![update] };
        let file = ending.write().unwrap();
        check(&ending, &file, &damages, Ending::read);

        for &damage in &damages[..8] {
            let damaged = with_damaged_animation(&file, [0x08, 0x67, 0x01], damage);
            if let Ok(read) = Ending::read(Reader::new(FILE, &damaged)) {
                prop_assert!(read.write().is_ok());
            }
        }
    }

    #[test]
    fn sprites(sprites in vec(masked(), 0..4), damages in damages()) {
        let (pictures, masks) = sprite::write(&sprites);
        check(&sprites, &pictures, &[], |reader| sprite::read(reader, Reader::new(FILE, &masks)));
        check(&sprites, &masks, &damages, |reader| sprite::read(Reader::new(FILE, &pictures), reader));
        for damaged in damages.iter().map(|damage| damage.apply(&pictures)) {
            let read = sprite::read(Reader::new(FILE, &damaged), Reader::new(FILE, &masks));
            prop_assert_eq!(read.is_ok(), damaged.len() == pictures.len());
        }
    }

    #[test]
    fn cursors(cursors in vec(masked(), 0..4), damages in damages()) {
        check(&cursors, &cursor::write(&cursors), &damages, cursor::read);
    }

    #[test]
    fn fonts(glyphs in vec(picture(), 0..8), damages in damages()) {
        check(&glyphs, &font::write(&glyphs), &damages, font::read);
    }

    #[test]
    fn titles(picture in picture(), damages in damages()) {
        check(&picture, &title::write(&picture), &damages, title::read);
    }
}
