//! The small screens: cards, questions, and any menu that is no more than a list.

use super::widgets::{
    action_button, button, close_button, face, gauge, health_gauge, item_icon, member_choice,
    member_row, paper, prose, sitter, spoken, tone,
};
use crate::command::Command;
use crate::dom;
use crate::game_view::{Card, GameView};
use crate::shell::Toast;
use dryfork_core::{Action, Attribute, Game, Member, Menu, Mode, Question};
use maud::{Markup, html};
use web_sys::Element;

pub(super) fn card(view: &GameView) -> Markup {
    let Some(card) = view.cards.front() else { return html! {} };
    let halves = html! { span.typed {} span.untyped {} };
    let blanks = html! { span #typed.typed {} span #untyped.untyped {} @for (_, is_emphasised) in card.prose.runs().skip(1) { @if is_emphasised { em { (halves) } } @else { (halves) } } };
    let content = html! {
        h2 { (card.heading) }
        div.scrolls tabindex="0" {
            @if let Some(item) = card.item { (item_icon(item)) }
            @if !card.prose.is_empty() { (spoken(card.speech, &html! { (sitter(view.game(), card.paragraph)) p.prose { (blanks) } })) }
            @if !card.lines.is_empty() { (spoils(view, card)) }
        }
        p.buttons { (button("brass", "Go on", &Command::Dismiss, Some("Enter"))) }
    };
    html! { div.holder data-do=(Command::Dismiss) { (paper("card", &card.heading, &content)) } }
}

fn spoils(view: &GameView, card: &Card) -> Markup {
    let members = view.game().party().members();
    html! {
        div.faces { @for (index, member) in members.iter().enumerate() { (face("member", index, member)) } }
        ul.spoils { @for line in &card.lines { li class=(tone(line)) { (line.text) } } }
        @if members.iter().any(|member| view.game().can_train(member)) {
            p.aside { "A level brings hit points, and points for skills. Choose a portrait marked + to spend them." }
        }
    }
}

/// The untyped part holds its place unseen, so that no line moves as the card is typed.
pub(crate) fn type_card(card: &Card) {
    let halves = card.halves().flat_map(|(typed, untyped)| [typed, untyped]);
    for (blank, text) in dom::find_all::<Element>(".typed, .untyped").into_iter().zip(halves) {
        let text = Some(text.replace('\n', "\n\n"));
        if blank.text_content() != text {
            blank.set_text_content(text.as_deref());
        }
    }
}

pub(super) fn preamble(view: &GameView) -> Markup {
    let paragraph = view.preamble.and_then(|n| view.world().paragraph(n));
    html! { @if let Some(paragraph) = paragraph { (spoken(None, &html! { (sitter(view.game(), view.preamble)) (prose(view.game(), &paragraph.text)) })) } }
}

pub(super) fn yes_or_no(game: &Game, yes: &str, no: &str) -> Markup {
    html! { p.buttons { (action_button(game, "", no, Action::No)) (action_button(game, "brass", yes, Action::Yes)) } }
}

pub(super) fn question(view: &GameView, question: Question) -> Markup {
    let (game, prompt) = (view.game(), view.game().prompt());
    let (heading, body, yes, no) = match question {
        Question::Recruit { npc, .. } => {
            let member = &game.area().npcs[usize::from(npc)];
            (
                &*member.name,
                html! { (recruit(view, npc, member)) (preamble(view)) },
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
                (preamble(view))
                div.rows.two { @for patient in patients { (patient) } }
                p.aside { "Everyone living is made whole, and the unconscious wake. The party has " (game.party().money()) " coins." }
            };
            ("Healer", body, "Pay", "Not now")
        }
        _ => {
            let said = view
                .log
                .entries
                .back()
                .filter(|_| question != Question::Load && view.preamble.is_none());
            (
                "",
                html! { (preamble(view)) @if let Some(entry) = said { p.prose { (entry.line.text) } } },
                "Yes",
                "No",
            )
        }
    };
    let content = html! {
        @if !heading.is_empty() { h2 { (heading) } }
        div.scrolls tabindex="0" { (body) }
        p.ask { (prompt) }
        (yes_or_no(game, yes, no))
    };
    paper("question", &prompt, &content)
}

fn recruit(view: &GameView, npc: u8, member: &Member) -> Markup {
    let world = view.world();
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

pub(super) fn attributes(view: &GameView, member: &Member) -> Markup {
    const HIGHEST_ROLL: u32 = 18;
    html! {
        dl.attributes {
            @for attribute in Attribute::USED {
                div {
                    dt { (view.world().attribute_name(attribute)) }
                    dd { (gauge("", member.attribute(attribute).into(), HIGHEST_ROLL)) (member.attribute(attribute)) }
                }
            }
        }
    }
}

/// The engine's choices as they are. Where they are members, they have their faces.
pub(super) fn choices(game: &Game) -> Markup {
    let prompt = game.prompt();
    let rows = game.choices().into_iter().map(|choice| match choice.action {
        Action::Back => html! {},
        Action::Open(Menu::Sheet(who, _)) => {
            let member = &game.party()[who];
            member_choice(
                game,
                who,
                &html! { (member.health()) (health_gauge(member)) },
                choice.action,
            )
        }
        action => action_button(game, "", &choice.label, action),
    });
    let content = html! {
        h2.small { (prompt) }
        div.rows.scrolls { @for row in rows { (row) } }
        (close_button("Back", &Command::of(game, Action::Back)))
    };
    let is_aiming = matches!(game.mode(), Mode::Look | Mode::Talk);
    paper(if is_aiming { "aiming" } else { "list" }, &prompt, &content)
}

pub(super) fn toast(toast: &Toast) -> Markup {
    html! {
        div.slip.alarm {
            p { (toast.text) }
            @if toast.offers_file { (button("brass", "Save to a file", &Command::ExportGame, None)) }
            (close_button("Dismiss", &Command::CloseToast))
        }
    }
}
