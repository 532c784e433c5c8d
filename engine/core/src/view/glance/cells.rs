//! The cells around the party, copied from charts of the maps as they were written.

use crate::view::sight::likeness;
use crate::view::{Feature, TILES};
use crate::{Area, Game, Place};
use dryfork_formats::map::Cell;

pub const WINDOW_WIDTH: usize = 15;
pub const WINDOW_HEIGHT: usize = 11;

/// The tile of a cell that shows a figure, and no tile.
pub const NO_TILE: u8 = TILES.len() as u8;

/// What the pages mark a cell as. Agents are trained on these numbers, so the list only grows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CellKind {
    Open,
    Solid,
    Note,
    Fight,
    Loot,
    Shop,
    Exit,
    Barrier,
    Lock,
    Recruit,
    Healer,
    Goal,
    Scene,
    Hazard,
}

impl CellKind {
    pub fn of(feature: Option<Feature>, is_passable: bool) -> Self {
        match feature {
            None if is_passable => Self::Open,
            None => Self::Solid,
            Some(Feature::Note) => Self::Note,
            Some(Feature::Fight { .. }) => Self::Fight,
            Some(Feature::Loot) => Self::Loot,
            Some(Feature::Shop { .. }) => Self::Shop,
            Some(Feature::Exit { .. }) => Self::Exit,
            Some(Feature::Barrier) => Self::Barrier,
            Some(Feature::Lock) => Self::Lock,
            Some(Feature::Recruit { .. }) => Self::Recruit,
            Some(Feature::Healer { .. }) => Self::Healer,
            Some(Feature::Goal) => Self::Goal,
            Some(Feature::Scene) => Self::Scene,
            Some(Feature::Hazard) => Self::Hazard,
        }
    }
}

/// Row by row, with the party in the middle.
pub type Window = [[u8; WINDOW_WIDTH]; WINDOW_HEIGHT];

/// Every map of a world, by location. All its games can share them.
#[derive(Debug)]
pub struct Charts(Vec<Chart>);

/// It has half a window of border on each side, so that a window never needs clipping.
#[derive(Debug, Default)]
struct Chart {
    width: usize,
    kinds: Vec<u8>,
    tiles: Vec<u8>,
}

impl Charts {
    /// Any game of the world gives the same.
    pub fn of(game: &Game) -> Self {
        let mut charts = Vec::new();
        for area in game.world().areas() {
            let location = usize::from(area.location);
            charts.resize_with(charts.len().max(location + 1), Chart::default);
            charts[location] = Chart::of(game, area);
        }
        Self(charts)
    }

    /// Fills in the [`CellKind`] of each cell, and the place in [`TILES`] of its tile.
    pub fn look(&self, game: &Game, kinds: &mut Window, tiles: &mut Window) {
        let here = game.place();
        let chart = &self.0[usize::from(here.location)];
        let corner = usize::from(here.y) * chart.width + usize::from(here.x);
        for (window, whole) in [(&mut *kinds, &chart.kinds), (&mut *tiles, &chart.tiles)] {
            for (row, line) in window.iter_mut().zip(whole[corner..].chunks_exact(chart.width)) {
                row.copy_from_slice(&line[..WINDOW_WIDTH]);
            }
        }
        for &(at, [class, action, image]) in &game.play.state.changes {
            let column = (usize::from(at.x) + WINDOW_WIDTH / 2).wrapping_sub(here.x.into());
            let row = (usize::from(at.y) + WINDOW_HEIGHT / 2).wrapping_sub(here.y.into());
            if at.location == here.location && column < WINDOW_WIDTH && row < WINDOW_HEIGHT {
                let cell = Cell { class, action, image };
                [kinds[row][column], tiles[row][column]] =
                    numbers(game.area(), cell, game.feature(at, cell));
            }
        }
    }
}

impl Chart {
    fn of(game: &Game, area: &Area) -> Self {
        let size = usize::from(area.size());
        let (width, height) = (size + WINDOW_WIDTH, size + WINDOW_HEIGHT);
        let [mut kinds, mut tiles] =
            numbers(area, area.border(), None).map(|border| vec![border; width * height]);
        for (index, &cell) in area.map.cells.iter().enumerate() {
            let (x, y) = (index % size, index / size);
            let place = Place { location: area.location, x: x as u8, y: y as u8 };
            let at = (y + WINDOW_HEIGHT / 2) * width + x + WINDOW_WIDTH / 2;
            [kinds[at], tiles[at]] = numbers(area, cell, game.feature(place, cell));
        }
        Self { width, kinds, tiles }
    }
}

fn numbers(area: &Area, cell: Cell, feature: Option<Feature>) -> [u8; 2] {
    [CellKind::of(feature, !area.blocks(cell)) as u8, likeness(area, cell.image).min(NO_TILE)]
}
