//! What a source gets where it says nothing.

use super::document::Document;
use crate::parsed::{NO_SKILL, ParsedScenario, RULE_SKILLS};

pub(super) const SKILL_FILE: &str = "skills.toml";
pub(super) const HOUR: u8 = 8;

const SKILLS: &str = include_str!("../../standard/skills.toml");
const RANKS: [&str; 7] = ["Greenhorn", "Hand", "Scout", "Veteran", "Captain", "Chief", "Legend"];
const NATIONALITY: &str = "Local";

pub(super) fn skills() -> Document {
    Document::parse("the standard skills", SKILLS.to_owned())
}

pub(super) fn perks() -> Document {
    Document::parse("the standard perks", include_str!("../../standard/perks.toml").to_owned())
}

pub(super) fn orders() -> Document {
    Document::parse("the standard orders", include_str!("../../standard/orders.toml").to_owned())
}

pub(super) fn fill_in(parsed: &mut ParsedScenario) {
    if parsed.ranks.is_empty() {
        parsed.ranks = RANKS.map(str::to_owned).into();
    }
    if parsed.nationalities.is_empty() {
        parsed.nationalities.push(NATIONALITY.to_owned());
    }
}

/// Takes off offer the standard skills that neither the rules nor the scenario have a use for, so
/// that no player spends points on one.
pub(super) fn hide_unused_skills(parsed: &mut ParsedScenario) {
    let things = &mut parsed.outline.things;
    let skills = things.iter().filter(|thing| thing.kind == "skill");
    for ((id, thing), skill) in (1..).zip(skills).zip(&mut parsed.skills) {
        if thing.mentions.is_empty() && !RULE_SKILLS.contains(&id) {
            *skill = (String::new(), NO_SKILL);
        }
    }
    things.retain(|thing| thing.kind != "skill");
}

/// Those of a scenario that has no skills.toml.
pub fn skill_names() -> Vec<String> {
    skills().root().entries().map(|(name, _)| name.text()).collect()
}
