//! One picture of a set, with all its frames.

use crate::brush::Brush;
use crate::canvas::{Frame, Sprite};
use crate::palette::{Palette, Rgb, tinted};
use crate::people::{Facing, Pose, Stance};
use serde::{Deserialize, Serialize};

/// What a picture stands for.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    /// Repeated in every direction. Its rows are variants.
    #[default]
    Ground,
    /// Its sixteen rows go by the neighbours that it joins: 1 north, 2 east, 4 south and 8 west.
    Wall,
    /// Its rows are variants.
    Prop,
    /// Its rows face south, west, east and north. A single one faces west.
    Figure,
    /// It faces right. Its rows are ready, attacking, hurt, down and running.
    Fighter,
    /// Its rows are the moods.
    Portrait,
    Icon,
    Backdrop,
    Slide,
    Title,
    /// It stands on the horizon of a fight.
    Skyline,
}

/// How a prop or a wall takes its place.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Manner {
    #[default]
    Stands,
    Sways,
    /// It is walked over.
    Lies,
    /// It casts no shadow of its own.
    Hangs,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Picture {
    pub role: Role,
    pub name: String,
    /// The only world that it is seen in, if there is one.
    pub realm: String,
    /// Each is the frames of one animation.
    pub rows: Vec<Vec<Sprite>>,
    /// How long each frame shows, in thousandths of a second.
    pub pace: u16,
    pub manner: Manner,
    /// How far its light reaches, in pixels.
    pub light: u8,
    /// Those of its inks, by number. With none, its inks are the palette's.
    pub colours: Vec<Rgb>,
}

impl Picture {
    pub(crate) fn is(&self, role: Role, name: &str) -> bool {
        self.role == role && self.name.eq_ignore_ascii_case(name)
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_full = |row: &Vec<Sprite>| !row.is_empty() && row.iter().all(Sprite::is_whole);
        !self.rows.is_empty() && self.rows.iter().all(is_full)
    }

    /// Past the last row or frame, they come round again.
    pub fn frame(&self, row: usize, frame: usize) -> &Sprite {
        let row = &self.rows[row % self.rows.len()];
        &row[frame % row.len()]
    }

    /// The frame of a row that shows so many seconds in.
    pub fn frame_at(&self, row: usize, seconds: f32) -> usize {
        (seconds * 1000.0 / f32::from(self.pace.max(1))) as usize
            % self.rows[row % self.rows.len()].len()
    }

    /// A row, or the first if it has no such one.
    pub fn row_or_first(&self, row: usize) -> usize {
        if row < self.rows.len() { row } else { 0 }
    }

    pub fn figure(&self, facing: Facing, stance: Stance) -> Sprite {
        let row = [3, 2, 0, 1][facing as usize];
        let frame = match stance {
            Stance::Walk(step) => step.into(),
            // One that has only a side cannot be walking on the spot.
            Stance::Shift => usize::from(self.rows.len() == 1),
            Stance::Stand | Stance::Lie => 0,
        };
        let sprite = self.frame(self.row_or_first(row), frame);
        match stance {
            Stance::Lie => sprite.toppled(),
            _ if facing == Facing::East && row >= self.rows.len() => sprite.flipped(),
            _ => sprite.clone(),
        }
    }

    pub fn fighter(&self, pose: Pose) -> Sprite {
        let (row, frame) = match pose {
            Pose::Ready => (0, 0),
            Pose::Breathe | Pose::Tend | Pose::Kneel => (0, 1),
            Pose::Aim => (1, 0),
            Pose::Strike => (1, 1),
            Pose::Hurt => (2, 0),
            Pose::Down if self.rows.len() < 4 => return self.frame(0, 0).toppled(),
            Pose::Down => (3, 0),
            Pose::Run => (4, 0),
            Pose::Stride => (4, 1),
        };
        self.frame(self.row_or_first(row), frame).clone()
    }

    /// One frame at its own size, transparent where it is clear.
    pub fn show(&self, palette: &Palette, row: usize, seconds: f32) -> Frame {
        let sprite = self.frame(row, self.frame_at(row, seconds));
        let mut frame = Frame::new(sprite.width(), sprite.height());
        self.cover(&mut frame, palette, sprite, [255; 3]);
        frame
    }

    /// Fills a frame with one of its own, enlarged a whole number of times, and with its foot on the frame's.
    pub(crate) fn cover(&self, frame: &mut Frame, palette: &Palette, sprite: &Sprite, light: Rgb) {
        let (width, height) = (frame.width(), frame.height());
        let scale = ((width - 1) / sprite.width()).max((height - 1) / sprite.height()) + 1;
        let (left, top) = ((sprite.width() * scale - width) / 2, sprite.height() * scale - height);
        for (y, pixels) in (top..).zip(frame.pixels_mut().chunks_mut(width.max(1) as usize)) {
            for (x, pixel) in (left..).zip(pixels) {
                let ink = sprite.get(x / scale, y / scale);
                let own = self.colours.get(ink.index());
                let [r, g, b] =
                    own.map_or_else(|| palette.lit(ink, light), |&own| tinted(own, light));
                if !ink.is_clear() {
                    *pixel = [r, g, b, 255];
                }
            }
        }
    }
}
