//! The art of the classic page and of compiled data: 16 EGA colours, drawn from fixed seeds.

mod painter;
mod portrait;
mod screens;
mod sprites;
mod stamps;
mod tiles;

pub use portrait::{face, portrait};
pub use screens::{ending, title, titled};
pub use sprites::{cursors, sprites};
pub use tiles::tiles;

use dryfork_formats::graphics::font::Glyph;
use font8x8::legacy::BASIC_LEGACY;

/// The 96 glyphs from the space onward, white on black.
pub fn font() -> Vec<Glyph> {
    let glyph = |code| Glyph::from_fn(|x, y| if inked(code, x, y) { painter::WHITE } else { 0 });
    (b' '..128).map(glyph).collect()
}

fn inked(code: u8, x: usize, y: usize) -> bool {
    BASIC_LEGACY[usize::from(code & 0x7F)][y] >> x & 1 == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_tile_differs_and_is_the_same_each_time() {
        let all = tiles();
        assert_eq!(all.len(), 32);
        assert_eq!(all, tiles());
        assert!(all.iter().enumerate().all(|(index, tile)| !all[..index].contains(tile)));
    }

    #[test]
    fn sprites_let_the_ground_show() {
        for sprite in sprites().iter().chain(&cursors()) {
            let shown = sprite.visible.as_flattened().iter().filter(|&&shown| shown).count();
            assert!((30..240).contains(&shown), "{shown} pixels");
        }
    }

    #[test]
    fn the_title_shows_any_name() {
        let names = ["", "Dry Fork", "Ünïcödé", &"A very long name ".repeat(20)];
        let titles = names.map(title);
        assert!(titles[1..].iter().all(|named| *named != titles[0]));
    }

    #[test]
    fn the_ending_loops_back_to_its_first_picture() {
        let ending = ending();
        let last = ending.updates.iter().fold(ending.picture.clone(), |now, next| next.apply(&now));
        assert_eq!(last, ending.picture);
        assert!(ending.updates.iter().all(|update| !update.patches.is_empty()));
    }
}
