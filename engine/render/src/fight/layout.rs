//! Where everyone stands, for a frame of any shape.

use crate::brush::Point;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    pub(super) width: i32,
    pub(super) height: i32,
    /// The row where the ground meets the sky, or the wall.
    pub(super) horizon: i32,
    /// The rows between which feet are set.
    pub(super) back: i32,
    pub(super) front: i32,
}

impl Layout {
    pub(super) fn new(size: Point, floor: u32) -> Layout {
        let [width, height] = size.map(|side| side.clamp(0, crate::canvas::MAX_SIDE));
        let seen = height - floor.min(height as u32 * 2 / 3) as i32;
        // A narrow field needs depth to keep people apart.
        let depth = (seen * if width < 400 { 44 } else { 36 } / 100).min(150);
        let front = seen - seen / 22;
        Layout {
            width,
            height,
            horizon: (front - depth - 14 - seen / 14).max(0),
            back: front - depth,
            front,
        }
    }

    /// A measure that is `narrow` on a phone and `wide` on a desktop.
    fn across(self, narrow: i32, wide: i32) -> i32 {
        narrow + (wide - narrow) * (self.width - 290).clamp(0, 350) / 350
    }

    /// The middle of one of `count` equal rows of the field.
    fn row(self, index: i32, count: i32) -> i32 {
        self.back + (self.front - self.back) * (2 * index + 1) / (2 * count).max(1)
    }

    /// The column of the party's front rank.
    pub(super) fn line(self) -> i32 {
        self.width / 2 - self.across(62, 78)
    }

    /// The party stands in two staggered ranks, with the leader nearest the viewer.
    pub(super) fn member(self, index: usize, count: usize) -> Point {
        let (index, count) = (index as i32, count as i32);
        let slant = (count - 1 - index) * self.across(24, 108) / (count - 1).max(5);
        let x = self.line() - index % 2 * self.across(40, 74) - slant;
        [x, self.row(count - 1 - index, count)]
    }

    /// The place of one of a side's `count` fighters, in a fight that has ranks. `side` is -1 for the
    /// party, and 1 for the monsters.
    pub(super) fn in_rank(self, side: i32, [index, count]: [usize; 2], is_front: bool) -> Point {
        let (index, count) = (index as i32, count as i32);
        let rank = if is_front { self.across(20, 40) } else { self.across(80, 166) };
        // Each rank slants away, so that nobody stands straight behind another.
        let slant = index * self.across(48, 100) / (count - 1).max(3);
        let x = self.width / 2 + side * (rank + slant);
        [x, self.row(count - 1 - index, count)]
    }

    /// How many of a group's monsters are drawn at once.
    pub(super) fn crowd(groups: usize) -> usize {
        if groups > 1 { 4 } else { 8 }
    }

    /// The place of one of the `shown` monsters of a group. Each group has its own rows.
    pub(super) fn monster(
        self,
        [group, groups]: [usize; 2],
        [spot, shown]: [usize; 2],
        band: u8,
    ) -> Point {
        let [group, groups, spot, shown] = [group, groups, spot, shown].map(|n| n as i32);
        let rows = shown.clamp(1, if groups > 1 { 2 } else { 4 });
        let row = group * rows + spot % rows;
        let range = [0, 0, 42, 80, 90, 100][usize::from(band.min(5))];
        let near = self.line() + self.across(62, 76);
        // The ranks draw together with distance, so that nobody stands straight behind another.
        let behind = groups * rows - 1 - row;
        let slant = behind * self.across(20, 96) / (groups * rows - 1).max(5);
        let stagger = row % 2 * self.across(32, 66) + spot / rows * self.across(18, 36);
        let x = near + self.across(84, 160) * range / 100 + stagger + slant;
        [x.min(self.width - 20), self.row(behind, groups * rows)]
    }
}
