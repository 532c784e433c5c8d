//! The list of skills to buy, in training and in making a character.

use super::widgets::{cap, level, only_key};
use crate::command::Command;
use crate::game_view::GameView;
use dryfork_core::session::Revision;
use dryfork_core::{Action, Member, Obstacle, Skill, Slot};
use maud::{Markup, html};

/// Whose skills are being bought.
#[derive(Clone, Copy)]
pub(super) enum Pupil {
    /// A member, on their sheet.
    Member(Slot),
    /// The character being made, who has this place in the party.
    Draft(usize),
    /// One who was made earlier.
    Volunteer(usize),
}

pub(super) fn skill_shop(view: &GameView, member: &Member, pupil: Pupil) -> Markup {
    let skills =
        |is_used: bool| view.world().skills().filter(move |skill| skill.is_used == is_used);
    html! {
        h3 { "Points to spend: " (member.skill_points) }
        div.rows.skills { @for skill in skills(true) { (row(view, member, skill, pupil)) } }
        @if skills(false).next().is_some() {
            h3 { "No use in " (view.world().title()) }
            div.rows.skills.unused { @for skill in skills(false) { (row(view, member, skill, pupil)) } }
        }
    }
}

/// A row that is greyed out still takes the focus and a click, and the page then says why.
fn row(view: &GameView, member: &Member, skill: &Skill, pupil: Pupil) -> Markup {
    let (obstacle, known) = (view.game().obstacle(member, skill), member.skill(skill.id));
    let by_key = |action| (Command::of(view.game(), action), only_key(view.game(), action));
    let (raise, key) = match pupil {
        Pupil::Volunteer(index) => (Command::Revise(index, Revision::Raise(skill.id)), None),
        Pupil::Draft(_) => by_key(Action::Learn(skill.id)),
        Pupil::Member(who) => by_key(Action::Train { who, skill: skill.id }),
    };
    html! {
        div.skill {
            button.row type="button" aria-disabled=[obstacle.map(|_| true)] data-repeats[!matches!(pupil, Pupil::Member(_))] data-do=(raise) {
                span.words {
                    b { (skill.name) (level(known)) }
                    small { @if skill.is_used { (skill.about) } @else { "Never used in this game." } }
                }
                span.cost {
                    @match obstacle {
                        Some(Obstacle::Iq) => { "IQ " (skill.minimum_iq) }
                        Some(Obstacle::Limit) => "full",
                        _ => { (skill.cost) " pt" }
                    }
                }
                (cap(key))
            }
            @if let Pupil::Draft(index) | Pupil::Volunteer(index) = pupil {
                button.less.none[known == 0] type="button" aria-label={ "Lower " (skill.name) } data-repeats data-do=(Command::Revise(index, Revision::Lower(skill.id))) { "−" }
            }
        }
    }
}
