//! The list of skills to buy, in training and in making a character.

use super::widgets::cap;
use crate::app::App;
use crate::command::Command;
use dryfork_core::{Member, Obstacle, Skill};
use maud::{Markup, html};

/// Whether a member could buy a level of some skill that is worth having.
pub(super) fn can_train(app: &App, member: &Member) -> bool {
    app.world().skills().any(|skill| skill.is_used && app.game().obstacle(member, skill).is_none())
}

pub(super) fn skill_shop(app: &App, member: &Member) -> Markup {
    let skills = |is_used: bool| app.world().skills().filter(move |skill| skill.is_used == is_used);
    html! {
        h3 { "Points to spend: " (member.skill_points) }
        div.rows.skills { @for skill in skills(true) { (row(app, member, skill)) } }
        @if skills(false).next().is_some() {
            h3 { "No use in " (app.world().title()) }
            div.rows.skills.unused { @for skill in skills(false) { (row(app, member, skill)) } }
        }
    }
}

fn row(app: &App, member: &Member, skill: &Skill) -> Markup {
    let (obstacle, level) = (app.game().obstacle(member, skill), member.skill(skill.id));
    html! {
        button.row type="button" disabled[obstacle.is_some()] data-do=(Command::key(skill.id.key())) {
            span.words {
                b { (skill.name) @if level > 0 { span.level { (level) } } }
                small { @if skill.is_used { (skill.about) } @else { "Never used in this game." } }
            }
            span.cost {
                @match obstacle {
                    Some(Obstacle::Iq) => { "IQ " (skill.minimum_iq) }
                    Some(Obstacle::Limit) => "full",
                    _ => { (skill.cost) " pt" }
                }
            }
            (cap(Some(skill.id.key())))
        }
    }
}
