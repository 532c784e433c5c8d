//! Making a party.

use super::dialogs::attributes;
use super::skills::{Pupil, skill_shop};
use super::widgets::{action_button, button, face, paper, remark};
use crate::command::Command;
use crate::game_view::GameView;
use dryfork_core::{Action, Draft, DraftStep, Game, Member, Party};
use maud::{Markup, html};

pub(super) fn creation(view: &GameView, Draft { step, member, .. }: &Draft) -> Markup {
    let game = view.game();
    let finished = game.party().members();
    let choices = game.choices().into_iter().filter(|choice| choice.action != Action::Back);
    let content = html! {
        h2 { "Volunteer " (finished.len() + 1) " of " (Party::CREATED) }
        @if *step == DraftStep::Name {
            div.scrolls.asks-name { (name_field(game)) (line_up(finished, *step, member)) }
        } @else {
            div class={ "spread scrolls of-" (finished.len()) @if *step != DraftStep::Skills { " is-narrow" } } tabindex="0" {
                div.profile {
                    @if *step >= DraftStep::Attributes {
                        div.person {
                            (face("draft", 0, member))
                            div {
                                p.signature { (member.name) }
                                p { (view.world().nationality_name(member.nationality)) " · " (member.max_hp) " hit points · " (member.money) " coins" }
                            }
                        }
                    }
                    @if *step == DraftStep::Nationality { p.aside { "A homeland is only a word on the sheet. Choose the one you like." } }
                    @if *step >= DraftStep::Attributes {
                        (attributes(view, member))
                        p.aside { "Strength gives hit points, IQ skill points, luck coins, speed the first blow, agility aim and armour, and charisma followers. Everyone starts unarmed." }
                    }
                    (line_up(finished, *step, member))
                }
                @if *step == DraftStep::Skills { div { (skill_shop(view, member, Pupil::Draft(finished.len()))) } }
            }
            footer {
                (remark())
                p.ask { (game.prompt()) }
                (action_button(game, "", "Back", Action::Back))
                @for choice in choices.filter(|choice| !matches!(choice.action, Action::Learn(_))) {
                    (action_button(game, if choice.action == Action::RollAgain { "" } else { "brass" }, &choice.label, choice.action))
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
pub(super) fn name_field(game: &Game) -> Markup {
    html! {
        form.naming {
            label.ask for="name" { "What is character " (game.party().members().len() + 1) " called?" }
            input #name type="text" placeholder="Sign here" autocomplete="off" autocapitalize="words" spellcheck="false" enterkeyhint="next" aria-describedby="name-problem" data-focus;
            p #name-problem.remark.bad role="status" {}
            p.buttons {
                (button("", "Title", &Command::Title, None))
                (action_button(game, "", "Erase a letter", Action::Erase))
                (action_button(game, "brass", "Next", Action::Done))
            }
        }
    }
}
