//! Raising skills, with skill points and at trainers.

use super::Pilot;
use super::gear::{in_use, living};
use dryfork_core::{Action, Member, SkillId, Slot, probe};

/// Past this level, few blows miss.
const TOP_USEFUL_LEVEL: u8 = 6;

impl Pilot<'_> {
    /// The skills of the requirements that the story needs, and that the party has no chance at.
    fn wanted_skills(&self) -> Vec<SkillId> {
        let requirements = self
            .needs
            .hopeless
            .iter()
            .map(|&(requirement, _)| self.graph.requirements[requirement]);
        requirements
            .filter(|requirement| requirement.chance(&self.game) == 0)
            .filter_map(|requirement| requirement.skill())
            .collect()
    }

    /// Who should learn a skill: whoever could get furthest in it with the points that they have.
    fn best_learner(&self, id: SkillId) -> Option<Slot> {
        let skill = self.game.world().skill(id);
        let promise = |member: &Member| {
            let (level, aptitude) = probe::standing(member, skill);
            let more = member.skill_points.checked_div(skill.cost).unwrap_or(probe::TOP_LEVEL);
            let aptitude = if id == probe::SMOOTH_TALK {
                7 * u32::from(aptitude)
            } else {
                2 * u32::from(aptitude)
            };
            15 * (u32::from(level) + u32::from(more)) + aptitude
        };
        let able = living(&self.game).filter(|(_, member)| {
            member.is_conscious()
                && member.attribute(dryfork_core::Attribute::Iq) >= skill.minimum_iq
        });
        able.max_by_key(|(_, member)| promise(member)).map(|(slot, _)| slot)
    }

    /// The skills that would make a member a better fighter, the better first.
    fn drills(&self, member: &Member) -> impl Iterator<Item = SkillId> {
        let weapon = in_use(member, self.game.world());
        let skills = [weapon.map_or(probe::GRAPPLING, |weapon| weapon.skill), SkillId::EVASION];
        skills.into_iter().filter(|&id| member.skill(id) < TOP_USEFUL_LEVEL)
    }

    /// Spends skill points on one level, and gives whether it did.
    pub(super) fn study(&mut self) -> bool {
        let (game, wanted) = (&self.game, self.wanted_skills());
        let can_learn = |&(who, id): &(Slot, SkillId)| {
            let skill = game.world().skill(id);
            !skill.name.is_empty() && game.obstacle(&game.party()[who], skill).is_none()
        };
        let drillers = living(game).filter(|(_, member)| {
            self.style.drills && wanted.is_empty() && member.skill_points > 0
        });
        let drills =
            drillers.flat_map(|(who, member)| self.drills(member).map(move |id| (who, id)));
        let needs = wanted.iter().filter_map(|&id| Some((self.best_learner(id)?, id)));
        let Some((who, skill)) = needs.chain(drills).find(can_learn) else { return false };
        self.on_sheet(Action::Train { who, skill });
        self.game.party()[who].skill(skill) > 0 && self.is_on_map()
    }

    /// Buys what the story needs from the trainer who is open, and then drills with spare money.
    pub(super) fn take_lessons(&mut self) {
        while let Some((who, skill)) = self.next_lesson() {
            let level = self.game.party()[who].skill(skill);
            self.act(Action::Lesson { who, skill });
            self.act(Action::Back);
            if self.game.party()[who].skill(skill) == level {
                return;
            }
        }
    }

    fn next_lesson(&self) -> Option<(Slot, SkillId)> {
        let (game, wanted) = (&self.game, self.wanted_skills());
        let price = |who: Slot, id: SkillId| {
            let lesson = game.lessons(who).into_iter().find(|lesson| lesson.skill.id == id)?;
            lesson.price.ok().filter(|_| game.party()[who].is_conscious())
        };
        let purse = game.party().money();
        let spare = purse.saturating_sub(self.needs.coins);
        let mut needs = wanted.iter().filter_map(|&id| Some((self.best_learner(id)?, id)));
        let drillers = living(game).filter(|_| self.style.takes_care);
        let drills =
            drillers.flat_map(|(who, member)| self.drills(member).map(move |id| (who, id)));
        let priced = drills.filter_map(|(who, id)| Some((price(who, id)?, who, id)));
        needs.find(|&(who, id)| price(who, id).is_some_and(|price| price <= purse)).or_else(|| {
            priced.min().filter(|&(price, ..)| price <= spare).map(|(_, who, id)| (who, id))
        })
    }
}
