//! Drawing, at any size of window. Nothing here changes the game.

mod card;
mod game;
mod keys;
mod map;
mod menu;
mod party;
mod text;
mod title;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::app::{App, Scene};

/// The least columns and rows that the game can be read in.
const SMALLEST: (u16, u16) = (40, 12);

/// Past this, the eye would travel too far between the map, the party and the messages.
const LARGEST: (u16, u16) = (132, 50);

// Text keeps to the sixteen named colours, which the user has matched to their background.
const KEY: Style = Style::new().cyan().bold();
const HEADING: Style = Style::new().bold();
const FAINT: Style = Style::new().dim();
const STORY: Style = Style::new().yellow();
const GOOD: Style = Style::new().green();
const BAD: Style = Style::new().red();

pub(crate) fn screen(app: &mut App, buffer: &mut Buffer) {
    let Rect { width, height, .. } = buffer.area;
    if width < SMALLEST.0 || height < SMALLEST.1 {
        let plea = format!("Too small. The game needs {} by {}.", SMALLEST.0, SMALLEST.1);
        return text::put(&text::wrap(plea, width), buffer.area, buffer);
    }
    let area = centred(buffer.area, LARGEST.0, LARGEST.1);
    match &mut app.scene {
        Scene::Title(games) => title::draw(&app.world, games, area, buffer),
        Scene::Game(view) => game::draw(view, area, buffer),
    }
    if let Some(card) = &mut app.card {
        card::draw(card, area, buffer);
    }
}

/// As much as fits of `width` by `height`, in the middle of `area`.
fn centred(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// Takes up to `count` rows off the top of `area`.
fn cut_top(area: &mut Rect, count: usize) -> Rect {
    let top = Rect { height: count.min(area.height.into()) as u16, ..*area };
    *area = Rect { y: top.bottom(), height: area.height - top.height, ..*area };
    top
}

fn cut_bottom(area: &mut Rect, count: usize) -> Rect {
    let top = cut_top(area, usize::from(area.height).saturating_sub(count));
    std::mem::replace(area, top)
}
