//! The map: the text frame's glyphs, on the colours of the ground.

use dryfork_core::Game;
use dryfork_core::view::{Feature, Sight};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

/// Glyphs, with their ink and their ground among the 256 colours. Both are set, so that the map
/// looks the same in a light terminal as in a dark one.
const TERRAIN: [(&str, u8, u8); 17] = [
    (".", 137, 180),
    (":", 94, 179),
    ("\"", 64, 180),
    ("Y", 22, 180),
    ("Tb%", 52, 180),
    ("=", 101, 144),
    (",", 240, 144),
    ("s", 144, 187),
    ("o", 253, 31),
    ("~", 74, 24),
    ("^", 173, 94),
    ("H_", 94, 137),
    ("#", 94, 130),
    (";", 137, 144),
    ("|w", 52, 144),
    ("`", 242, 239),
    ("X", 240, 235),
];

/// For furniture and all else that stands on a floor.
const OTHER: (u8, u8) = (230, 95);

/// Terrain that is drawn in both halves of a wide cell.
const SOLID: &str = "=~^H_#X";

const BEYOND_THE_EDGE: (u8, u8) = (238, 234);

/// A letter is half as wide as it is tall, so with this much room a cell takes two.
const ROOM_FOR_WIDE_CELLS: u16 = 40;

pub(super) fn draw(game: &Game, area: Rect, buffer: &mut Buffer) {
    let pitch = if area.width >= ROOM_FOR_WIDE_CELLS { 2 } else { 1 };
    let (across, down) = (area.width / pitch, area.height);
    let (party, size) = (game.place(), game.area().size());
    let (left, top) = (first_shown(party.x, across, size), first_shown(party.y, down, size));
    for (row, y) in (area.y..area.bottom()).zip(top..) {
        for (column, x) in (0..across).map(|index| area.x + index * pitch).zip(left..) {
            let sight = game.sight(x, y);
            let is_party = [x, y] == [party.x, party.y].map(i16::from);
            let (glyph, style) = if is_party {
                ('@', paint((231, 16)).bold())
            } else {
                (sight.glyph, style(&sight))
            };
            let other_half = if SOLID.contains(glyph) { glyph } else { ' ' };
            buffer.set_stringn(column, row, format!("{glyph}{other_half}"), pitch.into(), style);
        }
    }
}

/// The window follows the party, but shows no more than a cell past an edge while there is more
/// of the map to show. A map that fits whole stays still in the middle.
fn first_shown(party: u8, shown: u16, size: u8) -> i16 {
    let (shown, size) = (shown as i16, i16::from(size));
    if shown >= size + 2 {
        (size - shown) / 2
    } else {
        (i16::from(party) - shown / 2).clamp(-1, size + 1 - shown)
    }
}

fn style(sight: &Sight) -> Style {
    let terrain = TERRAIN.iter().find(|(glyphs, ..)| glyphs.contains(sight.glyph));
    let ground = terrain.map_or(OTHER, |&(_, ink, ground)| (ink, ground));
    let colours = match sight.feature {
        _ if !sight.inside => return paint(BEYOND_THE_EDGE).dim(),
        None | Some(Feature::Note) => return paint(ground),
        Some(Feature::Fight { friendly: false, .. }) => (231, 124),
        Some(Feature::Exit { .. }) => (231, 25),
        Some(Feature::Lock | Feature::Barrier) => (231, 90),
        Some(Feature::Loot | Feature::Goal) => (16, 220),
        Some(_) => (231, 28),
    };
    // Bold and underlined as well, for those who see no colour.
    paint(colours).bold().underlined()
}

fn paint((ink, ground): (u8, u8)) -> Style {
    Style::new().fg(Color::Indexed(ink)).bg(Color::Indexed(ground))
}
