//! Where everything is: a walk over a lattice of rooms, with a gate in each wall that it crosses.

use std::ops::RangeInclusive;

use dryfork_core::Place;

use crate::dice::Dice;
use crate::{Errand, Level};

/// Rooms along each side of the lattice.
const LATTICE: usize = 3;
const ROOM_WIDTHS: RangeInclusive<usize> = 3..=6;
const ROOM_HEIGHTS: RangeInclusive<usize> = 3..=5;
const MOST_BOULDERS: usize = 2;

const ROCK: char = '^';
const WALL: char = '#';
const FLOOR: char = '.';
const BOULDER: char = 'b';
pub(crate) const GOAL: char = 'P';

/// `x` and `y`.
pub(crate) type Cell = [usize; 2];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Gate {
    Key,
    Toll,
    Talk,
    Fight,
    Boss,
}

impl Gate {
    /// Its character in the grid.
    pub(crate) fn mark(self) -> char {
        ['L', 'A', 'D', 'F', 'B'][self as usize]
    }

    /// The character of what opens it: a key, a purse or a warden.
    pub(crate) fn opener_mark(self) -> Option<char> {
        [Some('k'), Some('c'), Some('W'), None, None][self as usize]
    }
}

#[derive(Debug)]
pub(crate) struct Crossing {
    pub(crate) gate: Gate,
    pub(crate) at: Cell,
    pub(crate) opener: Option<Cell>,
}

#[derive(Debug)]
pub(crate) struct Layout {
    rows: Vec<Vec<char>>,
    pub(crate) start: Cell,
    /// In the order that they are met.
    pub(crate) crossings: Vec<Crossing>,
    pub(crate) goal: Cell,
}

/// The floor of a room: its `x`s and its `y`s.
type Room = [RangeInclusive<usize>; 2];

impl Layout {
    /// There is none if the walk is trapped, or a room is too full.
    pub(crate) fn draw(level: Level, dice: &mut Dice) -> Option<Self> {
        let mut gates = level.gates.to_vec();
        dice.shuffle(&mut gates);
        gates.sort_by_key(|&gate| gate == Gate::Boss);
        let rooms = rooms(gates.len() + 1, dice)?;
        let [width, height] =
            [0, 1].map(|axis| rooms.iter().fold(0, |far, room| far.max(room[axis].end() + 2)));
        let rows = vec![vec![ROCK; width]; height];
        let mut layout = Self { rows, start: [0; 2], crossings: Vec::new(), goal: [0; 2] };
        for room in &rooms {
            layout.build(room);
        }
        for (&gate, pair) in gates.iter().zip(rooms.windows(2)) {
            let at = doorway(&pair[0], &pair[1], dice);
            layout.rows[at[1]][at[0]] = gate.mark();
            layout.crossings.push(Crossing { gate, at, opener: None });
        }
        for (index, gate) in gates.into_iter().enumerate() {
            if let Some(mark) = gate.opener_mark() {
                let room = if level.scatters { dice.roll(0..=index) } else { index };
                layout.crossings[index].opener = Some(layout.place(mark, &rooms[room], dice)?);
            }
        }
        layout.goal = layout.place(GOAL, rooms.last()?, dice)?;
        for room in &rooms {
            for _ in 0..dice.roll(0..=MOST_BOULDERS) {
                layout.place(BOULDER, room, dice);
            }
        }
        let floor: Vec<_> = cells(&rooms[0]).filter(|&[x, y]| layout.rows[y][x] == FLOOR).collect();
        layout.start = dice.pick(&floor)?;
        Some(layout)
    }

    fn build(&mut self, room: &Room) {
        let walled = room.clone().map(|side| side.start() - 1..=side.end() + 1);
        for [x, y] in cells(&walled) {
            self.rows[y][x] =
                if room[0].contains(&x) && room[1].contains(&y) { FLOOR } else { WALL };
        }
    }

    /// Things that touch neither each other nor a gate cannot bar a way between them.
    fn place(&mut self, mark: char, room: &Room, dice: &mut Dice) -> Option<Cell> {
        let is_clear = |&cell: &Cell| {
            let around = cell.map(|at| at - 1..=at + 1);
            cells(&around).all(|[x, y]| matches!(self.rows[y][x], FLOOR | WALL))
        };
        let [x, y] = dice.pick(&cells(room).filter(is_clear).collect::<Vec<_>>())?;
        self.rows[y][x] = mark;
        Some([x, y])
    }

    pub(crate) fn grid(&self) -> String {
        self.rows.iter().flat_map(|row| row.iter().chain(&['\n'])).collect()
    }

    pub(crate) fn errands(&self) -> Vec<Errand> {
        let place = |[x, y]: Cell| Place::from([0, x as u8, y as u8]);
        let errand = |at, changes| Errand { at: place(at), changes: Some(place(changes)) };
        let mut errands = Vec::new();
        for &Crossing { gate, at, opener } in &self.crossings {
            match opener {
                Some(warden) if gate == Gate::Talk => errands.push(errand(warden, at)),
                Some(thing) => errands.extend([errand(thing, thing), errand(at, at)]),
                None => errands.push(errand(at, at)),
            }
        }
        errands.push(Errand { at: place(self.goal), changes: None });
        errands
    }
}

fn cells([across, down]: &Room) -> impl Iterator<Item = Cell> {
    down.clone().flat_map(|y| across.clone().map(move |x| [x, y]))
}

/// Each is next to the one before, and the top left one is at the map's corner.
fn rooms(count: usize, dice: &mut Dice) -> Option<Vec<Room>> {
    let mut walk: Vec<Cell> = vec![[(); 2].map(|()| dice.roll(0..=LATTICE - 1))];
    while walk.len() < count {
        let [x, y] = *walk.last()?;
        let around = [[x + 1, y], [x.wrapping_sub(1), y], [x, y + 1], [x, y.wrapping_sub(1)]];
        let is_free = |next: &Cell| next.iter().all(|&at| at < LATTICE) && !walk.contains(next);
        walk.push(dice.pick(&around.into_iter().filter(is_free).collect::<Vec<_>>())?);
    }
    let sizes =
        [ROOM_WIDTHS, ROOM_HEIGHTS].map(|range| [(); LATTICE].map(|()| dice.roll(range.clone())));
    let side = |axis: usize, at: usize| {
        let first = walk.iter().map(|room| room[axis]).min().unwrap_or(0);
        let start = 1 + sizes[axis][first..at].iter().map(|size| size + 1).sum::<usize>();
        start..=start + sizes[axis][at] - 1
    };
    Some(walk.iter().map(|&[x, y]| [side(0, x), side(1, y)]).collect())
}

/// A cell of the wall between two neighbours.
fn doorway(one: &Room, other: &Room, dice: &mut Dice) -> Cell {
    [0, 1].map(|axis| match (&one[axis], &other[axis]) {
        (ours, theirs) if ours == theirs => dice.roll(ours.clone()),
        (ours, theirs) => ours.start().max(theirs.start()) - 1,
    })
}
