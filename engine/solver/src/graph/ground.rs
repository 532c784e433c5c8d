//! What each cell is to someone who only wants to walk.

use dryfork_core::{Key, Place};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ground {
    Wall,
    /// `harm` is how many steps out of the way a prudent party would go to miss it.
    Open {
        harm: u16,
    },
    Site(u32),
}

/// The ground of every map, by location.
#[derive(Default)]
pub(crate) struct Grid(Vec<(u8, Vec<Ground>)>);

impl Grid {
    pub(super) fn add_map(&mut self, location: u8, size: u8) {
        let location = usize::from(location);
        self.0.resize(self.0.len().max(location + 1), (0, Vec::new()));
        self.0[location] = (size, vec![Ground::Wall; usize::from(size).pow(2)]);
    }

    /// How many cells a map has.
    pub(crate) fn cell_count(&self, location: u8) -> usize {
        self.0.get(usize::from(location)).map_or(0, |(_, cells)| cells.len())
    }

    /// Where a cell comes in its map, row by row.
    pub(crate) fn index(&self, Place { location, x, y }: Place) -> Option<usize> {
        let &(size, _) = self.0.get(usize::from(location))?;
        (x < size && y < size).then(|| usize::from(y) * usize::from(size) + usize::from(x))
    }

    /// Beyond every edge there is wall.
    pub(crate) fn at(&self, place: Place) -> Ground {
        self.index(place).map_or(Ground::Wall, |index| self.0[usize::from(place.location)].1[index])
    }

    pub(super) fn set(&mut self, place: Place, ground: Ground) {
        if let Some(index) = self.index(place) {
            self.0[usize::from(place.location)].1[index] = ground;
        }
    }

    pub(crate) fn places(&self, location: u8) -> impl Iterator<Item = Place> + use<> {
        let size = self.0.get(usize::from(location)).map_or(0, |&(size, _)| size);
        (0..size).flat_map(move |y| (0..size).map(move |x| Place { location, x, y }))
    }

    /// The open ground that is joined to `start`, but for what `visit` gives `false` for. It is
    /// asked about a cell as often as the cell is met.
    pub(crate) fn flood(&self, start: Place, mut visit: impl FnMut(Place) -> bool) {
        let mut pending = vec![start];
        while let Some(place) = pending.pop() {
            if matches!(self.at(place), Ground::Open { .. }) && visit(place) {
                pending.extend(neighbours(place).map(|(_, next)| next));
            }
        }
    }
}

/// Each arrow, with the cell that it leads to. Past the edge, that is a cell of no map.
pub(crate) fn neighbours(place @ Place { x, y, .. }: Place) -> [(Key, Place); 4] {
    [
        (Key::UP, Place { y: y.wrapping_sub(1), ..place }),
        (Key::DOWN, Place { y: y.wrapping_add(1), ..place }),
        (Key::LEFT, Place { x: x.wrapping_sub(1), ..place }),
        (Key::RIGHT, Place { x: x.wrapping_add(1), ..place }),
    ]
}
