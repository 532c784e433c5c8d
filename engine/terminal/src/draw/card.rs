//! A card, in a box over the middle of the screen.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::style::Style;
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Clear, Widget};

use super::text::{self, Row, put, wrap};
use super::{HEADING, STORY, centred, cut_bottom, keys};
use crate::card::Card;

/// Prose is hard to read in longer rows than this leaves it.
const WIDEST: u16 = 76;

const MARGIN: Margin = Margin::new(2, 1);

pub(super) fn draw(card: &mut Card, screen: Rect, buffer: &mut Buffer) {
    let width = WIDEST.min(screen.width) - 2 * MARGIN.horizontal;
    let passages = card.passages.iter().map(|passage| {
        [
            wrap(Span::styled(&passage.heading, STORY.bold()), width),
            text::prose(&passage.text, Style::new(), width),
        ]
        .concat()
    });
    let rows = passages.collect::<Vec<_>>().join(&Row::default());

    let offer = card.offer.iter().map(|offer| keys::entry(&offer.letter.to_string(), offer.label));
    let mut keys: Vec<_> = offer.chain([keys::entry("Esc", "Close")]).collect();
    // Under the text are an empty row and the keys.
    let wanted = rows.len() + 2 + 2 * usize::from(MARGIN.vertical);
    if wanted > screen.height.into() {
        keys.push(keys::entry("↑ ↓ Space", "Scroll"));
    }
    let outline = centred(screen, WIDEST, wanted.try_into().unwrap_or(u16::MAX));
    Clear.render(outline, buffer);
    let title = Span::styled(format!(" {} ", card.title), HEADING);
    Block::bordered().border_type(BorderType::Rounded).title(title).render(outline, buffer);

    let mut inside = outline.inner(MARGIN);
    put(&text::flow(keys, width), cut_bottom(&mut inside, 1), buffer);
    cut_bottom(&mut inside, 1);
    card.scroll = card.scroll.min(rows.len().saturating_sub(inside.height.into()));
    put(&rows[card.scroll..], inside, buffer);
}
