//! The character sheet. With a step it is the engine's character screen; without, only to read.

use super::dialogs::{attributes, yes_or_no};
use super::skills::{Pupil, skill_shop};
use super::widgets::{
    action_button, cap, close_button, face, gauge, health_gauge, item_icon, member_choice,
    only_key, paper, remark, tone,
};
use crate::command::Command;
use crate::game_view::GameView;
use dryfork_core::{Action, Event, Game, Held, Member, Menu, Mode, Pocket, SheetStep, Slot};
use maud::{Markup, html};

/// What can be done with an item: the step that asks for it, and its name.
const ITEM_STEPS: [(SheetStep, &str); 4] = [
    (SheetStep::Equip, "Equip"),
    (SheetStep::Unequip, "Unequip"),
    (SheetStep::Give, "Give"),
    (SheetStep::Drop, "Drop"),
];

pub(super) fn open_sheet(view: &GameView, who: Slot, step: SheetStep) -> Markup {
    sheet(
        view,
        who,
        Some(step),
        &footer(view.game(), who, step),
        &Command::of(view.game(), Action::Leave),
    )
}

pub(super) fn sheet_to_read(view: &GameView, who: Slot, is_played: bool) -> Markup {
    let mode = view.game().mode();
    let footer = html! {
        p.aside {
            @if matches!(mode, Mode::Shop { .. }) { "The shop is waiting. Gear can be changed once the party has left the counter." }
            @else if is_played && !mode.is_over() { "Gear can be changed when the party is free to walk." }
        }
    };
    sheet(view, who, None, &footer, &Command::Close)
}

fn sheet(
    view: &GameView,
    who: Slot,
    step: Option<SheetStep>,
    footer: &Markup,
    close: &Command,
) -> Markup {
    let game = view.game();
    let Some(member) = game.party().get(who) else { return html! {} };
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
            div.profile { (profile(view, who, member)) }
            div { (choices(view, who, member, step)) }
        }
        footer { (footer) }
        (close_button("Close the sheet", close))
    };
    paper("sheet", &member.name, &content)
}

fn profile(view: &GameView, who: Slot, member: &Member) -> Markup {
    let world = view.world();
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
        (attributes(view, member))
        @if world.perks_of(member).next().is_some() {
            h3 { "Perks" }
            ul.known { @for (name, about) in world.perks_of(member) { li.words { b { (name) } small { (about) } } } }
        }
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
fn choices(view: &GameView, who: Slot, member: &Member, step: Option<SheetStep>) -> Markup {
    let game = view.game();
    html! {
        @match step {
            Some(SheetStep::Train) => (skill_shop(view, member, Pupil::Member(who))),
            Some(SheetStep::GiveTo(_) | SheetStep::Order) => div.rows {
                p.ask { (game.prompt()) }
                @for (slot, other) in game.party().iter().filter(|&(slot, _)| slot != who) {
                    @if let Some(SheetStep::GiveTo(pocket)) = step {
                        @let fit = member.held(pocket).map(|held| game.fit(other, game.world().item(held.item)).text);
                        (member_choice(game, slot, &html! { (fit.unwrap_or_default()) }, Action::Give { who, pocket, to: slot }))
                    } @else {
                        (member_choice(game, slot, &html! { "Place " (slot.0) }, Action::Reorder { who, to: slot }))
                    }
                }
            },
            Some(SheetStep::Dismiss) => {
                p.ask { (game.prompt()) }
                (yes_or_no(game, "Leave them", "Keep them"))
            }
            _ => div.rows {
                h3 { "Pack" }
                @for (pocket, held) in member.items() { (pack_row(view, who, member, pocket, held, step)) }
                @if member.items().next().is_none() { p.aside { "Nothing at all." } }
            },
        }
    }
}

fn pack_row(
    view: &GameView,
    who: Slot,
    member: &Member,
    pocket: Pocket,
    held: Held,
    step: Option<SheetStep>,
) -> Markup {
    let (game, item) = (view.game(), view.world().item(held.item));
    let is_equipped = member.has_equipped(pocket);
    let fit = game.suits(who, pocket, SheetStep::Equip).then(|| game.fit(member, item));
    let is_better = fit.as_ref().is_some_and(|fit| fit.verdict.is_gt());
    let note = fit.map_or_else(|| item.summary(view.world()), |fit| fit.text);
    let offered = ITEM_STEPS
        .into_iter()
        .filter(|&(own, _)| step == Some(SheetStep::Open) || step == Some(own));
    let actions =
        offered.filter_map(|(own, label)| Some((own, label, game.item_action(who, pocket, own)?)));
    html! {
        div.row.item.equipped[is_equipped] {
            (item_icon(item.id))
            span.words {
                b { (held.label(view.world())) @if is_equipped { i { " in use" } } }
                small { (note) }
                small.about { (item.about) }
            }
            span.actions {
                @for (own, label, action) in actions {
                    @let is_asked = step == Some(own);
                    @let command = Command::of(game, action);
                    // Dropping cannot be undone, so from the top of the sheet it asks first.
                    @let command = if own == SheetStep::Drop && !is_asked {
                        let why = format!("{} would throw away {}. It would be gone for good.", member.name, held.label(view.world()));
                        Command::Warn(why, Box::new(command))
                    } else { command };
                    button.brass[is_asked || own == SheetStep::Equip && is_better] type="button" aria-label={ (label) " " (item.name) } data-do=(command) {
                        (cap(only_key(game, action).filter(|_| is_asked))) (label)
                    }
                }
            }
        }
    }
}

fn footer(game: &Game, who: Slot, step: SheetStep) -> Markup {
    if step != SheetStep::Open {
        return html! {
            (remark())
            p { (game.prompt()) }
            (action_button(game, "", "Back", Action::Open(Menu::Sheet(who, SheetStep::Open))))
        };
    }
    let said = game.events().iter().rev().find_map(|event| game.narrate(event));
    let has_equipped = game.events().iter().any(|event| matches!(event, Event::Equip { .. }));
    let buttons = game.choices().into_iter().map(|choice| {
        let (class, label) = match choice.action {
            Action::Reload(_) if has_equipped => ("brass", "Load it"),
            Action::Reload(_)
            | Action::Unjam(_)
            | Action::Open(Menu::Sheet(_, SheetStep::Train)) => ("brass", &*choice.label),
            // Each item has these too, so they are here only to show their keys.
            Action::Open(Menu::Sheet(_, step))
                if ITEM_STEPS.iter().any(|&(own, _)| own == step) =>
            {
                ("with-keys", &*choice.label)
            }
            Action::Leave => ("closes", &*choice.label),
            _ => ("", &*choice.label),
        };
        action_button(game, class, label, choice.action)
    });
    html! {
        p class=[said.as_ref().map(tone)] { @if let Some(line) = &said { (line.text) } }
        @for button in buttons { (button) }
    }
}
