//! Making a party.

use super::dialogs::attributes;
use super::skills::skill_shop;
use super::widgets::{button, face, key_button, paper};
use crate::app::App;
use crate::command::{Command, Verb};
use dryfork_core::{Draft, DraftStep, Key, Member, Party};
use maud::{Markup, html};

pub(super) fn creation(app: &App, Draft { step, member, .. }: &Draft) -> Markup {
    let game = app.game();
    let finished = game.party().members();
    let choices = game.choices().into_iter().filter(|choice| choice.key != Key::ESC);
    let content = html! {
        h2 { "Volunteer " (finished.len() + 1) " of " (Party::CREATED) }
        @if *step < DraftStep::Attributes { (line_up(finished, *step, member)) }
        @if *step == DraftStep::Name {
            (name_field(finished.len() + 1))
        } @else {
            div.spread.scrolls.is-narrow[*step != DraftStep::Skills] tabindex="0" {
                div.profile {
                    @if *step >= DraftStep::Attributes {
                        div.person {
                            (face("draft", 0, member))
                            div {
                                p.signature { (member.name) }
                                p { (app.world().nationality_name(member.nationality)) " · " (member.max_hp) " hit points · " (member.money) " coins" }
                            }
                        }
                    }
                    @if *step == DraftStep::Nationality { p.aside { "A homeland is only a word on the sheet. Choose the one you like." } }
                    @if *step >= DraftStep::Attributes {
                        (attributes(app, member))
                        p.aside { "Strength gives hit points, IQ skill points, luck coins, speed the first blow, agility aim and armour, and charisma followers. Everyone starts unarmed." }
                    }
                }
                @if *step == DraftStep::Skills { div { (skill_shop(app, member)) } }
            }
            footer {
                p.ask {
                    (game.prompt())
                    @if *step == DraftStep::Skills && member.skill_points > 0 { small.bad { " " (member.skill_points) " points are not spent. They will keep." } }
                }
                (key_button("", "Back", Key::ESC))
                @for choice in choices.filter(|choice| *step != DraftStep::Skills || choice.key == Key::ENTER) {
                    (key_button(if choice.key.name() == "R" { "" } else { "brass" }, &choice.label, choice.key))
                }
            }
        }
    };
    paper(
        if *step == DraftStep::Skills { "creation wide" } else { "creation" },
        "Make a party",
        &content,
    )
}

/// A tintype for each place in the party. The one being filled has a face once there is enough to go on.
fn line_up(finished: &[Member], step: DraftStep, draft: &Member) -> Markup {
    html! {
        div.line-up {
            @for index in 0..Party::CREATED {
                @let is_open = index == finished.len();
                div.likeness aria-current=(is_open) {
                    @match finished.get(index) {
                        Some(member) => { (face("member", index, member)) b { (member.name) } }
                        None if is_open && step > DraftStep::Gender => (face("draft", 0, draft)),
                        None => span.blank aria-hidden="true" { "?" },
                    }
                    @if is_open && step > DraftStep::Name { b { (draft.name) } }
                }
            }
        }
    }
}

/// Its HTML must not depend on the name, or each letter would rewrite the field.
pub(super) fn name_field(number: usize) -> Markup {
    html! {
        form.naming {
            label.ask for="name" { "What is character " (number) " called?" }
            input #name type="text" placeholder="Sign here" autocomplete="off" autocapitalize="words" spellcheck="false" enterkeyhint="next" aria-describedby="name-problem" data-focus;
            p #name-problem.bad role="status" {}
            p.buttons {
                (button("", "Title", &Verb::Title.into(), None))
                (button("", "Erase a letter", &Command::key(Key::ERASE), Some(Key::ERASE)))
                (key_button("brass", "Next", Key::ENTER))
            }
        }
    }
}
