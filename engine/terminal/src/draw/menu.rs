//! What takes the place of the map: a fight, a character's sheet, or a list to choose from.

use dryfork_core::view::{Choice, CombatRecord, MemberRecord};
use dryfork_core::{Game, Mode, SheetStep, ShopStep};
use ratatui::text::Span;

use super::text::{self, Row};
use super::{BAD, FAINT, GOOD, HEADING, keys};
use crate::keyboard;

/// `None` if the map should show. Lists try to keep within `height`.
pub(super) fn rows(game: &Game, width: u16, height: usize) -> Option<Vec<Row>> {
    let (listed, _) = keys::choices(game);
    let mut entries: Vec<_> = listed.iter().map(|choice| entry(game, choice, width)).collect();
    let mut rows = Vec::new();
    if let Some(fight) = game.combat() {
        rows = foes(&fight, width);
    } else if let Some(sheet) = game.open_sheet() {
        rows = figures(&sheet, width);
        if matches!(game.mode(), Mode::Sheet { step: SheetStep::Open | SheetStep::Dismiss, .. }) {
            rows.extend(skills(&sheet, width));
            entries = belongings(&sheet);
        }
    } else if entries.is_empty() && !matches!(game.mode(), Mode::Create(_)) {
        return None;
    }
    if !rows.is_empty() && rows.len() + entries.len() < height {
        rows.push(Row::default());
    }
    rows.extend(text::columns(&entries, width, height.saturating_sub(rows.len())));
    Some(rows)
}

/// A choice, and in a shop what it would do for the one who gets it, if that fits.
fn entry(game: &Game, Choice { key, label, .. }: &Choice, width: u16) -> Row {
    let entry = keys::entry(&format!("{})", keyboard::cap(*key)), label);
    let &Mode::Shop { step: ShopStep::BuyFor(item), .. } = game.mode() else { return entry };
    let buyer = game.party().iter().find(|(slot, _)| slot.key() == *key);
    let Some(fit) = buyer.map(|(_, member)| game.fit(member, game.world().item(item))) else {
        return entry;
    };
    let note =
        Span::styled(format!("  {}", fit.text), if fit.verdict.is_gt() { GOOD } else { FAINT });
    let is_roomy = entry.width() + note.width() <= usize::from(width);
    if is_roomy { entry + note } else { entry }
}

fn foes(fight: &CombatRecord, width: u16) -> Vec<Row> {
    let living = fight.groups.iter().filter(|group| group.count > 0);
    let rows = living.flat_map(|group| {
        let hp: Vec<_> = group.hp.iter().filter(|&&hp| hp > 0).map(u32::to_string).collect();
        let name = Span::styled(group.label.clone(), BAD.bold());
        let range = Span::raw(format!("range {}", group.band));
        let hp = Span::styled(format!("HP {}", hp[..hp.len().min(8)].join(" ")), FAINT);
        text::flow([name, range, hp].map(Row::from), width)
    });
    rows.collect()
}

fn figure(name: &str, value: impl ToString) -> Row {
    Row::from(vec![Span::styled(format!("{name} "), FAINT), Span::raw(value.to_string())])
}

fn figures(sheet: &MemberRecord, width: u16) -> Vec<Row> {
    let condition = ["", ", out cold", ", dead"][usize::from(sheet.cond)];
    let standing = [
        Span::styled(format!("{}, {}", sheet.name, sheet.rank), HEADING).into(),
        figure("Level", sheet.level),
        figure("HP", format!("{}/{}{condition}", sheet.hp, sheet.max_hp)),
        figure("AC", sheet.ac),
        figure("XP", format!("{}/{}", sheet.xp, sheet.next_level_xp)),
        figure("Coins", sheet.money),
    ];
    let attributes = sheet.attributes.iter().map(|each| figure(each.name, each.value));
    let attributes = attributes.chain([figure("Points", sheet.skill_points)]);
    [text::flow(standing, width), text::flow(attributes, width)].concat()
}

fn skills(sheet: &MemberRecord, width: u16) -> Vec<Row> {
    text::flow(sheet.skills.iter().map(|skill| figure(skill.name, skill.level)), width)
}

fn belongings(sheet: &MemberRecord) -> Vec<Row> {
    let items = sheet.items.iter().map(|item| {
        let name = Span::raw(item.name.to_owned());
        let mark = Span::styled(if item.equipped { " (on)" } else { "" }, GOOD);
        let comma = if item.state.is_empty() { "" } else { ", " };
        Row::from(vec![name, mark, Span::styled(format!("{comma}{}", item.state), FAINT)])
    });
    items.collect()
}
