//! The party, beside the map. A wider window says more of each member.

use dryfork_core::{Condition, Game, Member};
use ratatui::style::Style;
use ratatui::text::Span;

use super::text::{Row, fitted};
use super::{BAD, FAINT, GOOD, KEY, STORY};

const ROOM_FOR_FIGURES: u16 = 64;
const ROOM_FOR_BARS: u16 = 100;
const BAR: usize = 10;

pub(super) fn rows(game: &Game, window_width: u16) -> Vec<Row> {
    let (has_figures, has_bars) = (window_width >= ROOM_FOR_FIGURES, window_width >= ROOM_FOR_BARS);
    let asked = game.combat().map(|combat| combat.member);
    let mut rows = Vec::new();
    if has_figures {
        let bar = " ".repeat(if has_bars { BAR + 1 } else { 0 });
        rows.push(Row::styled(format!("# Name          {bar}HP       AC Gun"), FAINT));
    }
    for (record, member) in game.party_records().iter().zip(game.party().members()) {
        let name = fitted(record.name, if has_figures { 13 } else { 6 });
        let mark = if asked == Some(record.slot) { Style::new().reversed() } else { Style::new() };
        let mut row = Row::from(Span::styled(record.slot.0.to_string(), KEY));
        row.extend([" ".into(), Span::styled(name, mark), " ".into()]);
        if has_bars {
            row.extend(bar(member));
        }
        row.push_span(Span::styled(format!("{:8}", health(member)), health_style(member)));
        if has_figures {
            row.extend([Span::raw(format!(" {:<2} ", record.ac)), gun(game, member)]);
        }
        rows.push(row);
    }
    if has_figures {
        rows.push(Row::styled(format!("  {} coins", game.party().money()), FAINT));
    }
    rows
}

fn health(member: &Member) -> String {
    match member.condition {
        Condition::Conscious => format!("{}/{}", member.hp, member.max_hp),
        Condition::Unconscious => "out cold".into(),
        Condition::Dead => "dead".into(),
    }
}

fn health_style(member: &Member) -> Style {
    if member.is_badly_hurt() {
        BAD
    } else if member.hp < member.max_hp {
        STORY
    } else {
        GOOD
    }
}

fn bar(member: &Member) -> [Span<'static>; 2] {
    let full = (usize::from(member.hp) * BAR).div_ceil(member.max_hp.max(1).into()).min(BAR);
    [
        Span::styled("━".repeat(full), health_style(member)),
        Span::styled("─".repeat(BAR - full) + " ", FAINT),
    ]
}

fn gun(game: &Game, member: &Member) -> Span<'static> {
    match member.wielded(game.world()).filter(|(item, _)| item.kind.is_gun()) {
        Some((_, held)) if held.is_jammed() => Span::styled("JAM", BAD),
        Some((_, held)) if held.load() == 0 => Span::styled("0", BAD),
        Some((_, held)) => Span::raw(held.load().to_string()),
        None => Span::styled("-", FAINT),
    }
}
