//! The character sheet. With a step it is the engine's character screen; without, only to read.

use super::dialogs::{attributes, yes_or_no};
use super::skills::{Pupil, skill_shop};
use super::widgets::{
    button, cap, close_button, face, gauge, health_gauge, item_icon, member_row, paper, remark,
    tone,
};
use crate::app::App;
use crate::command::{Command, Verb, letter};
use dryfork_core::{Event, Held, Key, Member, Mode, Pocket, SheetStep, Slot};
use maud::{Markup, html};

/// What can be done with an item: the step that asks for it, its key, and its name.
fn item_actions() -> [(SheetStep, Key, &'static str); 4] {
    [
        (SheetStep::Equip, letter('E'), "Equip"),
        (SheetStep::Unequip, Key::UNEQUIP, "Unequip"),
        (SheetStep::Give, Key::GIVE, "Give"),
        (SheetStep::Drop, Key::DROP, "Drop"),
    ]
}

pub(crate) fn keys_back_to_sheet(step: SheetStep) -> Vec<Key> {
    match step {
        SheetStep::Open => Vec::new(),
        SheetStep::GiveTo(_) => vec![Key::ESC; 2],
        _ => vec![Key::ESC],
    }
}

fn from_sheet(step: SheetStep, keys: &[Key]) -> Command {
    Command::Keys([&keys_back_to_sheet(step), keys].concat())
}

pub(super) fn sheet(app: &App, who: Slot, step: Option<SheetStep>) -> Markup {
    let game = app.game();
    let Some(member) = game.party().get(who) else { return html! {} };
    let close = step.map_or(Verb::Close.into(), |step| from_sheet(step, &[letter('X')]));
    // A question about an item is asked in the pack itself, which stays where it is.
    let is_asking = matches!(
        step,
        Some(SheetStep::Train | SheetStep::GiveTo(_) | SheetStep::Order | SheetStep::Dismiss)
    );
    let content = html! {
        nav.faces aria-label="The party" {
            @for (slot, other) in game.party().iter() {
                button type="button" aria-label=(other.name) title=(other.name) aria-pressed=(slot == who) data-do=(Command::Sheet(slot)) {
                    (face("member", slot.index(), other))
                }
            }
        }
        div.spread.scrolls.is-asking[is_asking] tabindex="0" {
            div.profile { (profile(app, who, member)) }
            div { (business(app, who, member, step)) }
        }
        footer { (footer(app, step)) }
        (close_button("Close the sheet", &close))
    };
    paper("sheet", &member.name, &content)
}

fn profile(app: &App, who: Slot, member: &Member) -> Markup {
    let world = app.world();
    html! {
        div.person {
            (face("member", who.index(), member))
            div {
                h2 { (member.name) }
                p { (member.rank(world)) ", level " (member.level) " · " (world.nationality_name(member.nationality)) }
                p.figure { "Health " b { (member.health()) } (health_gauge(member)) }
                p.figure { "Experience " b { (member.xp) "/" (member.next_level_xp()) } (gauge("", member.xp, member.next_level_xp())) }
                p { "Armour class " b { (member.armour_class(world)) } " · " b { (member.money) } " coins" }
            }
        }
        (attributes(app, member))
        h3 { "Skills" @if member.skill_points > 0 { small { " · " (member.skill_points) " points to spend" } } }
        ul.known {
            @for &(id, level) in &member.skills {
                @let skill = world.skill(id);
                li.words {
                    b { (skill.name) span.level { (level) } }
                    small { @if skill.is_used { (skill.about) } @else { "Never used in this game." } }
                }
            }
        }
    }
}

/// The side of the sheet that asks something: the pack, a skill to train, or another member.
fn business(app: &App, who: Slot, member: &Member, step: Option<SheetStep>) -> Markup {
    let game = app.game();
    html! {
        @match step {
            Some(SheetStep::Train) => (skill_shop(app, member, Pupil::Member)),
            Some(SheetStep::GiveTo(_) | SheetStep::Order) => div.rows {
                p.ask { (game.prompt()) }
                @for (slot, other) in game.party().iter().filter(|&(slot, _)| slot != who) {
                    @let held = if let Some(SheetStep::GiveTo(pocket)) = step { member.held(pocket) } else { None };
                    @let note = held.map_or(format!("Place {}", slot.0), |held| game.fit(other, app.world().item(held.item)).text);
                    (member_row(slot.index(), other, &html! { (note) }, Some(&Command::key(slot.key())), Some(slot.key())))
                }
            },
            Some(SheetStep::Dismiss) => {
                p.ask { (game.prompt()) }
                (yes_or_no("Leave them", "Keep them"))
            }
            _ => div.rows {
                h3 { "Pack" }
                @for (pocket, held) in member.items() { (pack_row(app, who, member, pocket, held, step)) }
                @if member.items().next().is_none() { p.aside { "Nothing at all." } }
            },
        }
    }
}

fn pack_row(
    app: &App,
    who: Slot,
    member: &Member,
    pocket: Pocket,
    held: Held,
    step: Option<SheetStep>,
) -> Markup {
    let (game, item) = (app.game(), app.world().item(held.item));
    let is_equipped = member.has_equipped(pocket);
    let fit = game.suits(who, pocket, SheetStep::Equip).then(|| game.fit(member, item));
    let is_better = fit.as_ref().is_some_and(|fit| fit.verdict.is_gt());
    let note = fit.map_or_else(|| item.summary(app.world()), |fit| fit.text);
    let actions =
        item_actions().into_iter().filter(|&(action, ..)| game.suits(who, pocket, action));
    html! {
        div.row.item.equipped[is_equipped] {
            (item_icon(item.id))
            span.words {
                b { (held.label(app.world())) @if is_equipped { i { " in use" } } }
                small { (note) }
                small.about { (item.about) }
            }
            span.actions {
                @for (action, key, label) in actions {
                    @let name = format!("{label} {}", item.name);
                    @if step == Some(SheetStep::Open) {
                        // Dropping cannot be undone, so from here it takes a second click.
                        @let keys = if action == SheetStep::Drop { vec![key] } else { vec![key, pocket.key()] };
                        button.brass[action == SheetStep::Equip && is_better] type="button" aria-label=(name) data-do=(Command::Keys(keys)) { (label) }
                    } @else if step == Some(action) {
                        button.brass type="button" aria-label=(name) data-do=(Command::key(pocket.key())) { (cap(Some(pocket.key()))) (label) }
                    }
                }
            }
        }
    }
}

fn footer(app: &App, step: Option<SheetStep>) -> Markup {
    let game = app.game();
    let said = game.events().iter().rev().find_map(|event| game.narrate(event));
    html! {
        @match step {
            None => p.aside {
                @if matches!(game.mode(), Mode::Shop { .. }) { "The shop is waiting. Gear can be changed once the party has left the counter." }
                @else if app.watch.is_none() && !game.mode().is_over() { "Gear can be changed when the party is free to walk." }
            },
            Some(SheetStep::Open) => {
                p class=[said.as_ref().map(tone)] { @if let Some(line) = &said { (line.text) } }
                @let has_equipped = game.events().iter().any(|event| matches!(event, Event::Equip { .. }));
                @for choice in game.choices() {
                    @let label = if choice.key == Key::RELOAD && has_equipped { "Load it" } else { &choice.label };
                    @let is_on_items = item_actions().iter().any(|&(_, key, _)| key == choice.key);
                    @let class = if is_on_items { "with-keys" } else if ["K", "J", "RELOAD"].contains(&choice.key.name()) { "brass" } else { "" };
                    (button(class, label, &Command::key(choice.key), Some(choice.key)))
                }
            }
            Some(step) => {
                (remark())
                p { (game.prompt()) }
                (button("", "Back", &from_sheet(step, &[]), Some(Key::ESC)))
            }
        }
    }
}
