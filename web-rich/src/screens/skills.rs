//! The list of skills to buy, in training and in making a character.

use super::widgets::{cap, level};
use crate::app::App;
use crate::command::Command;
use dryfork_core::session::Revision;
use dryfork_core::{Member, Obstacle, Skill};
use maud::{Markup, html};

/// Whose skills are being bought.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Pupil {
    /// A member, on their sheet.
    Member,
    /// The character being made, who has this place in the party.
    Draft(usize),
    /// One who was made earlier.
    Volunteer(usize),
}

pub(super) fn skill_shop(app: &App, member: &Member, pupil: Pupil) -> Markup {
    let skills = |is_used: bool| app.world().skills().filter(move |skill| skill.is_used == is_used);
    html! {
        h3 { "Points to spend: " (member.skill_points) }
        div.rows.skills { @for skill in skills(true) { (row(app, member, skill, pupil)) } }
        @if skills(false).next().is_some() {
            h3 { "No use in " (app.world().title()) }
            div.rows.skills.unused { @for skill in skills(false) { (row(app, member, skill, pupil)) } }
        }
    }
}

/// A row that is greyed out still takes the focus and a click, and the page then says why.
fn row(app: &App, member: &Member, skill: &Skill, pupil: Pupil) -> Markup {
    let (obstacle, known) = (app.game().obstacle(member, skill), member.skill(skill.id));
    let (raise, key) = match pupil {
        Pupil::Volunteer(index) => (Command::Revise(index, Revision::Raise(skill.id)), None),
        _ => (Command::key(skill.id.key()), Some(skill.id.key())),
    };
    html! {
        div.skill {
            button.row type="button" aria-disabled=[obstacle.map(|_| true)] data-repeats[pupil != Pupil::Member] data-do=(raise) {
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
