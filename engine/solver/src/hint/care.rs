//! What a party that is hurt or unarmed should do before it goes on.

use super::{directions, try_errand};
use crate::graph::Effect;
use crate::pilot::{Pilot, PlayStyle, in_use, is_below};
use crate::plan::{Errand, Plan, Planner};
use crate::words;
use dryfork_core::{Action, Condition, Game, ItemKind, Member, Mode, Remedy, probe};

/// A member needs care below this share of their hit points, in 100, and is fit again at that.
const NEEDS_CARE: u32 = 40;
const FIT: u32 = 70;

const MAX_HOURS_OF_REST: usize = 200;

/// The hints that come before those of the story's `errand`. Most parties need none.
pub(super) fn first(
    game: &Game,
    plan: &Plan,
    errand: &Errand,
    planner: &mut Planner,
) -> Vec<String> {
    let graph = planner.graph;
    let has = |wanted: fn(Effect) -> bool| errand.has(graph, wanted);
    let is_fight = has(|effect| matches!(effect, Effect::Fight { .. }));
    let is_dangerous = is_fight || has(|effect| matches!(effect, Effect::Hurt { .. }));
    let members = game.party().members();
    let is_down = |member: &Member| !member.is_conscious() || is_below(member, NEEDS_CARE);
    let is_weak = |member: &Member| !member.is_dead() && is_down(member);
    // Far from any danger, only a party with nobody fit is told to stop.
    let needs_care = members.iter().any(is_weak) && (is_dangerous || members.iter().all(is_down));
    let is_last_step = !is_dangerous
        && has(|effect| matches!(effect, Effect::Win { .. }))
        && game.area().wandering().is_end();

    let mut adviser = Adviser { game, plan, planner };
    let mut hints = Vec::new();
    if needs_care && !is_last_step {
        hints.extend(adviser.waking());
        hints.extend(adviser.healing());
    }
    if is_fight && !is_armed(game) {
        hints.extend(adviser.arming());
    }
    hints
}

fn is_armed(game: &Game) -> bool {
    game.party()
        .members()
        .iter()
        .any(|one| one.is_conscious() && in_use(one, game.world()).is_some())
}

struct Adviser<'a, 'p> {
    game: &'a Game,
    plan: &'a Plan,
    planner: &'a mut Planner<'p>,
}

impl Adviser<'_, '_> {
    fn waking(&mut self) -> Vec<String> {
        let members = self.game.party().members();
        let Some(Member { name, .. }) =
            members.iter().find(|one| one.condition == Condition::Unconscious)
        else {
            return Vec::new();
        };
        match members.iter().find(|one| one.is_conscious() && one.skill(probe::BONESETTING) > 0) {
            Some(medic) => {
                let skill = &self.game.world().skill(probe::BONESETTING).name;
                vec![format!(
                    "{name} is unconscious. First have {} heal them with {skill}.",
                    medic.name
                )]
            }
            None => self.healer(&format!("{name} is unconscious.")).unwrap_or_default(),
        }
    }

    fn healing(&mut self) -> Vec<String> {
        const HURT: &str = "The party is badly hurt.";
        let (members, world) = (self.game.party().members(), self.game.world());
        if !members.iter().any(|member| is_below(member, NEEDS_CARE)) {
            return Vec::new();
        }
        if self.is_in_time(rested(self.game)) {
            return vec![format!("{HURT} Rest first, until its wounds have healed.")];
        }
        let has_medicine = |one: &Member| {
            one.is_conscious() && one.remedies(world).any(|remedy| remedy != Remedy::Bonesetting)
        };
        match members.iter().find(|one| has_medicine(one)) {
            Some(medic) => vec![format!("{HURT} With no time to rest, first heal it with the medicine that {} carries.", medic.name)],
            None => self.healer(HURT).unwrap_or_else(|| {
                vec![format!("{HURT} There is no time to rest or to see a healer, so it may be best to go back to an earlier point.")]
            }),
        }
    }

    fn healer(&mut self, why: &str) -> Option<Vec<String>> {
        let coins = self.game.party().money();
        let way =
            self.detour(|effect| matches!(effect, Effect::Heal { price } if price <= coins))?;
        Some(vec![format!("{why} See a healer first."), way])
    }

    fn arming(&mut self) -> Vec<String> {
        const UNARMED: &str = "A fight comes next, and nobody has a weapon ready.";
        let (game, world) = (self.game, self.game.world());
        let mut pilot = Pilot::new(self.planner.graph, game.clone(), PlayStyle::CAREFUL);
        pilot.prepare_plan(self.planner);
        if is_armed(&pilot.game) {
            return vec![format!("{UNARMED} First equip and load what the party carries.")];
        }
        let guns = || game.party().members().iter().filter_map(|one| one.wielded(world));
        let sells_arms = |effect| {
            let Effect::Shop { list } = effect else { return false };
            game.wares(list).filter(|ware| ware.price <= game.party().money()).any(|ware| {
                let is_rounds = ware.item.kind == ItemKind::Ammunition;
                ware.item.kind.is_weapon()
                    || is_rounds && guns().any(|(gun, _)| gun.ammo == ware.item.id)
            })
        };
        let what = if guns().next().is_some() { "rounds or a weapon" } else { "a weapon" };
        let way = self.detour(sells_arms);
        way.map(|way| vec![format!("{UNARMED} Buy {what} first."), way]).unwrap_or_default()
    }

    /// The nearest errand of a kind, in words, if there is time for it.
    fn detour(&mut self, is_wanted: impl Fn(Effect) -> bool) -> Option<String> {
        let (graph, plan) = (self.planner.graph, self.plan);
        let errands = plan.errands.iter().filter(|errand| errand.has(graph, &is_wanted));
        let errand = errands.min_by_key(|errand| errand.distance)?;
        let mut pilot = Pilot::new(graph, self.game.clone(), PlayStyle::CARELESS);
        pilot.run(errand, self.planner);
        let words =
            || format!("{} {}", words::errand(graph, errand), directions(graph, self.game, errand));
        self.is_in_time(pilot.game).then(words)
    }

    /// Whether the story's next errand could still be run, from a later state of the game.
    fn is_in_time(&mut self, later: Game) -> bool {
        if self.game.deadline().is_none() {
            return true;
        }
        let plan = self.planner.plan(&later);
        let next = plan.errands.first().filter(|first| first.is_helpful());
        *later.mode() != Mode::GameOver
            && next.is_none_or(|errand| !try_errand(&later, &plan, errand, self.planner).is_late())
    }
}

fn rested(game: &Game) -> Game {
    let mut game = game.clone();
    for _ in 0..MAX_HOURS_OF_REST {
        if game.party().members().iter().any(|member| is_below(member, FIT)) {
            for key in game.keys_for(Action::Rest).unwrap_or_default() {
                game.press(key);
            }
        }
    }
    game
}
