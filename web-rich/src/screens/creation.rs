//! Making a party.

use super::dialogs::attributes;
use super::skills::{Pupil, skill_shop};
use super::widgets::{button, cap, face, key_button, paper, remark};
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
        @if *step == DraftStep::Name {
            div.scrolls.asks-name { (name_field(finished.len() + 1)) (line_up(finished, *step, member)) }
        } @else {
            div class={ "spread scrolls of-" (finished.len()) @if *step != DraftStep::Skills { " is-narrow" } } tabindex="0" {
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
                    (line_up(finished, *step, member))
                }
                @if *step == DraftStep::Skills { div { (skill_shop(app, member, Pupil::Draft(finished.len()))) } }
            }
            footer {
                (remark())
                p.ask { (game.prompt()) }
                (key_button("", "Back", Key::ESC))
                @for choice in choices.filter(|choice| *step != DraftStep::Skills || choice.key == Key::ENTER) {
                    @let rolls = choice.key.name() == "R";
                    button.brass[!rolls] type="button" data-repeats[rolls] data-do=(Command::key(choice.key)) { (cap(Some(choice.key))) (choice.label) }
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

/// A tintype for each place in the party. The one being filled has a face once there is enough to go
/// on, and each that has been rolled opens to be changed.
fn line_up(finished: &[Member], step: DraftStep, draft: &Member) -> Markup {
    let changeable = |index: usize, art: &str, member: &Member| {
        html! {
            button.likeness type="button" aria-label={ "Change " (member.name) } aria-current=(index == finished.len()) data-do=(Command::Volunteer(index)) {
                (face(art, index, member)) b { (member.name) } small { "Change" }
            }
        }
    };
    html! {
        div.line-up {
            @for index in 0..Party::CREATED {
                @let is_open = index == finished.len();
                @if let Some(member) = finished.get(index) {
                    (changeable(index, "member", member))
                } @else if is_open && step >= DraftStep::Attributes {
                    (changeable(index, "draft", draft))
                } @else {
                    div.likeness aria-current=(is_open) {
                        @if is_open && step > DraftStep::Gender { (face("draft", 0, draft)) } @else { span.blank aria-hidden="true" { "?" } }
                        @if is_open && step > DraftStep::Name { b { (draft.name) } }
                    }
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
            p #name-problem.remark.bad role="status" {}
            p.buttons {
                (button("", "Title", &Verb::Title.into(), None))
                button type="button" data-repeats data-do=(Command::key(Key::ERASE)) { (cap(Some(Key::ERASE))) "Erase a letter" }
                (key_button("brass", "Next", Key::ENTER))
            }
        }
    }
}
