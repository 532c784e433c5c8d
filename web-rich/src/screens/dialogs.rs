//! The small screens: cards, questions, and any menu that is no more than a list.

use super::widgets::{
    button, close_button, face, gauge, health_gauge, item_icon, key_button, member_row, paper, tone,
};
use crate::app::App;
use crate::card::Card;
use crate::command::{Command, Verb, letter};
use crate::dom;
use dryfork_core::{Attribute, Key, Member, Mode, Question, Slot};
use maud::{Markup, html};

pub(super) fn card(app: &App) -> Markup {
    let Some(card) = app.cards.front() else { return html! {} };
    let content = html! {
        h2 { (card.heading) }
        div.scrolls tabindex="0" {
            @if let Some(item) = card.item { (item_icon(item)) }
            @if !card.text.is_empty() { p.prose { span #typed {} span #untyped {} } }
            @if !card.lines.is_empty() { (spoils(app, card)) }
        }
        p.buttons { (button("brass", "Go on", &Verb::Dismiss.into(), Some(Key::ENTER))) }
    };
    html! { div.holder data-do=(Command::from(Verb::Dismiss)) { (paper("card", &card.heading, &content)) } }
}

fn spoils(app: &App, card: &Card) -> Markup {
    let members = app.game().party().members();
    html! {
        div.faces { @for (index, member) in members.iter().enumerate() { (face("member", index, member)) } }
        ul.spoils { @for line in &card.lines { li class=(tone(line)) { (line.text) } } }
        @if members.iter().any(|member| app.game().can_train(member)) {
            p.aside { "A level brings hit points, and points for skills. Choose a portrait marked + to spend them." }
        }
    }
}

/// The untyped part holds its place unseen, so that no line moves as the card is typed.
pub(crate) fn type_card(card: &Card) {
    let (typed, untyped) = card.halves();
    dom::set_text("#typed", typed);
    dom::set_text("#untyped", untyped);
}

pub(super) fn preamble(app: &App) -> Markup {
    let paragraph = app.preamble.and_then(|n| app.world().paragraph(n));
    html! { @if let Some(paragraph) = paragraph { p.prose { (paragraph.text) } } }
}

pub(super) fn yes_or_no(yes: &str, no: &str) -> Markup {
    html! { p.buttons { (key_button("", no, letter('N'))) (key_button("brass", yes, letter('Y'))) } }
}

pub(super) fn question(app: &App, question: Question) -> Markup {
    let (game, prompt) = (app.game(), app.game().prompt());
    let (heading, body, yes, no) = match question {
        Question::Recruit { npc, .. } => {
            let member = &game.area().npcs[usize::from(npc)];
            (
                &*member.name,
                html! { (recruit(app, npc, member)) (preamble(app)) },
                "Take them on",
                "Not now",
            )
        }
        Question::Heal { .. } => {
            let patients = game.party().members().iter().enumerate().map(|(index, member)| {
                let note = html! { (member.health()) @if member.is_dead() { ", and past helping" } (health_gauge(member)) };
                member_row(index, member, &note, None, None)
            });
            let body = html! {
                (preamble(app))
                div.rows.two { @for patient in patients { (patient) } }
                p.aside { "Everyone living is made whole, and the unconscious wake. The party has " (game.party().money()) " coins." }
            };
            ("Healer", body, "Pay", "Not now")
        }
        _ => {
            let said =
                app.log.back().filter(|_| question != Question::Load && app.preamble.is_none());
            (
                "",
                html! { (preamble(app)) @if let Some(entry) = said { p.prose { (entry.line.text) } } },
                "Yes",
                "No",
            )
        }
    };
    let content = html! {
        @if !heading.is_empty() { h2 { (heading) } }
        div.scrolls tabindex="0" { (body) }
        p.ask { (prompt) }
        (yes_or_no(yes, no))
    };
    paper("question", &prompt, &content)
}

fn recruit(app: &App, npc: u8, member: &Member) -> Markup {
    let world = app.world();
    let skills: Vec<String> = member
        .skills
        .iter()
        .map(|&(id, level)| {
            let skill = world.skill(id);
            format!("{} {level}{}", skill.name, if skill.is_used { "" } else { " (no use here)" })
        })
        .collect();
    let items: Vec<&str> = member.items().map(|(_, held)| &*world.item(held.item).name).collect();
    html! {
        div.person {
            (face("npc", npc.into(), member))
            div {
                p { b { (member.rank(world)) ", level " (member.level) } " · " (member.max_hp) " hit points" }
                p { (skills.join(" · ")) }
                p.aside { "Brings: " (items.join(", ")) }
            }
        }
    }
}

pub(super) fn attributes(app: &App, member: &Member) -> Markup {
    const HIGHEST_ROLL: u32 = 18;
    html! {
        dl.attributes {
            @for attribute in Attribute::USED {
                div {
                    dt { (app.world().attribute_name(attribute)) }
                    dd { (gauge("", member.attribute(attribute).into(), HIGHEST_ROLL)) (member.attribute(attribute)) }
                }
            }
        }
    }
}

/// The engine's choices as they are. Where they are members, they have their faces.
pub(super) fn choices(app: &App) -> Markup {
    let (game, prompt) = (app.game(), app.game().prompt());
    let choices = game.choices().into_iter().filter(|choice| choice.key != Key::ESC);
    let rows = choices.map(|choice| {
        match choice
            .key
            .name()
            .parse()
            .ok()
            .and_then(|slot| Some((Slot(slot), game.party().get(Slot(slot))?)))
        {
            Some((slot, member)) => {
                let note = html! { (member.health()) (health_gauge(member)) };
                let command = Command::key(choice.key);
                member_row(slot.index(), member, &note, Some(&command), Some(choice.key))
            }
            None => key_button("", &choice.label, choice.key),
        }
    });
    let content = html! {
        h2.small { (prompt) }
        div.rows.scrolls { @for row in rows { (row) } }
        (close_button("Back", &Command::key(Key::ESC)))
    };
    let is_aiming = matches!(game.mode(), Mode::Look | Mode::Talk);
    paper(if is_aiming { "aiming" } else { "list" }, &prompt, &content)
}

pub(super) fn toast(app: &App) -> Markup {
    html! {
        @if let Some(toast) = &app.toast {
            div.slip.alarm {
                p { (toast.text) }
                @if toast.offers_file { (button("brass", "Save to a file", &Verb::ExportGame.into(), None)) }
                (close_button("Dismiss", &Verb::CloseToast.into()))
            }
        }
    }
}
