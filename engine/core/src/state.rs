//! Everything that the `S` key saves: all of a game but its open menu or fight.

use crate::dice::Dice;
use crate::flags::Flags;
use crate::tactics::Difficulty;
use crate::{Clock, Party, Place, World};
use dryfork_formats::map::Cell;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct State {
    pub(crate) dice: Dice,
    pub(crate) place: Place,
    /// Where an exit that leads back goes to.
    pub(crate) previous: Place,
    pub(crate) steps: u32,
    pub(crate) clock: Clock,
    pub(crate) party: Party,
    /// The class, action and image of every cell that was written to, sorted by place.
    pub(crate) changes: Vec<(Place, [u8; 3])>,
    /// How many times this game has been saved.
    pub(crate) serial: u32,
    pub(crate) flags: Flags,
    /// The paragraph that ended a game under the richer rules.
    pub(crate) ending: Option<u16>,
    /// From counter 1. A quest's holds the number of its stage.
    pub(crate) counters: Vec<i16>,
    /// The quest that the player has picked. 0 is the main story.
    pub(crate) followed: u16,
    pub(crate) difficulty: Difficulty,
}

impl State {
    fn find_change(&self, place: Place) -> Result<usize, usize> {
        self.changes.binary_search_by_key(&place, |&(place, _)| place)
    }

    pub(crate) fn has_changed(&self, place: Place) -> bool {
        self.find_change(place).is_ok()
    }

    /// A cell as it now is, if there is such a cell.
    pub(crate) fn cell(&self, world: &World, place: Place) -> Option<Cell> {
        match self.find_change(place) {
            Ok(index) => Some(self.changes[index].1).map(|[class, action, image]| Cell {
                class,
                action,
                image,
            }),
            Err(_) => world.area(place.location)?.map.cell(place.x, place.y),
        }
    }

    pub(crate) fn is_blocked(&self, world: &World, place: Place) -> bool {
        self.cell(world, place).is_some_and(|cell| world.area_of(place).blocks(cell))
    }

    /// The cell of the current map at `x` and `y`, which may lie beyond its edge.
    pub(crate) fn cell_here(&self, world: &World, [x, y]: [i16; 2]) -> Option<(Place, Cell)> {
        let place = Place { x: x.try_into().ok()?, y: y.try_into().ok()?, ..self.place };
        Some((place, self.cell(world, place)?))
    }

    /// The `x` and `y` one step from the party.
    pub(crate) fn ahead(&self, [across, down]: [i16; 2]) -> [i16; 2] {
        [i16::from(self.place.x) + across, i16::from(self.place.y) + down]
    }

    pub(crate) fn set_cell(&mut self, place: Place, cell: Cell) {
        let change = (place, [cell.class, cell.action, cell.image]);
        match self.find_change(place) {
            Ok(index) => self.changes[index] = change,
            Err(index) => self.changes.insert(index, change),
        }
    }
}
