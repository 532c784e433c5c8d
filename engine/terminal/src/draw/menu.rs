//! What takes the place of the map: a fight, a character's sheet, or a list to choose from.

use std::iter;

use dryfork_core::plot::Progress;
use dryfork_core::view::{Choice, CombatRecord, MemberRecord, Quest};
use dryfork_core::{Game, Key, Mode, SheetStep, ShopStep};
use ratatui::text::Span;

use super::text::{self, Row};
use super::{BAD, FAINT, GOOD, HEADING, STORY, keys};

const NOTES_COLUMN: usize = 30;

/// `None` if the map should show. Lists try to keep within `height`.
pub(super) fn rows(game: &Game, width: u16, height: usize) -> Option<Vec<Row>> {
    let (listed, _) = keys::choices(game);
    let mut entries: Vec<_> = listed.iter().flat_map(|choice| entry(game, choice, width)).collect();
    let mut rows = Vec::new();
    if let Some(fight) = game.combat() {
        rows = [foes(&fight, width), allies(game, &fight, width)].concat();
    } else if let Some(question) = game.question_prose() {
        let speaker = game.speech().and_then(|speech| game.speaker_name(speech.speaker));
        rows = text::wrap(Span::styled(speaker.unwrap_or_default(), HEADING), width);
        rows.extend(text::prose(&question, STORY, width));
    } else if *game.mode() == Mode::Quests {
        rows = game.quests().into_iter().flat_map(|quest| quest_rows(quest, width)).collect();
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

/// A choice, over as many rows as it takes. In a shop, it says what a thing is or would change.
fn entry(game: &Game, choice: &Choice, width: u16) -> Vec<Row> {
    let cap = format!("{})", choice.key.cap());
    let (caps, room) =
        (iter::once(cap.as_str()).chain(iter::repeat("  ")), width.saturating_sub(3));
    let label = text::wrap(&choice.label, room).into_iter().map(|row| row.to_string());
    let mut rows: Vec<_> = caps.zip(label).map(|(cap, label)| keys::entry(cap, &label)).collect();
    if let (Some(last), Some(note)) = (rows.last_mut(), note(game, choice.key)) {
        let column = NOTES_COLUMN.max(last.width() + 2);
        if column + note.width() <= width.into() {
            last.extend([" ".repeat(column - last.width()).into(), note]);
        }
    }
    rows
}

fn note(game: &Game, key: Key) -> Option<Span<'static>> {
    let &Mode::Shop { list, step } = game.mode() else { return None };
    match step {
        ShopStep::Buy => {
            let ware = game.wares(list).find(|ware| ware.key == key)?;
            Some(Span::styled(ware.item.summary(game.world()), FAINT))
        }
        ShopStep::BuyFor(item) => {
            let (_, buyer) = game.party().iter().find(|(slot, _)| slot.key() == key)?;
            let fit = game.fit(buyer, game.world().item(item));
            Some(Span::styled(fit.text, if fit.verdict.is_gt() { GOOD } else { FAINT }))
        }
        _ => None,
    }
}

fn quest_rows(quest: Quest, width: u16) -> Vec<Row> {
    let state = if quest.is_followed { "followed" } else { quest.progress.name() };
    let style = match quest.progress {
        Progress::Open => STORY,
        Progress::Done => GOOD,
        _ => BAD,
    };
    text::prose(&quest.text.after(&format!("{} ({state}): ", quest.name)), style, width)
}

fn foes(fight: &CombatRecord, width: u16) -> Vec<Row> {
    let rows = fight.foes.iter().flat_map(|foe| {
        let hp: Vec<_> = foe.hp.iter().filter(|&&hp| hp > 0).map(u32::to_string).collect();
        let hp = Span::styled(format!("HP {}", hp[..hp.len().min(8)].join(" ")), FAINT);
        let name = Span::styled(foe.label.clone(), BAD.bold());
        let Some(intent) = &foe.intent else {
            let range = Span::raw(format!("range {}", fight.groups[foe.group.index()].band));
            return text::flow([name, range, hp].map(Row::from), width);
        };
        let outcome = intent.outcome.iter().map(|outcome| Span::styled(outcome.clone(), GOOD));
        let parts = [name, hp, Span::raw(intent.text.clone())].into_iter().chain(outcome);
        text::flow(parts.chain([Span::styled(foe.detail.clone(), FAINT)]).map(Row::from), width)
    });
    rows.collect()
}

/// Each member's rank, order and outlook, where the rules have such things.
fn allies(game: &Game, fight: &CombatRecord, width: u16) -> Vec<Row> {
    let ranked = fight.allies.iter().filter(|ally| !ally.detail.is_empty());
    let parts = ranked.map(|ally| {
        Row::from(vec![
            Span::raw(format!("{} ", game.party()[ally.slot].name)),
            Span::styled(ally.detail.clone(), if ally.would_fall { BAD } else { FAINT }),
            Span::styled(
                ally.order.as_ref().map_or(String::new(), |order| format!(": {order}")),
                GOOD,
            ),
        ])
    });
    text::flow(parts, width)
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
    let perks = sheet.perks.iter().map(|perk| figure("Perk", perk));
    text::flow(sheet.skills.iter().map(|skill| figure(skill.name, skill.level)).chain(perks), width)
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
