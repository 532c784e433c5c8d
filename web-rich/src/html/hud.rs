//! What lies around the edge of the picture: the hour, the objective, messages, the party, tools.

use super::chart::bearing;
use super::widgets::{
    Icon, bound_cap, button, face, health_gauge, icon, message, only_key, runs, tone,
};
use crate::command::Command;
use crate::game_view::GameView;
use crate::host;
use crate::keyboard::SHORTCUTS;
use dryfork_core::view::{AllyRecord, Feature};
use dryfork_core::{Action, Clock, Game, KeySet, Member, Menu, Mode, Slot, UseStep};
use dryfork_render::light::Daylight;
use maud::{Markup, html};

pub(super) fn place(view: &GameView) -> Markup {
    let (game, clock) = (view.game(), view.game().clock());
    let coins: u32 = view.party().iter().map(|member| member.money).sum();
    html! {
        (sky_dial(clock))
        div {
            h1 { (game.area().name) }
            p {
                span.hour { "Day " (clock.day()) " · " time { (format!("{:02}:{:02}", clock.hour(), clock.minute())) } } " "
                @if coins > 0 { span.purse { (coins) " coins" } " " }
                @if let Some(left) = game.time_left() { span.deadline.short[game.is_short_of_time()] { (left) } }
            }
        }
    }
}

/// A wheel with the sun on one side and the moon on the other, which turns once a day.
fn sky_dial(clock: Clock) -> Markup {
    let minute = i32::from(clock.minute_of_day());
    let colours = Daylight::at(minute as u32)
        .sky
        .map(|[red, green, blue]| format!("#{red:02x}{green:02x}{blue:02x}"));
    html! {
        svg.dial viewBox="-20 -20 40 40" aria-hidden="true" {
            @for (colour, top) in colours.iter().zip([-20, -7, 0]) {
                rect x="-20" y=(top) width="40" height="30" fill=(colour) {}
            }
            g transform={ "translate(0 5) rotate(" ((minute - 12 * 60) / 4) ")" } {
                circle.rays cy="-14" r="6" {}
                circle.sun cy="-14" r="4" {}
                path.moon d="M2 10a4.500 4.500 0 1 0 2 6.500a3.600 3.600 0 0 1-2-6.500M-9 13h1v1h-1zM9 9h1v1h-1zM5 20h1v1h-1z" {}
            }
            path.land d="M-20 7h5l1-3h5l2 4h11l2-2h4l1 2h9v12h-40z" {}
        }
    }
}

pub(super) fn objective(view: &GameView, is_played: bool) -> Markup {
    let game = view.game();
    let dead_end = view.session.dead_end().filter(|_| is_played);
    html! {
        @if let Some(dead_end) = dead_end {
            div.slip.alarm role="alert" {
                p { (dead_end.sentence) }
                (button("brass", "Go back to just before", &Command::GoBack(dead_end.before as usize), None))
            }
        } @else if let Some(objective) = view.session.shown_objective() {
            div.slip.task {
                p { (runs(&game.prose(&objective.text))) }
                (needle(view, is_played))
            }
        }
        @for notice in game.notices().iter().take(2) { p.slip.notice { (notice) } }
        @if is_played {
            div.chores {
                @if matches!(view.underfoot(), Some(Feature::Shop { .. })) {
                    button.leather type="button" data-do=(Command::Trade) { (icon(Icon::Trade)) "Trade" }
                }
                @for (menu, label) in [(Menu::Perks, "Choose a perk"), (Menu::Quests, "Quests"), (Menu::Items, "Items"), (Menu::Difficulty, "Difficulty")] {
                    @if let Some(key) = only_key(game, Action::Open(menu)) {
                        button class=(if menu == Menu::Perks { "brass" } else { "leather" }) type="button" data-do=(Command::Keys(vec![key])) { (bound_cap(KeySet::Map, key.cap())) (label) }
                    }
                }
                @if !game.keys_to_ready_guns().is_empty() {
                    button.leather type="button" data-do=(Command::ReadyGuns) { (bound_cap(KeySet::Map, token_of(&Command::ReadyGuns).unwrap_or_default())) "Ready the guns" }
                }
            }
        }
    }
}

fn needle(view: &GameView, is_played: bool) -> Markup {
    let game = view.game();
    let (label, picture) = match view.markers().destination {
        Some(sight) => {
            let (words, degrees) = bearing(game, &sight);
            let needle =
                html! { span style={ "rotate:" (degrees) "deg" } { (icon(Icon::Needle)) } };
            (format!("Walk towards it: {}, {words}", game.name_of(&sight)), needle)
        }
        None => ("Ask the way".into(), icon(Icon::Hint)),
    };
    html! {
        button.compass type="button" aria-label=(label) title=(label) disabled[!is_played] data-do=(Command::FollowNeedle) { (picture) }
    }
}

fn token_of(command: &Command) -> Option<&'static str> {
    SHORTCUTS.iter().find(|(_, shortcut)| shortcut == command).map(|&(token, _)| token)
}

fn tool(
    picture: Icon,
    label: &str,
    command: &Command,
    token: Option<&str>,
    is_on: Option<bool>,
    repeats: bool,
) -> Markup {
    let hint = token.map_or(label.to_owned(), |token| {
        format!("{label} ({})", host::key_for(KeySet::Map.name(), token))
    });
    html! {
        button.tool type="button" title=(hint) aria-label=(label) aria-pressed=[is_on] data-repeats[repeats] data-do=(command) {
            (icon(picture)) span { (label) }
        }
    }
}

fn page_tool(picture: Icon, label: &str, command: Command, is_on: Option<bool>) -> Markup {
    tool(picture, label, &command, token_of(&command), is_on, command == Command::TextFrame)
}

pub(super) fn tools(is_text_view: bool) -> Markup {
    html! {
        (page_tool(Icon::Frame, "Text frame", Command::TextFrame, Some(is_text_view)))
        (page_tool(Icon::Games, "Saves", Command::Saves, None))
        (page_tool(Icon::Settings, "Settings", Command::Settings, None))
        (page_tool(Icon::Help, "Help", Command::Help, None))
        @if host::has_full_screen() {
            (page_tool(Icon::FullScreen, "Full screen", Command::FullScreen, Some(host::is_full_screen())))
        }
    }
}

pub(super) fn recall() -> Markup {
    page_tool(Icon::Messages, "Messages", Command::History, None)
}

pub(super) fn commands(game: &Game) -> Markup {
    let game_tool = |picture, label, action: Action| {
        let token = only_key(game, action).map(|key| key.name());
        tool(picture, label, &Command::of(game, action), token, None, action.repeats())
    };
    html! {
        (game_tool(Icon::Rest, "Rest", Action::Rest))
        (game_tool(Icon::Treat, "Treat", Action::Open(Menu::Treat(UseStep::Who))))
        (page_tool(Icon::Journal, "Journal", Command::Journal(None), None))
        (page_tool(Icon::Chart, "Map", Command::Chart, None))
        (page_tool(Icon::Hint, "Hint", Command::Hint, None))
        (page_tool(Icon::Rewind, "Rewind", Command::Timeline, None))
    }
}

/// The style stacks these from the bottom by their `order`, and leaves out those that do not fit.
pub(super) fn log(view: &GameView, is_played: bool) -> Markup {
    const SHOWN: usize = 4;
    if !view.cards.is_empty() {
        return html! {};
    }
    let game = view.game();
    let opening = game.combat().filter(|combat| combat.round == 1 && !view.is_scene_playing());
    // More lines would hide the signs over the fighters' heads.
    let shown = match view.playback.is_some() && game.world().is_tactical() {
        true => 2 * usize::from(opening.is_none()),
        false => SHOWN,
    };
    let entries =
        view.log.entries.iter().enumerate().skip(view.log.entries.len().saturating_sub(shown));
    html! {
        @for (index, entry) in entries {
            @let order = format!("order:{}", view.log.entries.len() - index);
            @match entry.paragraph {
                Some(n) if view.playback.is_none() && index + 1 == view.log.entries.len() => {
                    button.story type="button" style=(order) data-do=(Command::Journal(Some(n))) { (icon(Icon::Journal)) (entry.line.text) }
                }
                _ => p class=(tone(&entry.line)) style=(order) { (message(&entry.line)) },
            }
        }
        @if let Some(remark) = &view.log.remark {
            p.hint { (remark) }
        } @else if let Some(combat) = opening {
            @if let Some(advice) = combat.advice.first() { p.hint style={ "order:" (SHOWN + 1) } { (advice) } }
        } @else if game.steps() == 0 && *game.mode() == Mode::Map && is_played {
            p.hint { span.with-keys { "Walk with the arrow keys, or click" } span.with-touch { "Tap" } " where you want to go." }
        }
    }
}

pub(super) fn party(view: &GameView) -> Markup {
    let game = view.game();
    let asking = view.playback.as_ref().and_then(|playback| playback.asking);
    let combat = game.combat().filter(|_| !view.is_scene_playing());
    html! {
        @if !matches!(game.mode(), Mode::Create(_) | Mode::Won) {
            @for (index, member) in view.party().iter().enumerate() {
                (badge(view, index, member, asking == Some(Slot(index as u8 + 1)), combat.as_ref().and_then(|combat| combat.allies.get(index))))
            }
        }
    }
}

fn badge(
    view: &GameView,
    index: usize,
    member: &Member,
    is_asked: bool,
    ally: Option<&AllyRecord>,
) -> Markup {
    let (game, world) = (view.game(), view.world());
    let rounds = member
        .wielded(world)
        .filter(|(weapon, _)| weapon.kind.is_gun())
        .map(|(_, held)| held.state(world));
    // The scene follows wounds blow by blow, but not rounds.
    // A tactical fight begins with full guns, whatever they hold before it.
    let matters = !world.is_tactical() || ally.is_some();
    let rounds = rounds.filter(|_| matters && member.is_conscious() && !view.is_scene_playing());
    let can_train = game.can_train(member);
    let notes = [
        &*member.name,
        &member.health(),
        ally.map_or("", |ally| &ally.detail),
        if can_train { "can train" } else { "" },
    ];
    let label = notes.into_iter().filter(|note| !note.is_empty()).collect::<Vec<_>>().join(", ");
    html! {
        button.badge.ranked[world.is_tactical()].asked[is_asked].down[!member.is_conscious()] type="button" aria-label=(label) title=(member.name) data-do=(Command::Sheet(Slot(index as u8 + 1))) {
            (face("member", index, member))
            @if let Some(order) = ally.and_then(|ally| ally.order.as_ref()) { span.order { (order) } }
            @if let Some(ally) = ally.filter(|ally| ally.harm > 0) { span.harm.fatal[ally.would_fall] { "−" (ally.harm) } }
            @if can_train && view.playback.is_none() { span.pip { "+" } }
            b { (member.name.split(' ').find(|word| !word.is_empty()).unwrap_or_default()) }
            (health_gauge(member))
            small {
                span { @if member.is_conscious() { (member.hp) span.unit { " hp" } } @else if member.is_dead() { "dead" } @else { "out" } }
                @if let Some(rounds) = rounds { span.rounds { (shortened(&rounds)) } }
            }
        }
    }
}

/// A badge has room for `6/6`, and of `12/15` for the first half.
fn shortened(rounds: &str) -> &str {
    rounds.split('/').next().filter(|_| rounds.len() > 3).unwrap_or(rounds)
}
