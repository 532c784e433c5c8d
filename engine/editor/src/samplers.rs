//! Games of one map, which are compiled only to be drawn.

use dryfork_compiler::{PictureCache, Sources};
use dryfork_core::view::TILES;
use dryfork_core::{Game, Start};

use crate::{Refusal, refuse};

/// A little of everything that is out of doors.
pub const OUTSIDE: &str = "..........^^^^^^\n.#####.Y..^^^^^^\n.#___#....^^^^^^\n.#___#.T..^^^^^^\n.##/##.\"...ss...\n...=....b..sss..\n============H===\n.||..::.Y..~~~..\n.....::....~~~XX";

/// The cells from one tile of [`tiles`] to the next.
const SPACING: usize = 7;
const ACROSS: usize = 8;

/// `look` and `grid` hold no quotes.
pub fn game(look: &str, grid: &str) -> Result<Game, Refusal> {
    let index = "format = 2\nid = 'x'\ntitle = 'X'\nparty = 'Ada'\nmaps = 'm'\nstart = { map = 'M', at = [0, 0], hour = 10, paragraph = 'p' }";
    let map = format!("name = 'M'\nlook = '{look}'\nborder = 'sand'\ngrid = '''\n{grid}\n'''");
    let sources = Sources::from_iter([
        ("scenario.toml", index),
        ("maps/m.toml", &map),
        ("story.toml", "p.text = 'So.'"),
        ("people.toml", "[Ada]"),
    ]);
    match dryfork_compiler::compile_draft(&sources, Some(&mut PictureCache::default())) {
        Ok(compiled) => Ok(Game::new(compiled.world, Start { seed: 1, create: false })),
        Err(errors) => refuse(&errors[0].message),
    }
}

/// A map with each standard tile by itself, and the cell of each.
pub fn tiles(look: &str) -> Result<(Game, Vec<[usize; 2]>), Refusal> {
    // Cliffs and grounds need more than a cell to show what they are.
    let glyph = |x: usize, y: usize| {
        let (glyph, _) = TILES[y / SPACING * ACROSS + x / SPACING];
        let reach = usize::from(":,s~^_`=;".contains(glyph));
        let is_near = (x % SPACING).abs_diff(3) <= reach && (y % SPACING).abs_diff(4) <= reach;
        if is_near { glyph } else { '.' }
    };
    let row = |y| (0..ACROSS * SPACING).map(|x| glyph(x, y)).collect();
    let rows: Vec<String> = (0..TILES.len() / ACROSS * SPACING).map(row).collect();
    let cell = |index| [index % ACROSS * SPACING + 3, index / ACROSS * SPACING + 4];
    Ok((game(look, &rows.join("\n"))?, (0..TILES.len()).map(cell).collect()))
}
