//! What is true of every game that play can reach. A save is opened only if all of it holds, which
//! is what lets the rules take it for granted.

use crate::game::Play;
use crate::scene::{Act, Cue, MAX_TYPED, WaitingScene};
use crate::state::State;
use crate::tactics::{Breed, Move, Roster, Stance, Standoff};
use crate::{
    Asking, Fight, Game, Member, Mode, Order, Party, Question, Remedy, SheetStep, ShopStep, Slot,
    TrainerStep, Typing, UseStep, World,
};
use dryfork_formats::map::Cell;

/// What the greatest sturdiness can roll.
const MAX_MONSTER_HP: u32 = 0xFFFF / 4 + 0xFFFF;

impl Game {
    /// Checks the game's invariants, and names the first that is broken. Only a bug can break one.
    pub fn check_invariants(&self) -> Result<(), &'static str> {
        self.play.check(self.world())
    }
}

fn require(holds: bool, what: &'static str) -> Result<(), &'static str> {
    if holds { Ok(()) } else { Err(what) }
}

impl Play {
    pub(crate) fn check(&self, world: &World) -> Result<(), &'static str> {
        let is_creating = matches!(self.mode, Mode::Create(_));
        check_state(&self.state, world, is_creating)?;
        if let Some(saved) = &self.saved {
            check_state(saved, world, false)?;
        }
        require(
            self.mode_is_sound(world),
            "the open menu or fight refers to something that is not there",
        )
    }

    fn mode_is_sound(&self, world: &World) -> bool {
        let (party, area) = (&self.state.party, world.area_of(self.state.place));
        let is_member = |slot: Slot| party.get(slot).is_some();
        let is_here = |at: crate::Place| at.location == area.location && world.has_cell(at);
        let is_reachable = |Cue(class, action)| area.reachable.contains(class, action);
        let act = |cue| is_reachable(cue).then(|| area.step(cue))?.map(|step| step.act);
        match self.mode {
            Mode::Ask(Asking { cue, stage, ref typed }) => {
                let is_typable = |text: &String| {
                    text.len() <= MAX_TYPED && text.bytes().all(|byte| matches!(byte, b' '..=b'~'))
                };
                let is_typed = |act| match act {
                    Act::Ask(asked) => Some(!asked.single_key),
                    Act::Choose(_) => Some(false),
                    _ => None,
                };
                act(cue).and_then(is_typed) == Some(typed.is_some())
                    && is_here(stage.at)
                    && is_here(stage.from)
                    && typed.iter().all(is_typable)
            }
            Mode::Trainer { cue, step } => {
                matches!(act(cue), Some(Act::Train(_)))
                    && !matches!(step, TrainerStep::Skill(pupil) if !is_member(pupil))
            }
            Mode::Create(ref draft) => {
                party.members.len() < Party::CREATED && world.check_member(&draft.member).is_ok()
            }
            Mode::Shop { list, step } => {
                usize::from(list) < world.shops().len()
                    && match step {
                        ShopStep::BuyFor(item) => world.has_item(item),
                        ShopStep::SellFrom(who) => is_member(who),
                        _ => true,
                    }
            }
            Mode::Sheet { who, step } => {
                is_member(who)
                    && match step {
                        SheetStep::Dismiss => party.may_dismiss(who),
                        SheetStep::GiveTo(pocket) => party[who].held(pocket).is_some(),
                        _ => true,
                    }
            }
            Mode::Use(UseStep::What(who)) => is_member(who),
            Mode::Use(UseStep::OnWhom(who, remedy)) => {
                party.get(who).is_some_and(|member| has(member, remedy))
            }
            Mode::Confirm(Question::Recruit { at, npc, .. }) => {
                is_here(at) && usize::from(npc) < area.npcs.len() && !party.members.is_full()
            }
            Mode::Confirm(Question::Transition { at }) => is_here(at),
            Mode::Combat(ref fight) => {
                let can_follow = |WaitingScene { next, at }| {
                    is_here(at) && (next.is_end() || is_reachable(next))
                };
                fight.waiting_scene.is_none_or(can_follow)
                    && is_here(fight.came_from)
                    && self.fight_is_sound(fight, area.monsters.len())
                    && fight.standoff.is_some() == world.is_tactical()
                    && fight.standoff.iter().all(|it| self.standoff_is_sound(fight, it, world))
            }
            Mode::Perks(who) => party.owed_a_perk(world) == Some(who),
            Mode::Difficulty => world.is_tactical(),
            _ => true,
        }
    }

    fn fight_is_sound(&self, fight: &Fight, monsters: usize) -> bool {
        let party = &self.state.party;
        let groups_hold = fight.groups.iter().all(|group| {
            let is_whole =
                (1..=127).contains(&group.hp.len()) && group.hp.len() == group.full_hp.len();
            let is_mortal = |(&hp, &full): (&u32, &u32)| hp <= full && full <= MAX_MONSTER_HP;
            is_whole
                && group.hp.iter().zip(&group.full_hp).all(is_mortal)
                && usize::from(group.monster) < monsters
                && (1..=5).contains(&group.band)
        });
        let order_holds = |member: &Member, order: Order| match order {
            Order::Use(remedy, target) => has(member, remedy) && party.get(target).is_some(),
            _ => order.group().is_none_or(|group| fight.key_of(group).is_some()),
        };
        let orders_hold = fight.orders.iter().enumerate().all(|(index, order)| {
            let member = party.members.get(index).filter(|member| member.is_conscious());
            order.is_none_or(|order| member.is_some_and(|member| order_holds(member, order)))
        });
        let typing_holds = fight.asking(party).is_some_and(|who| match fight.typing {
            Some(Typing::Patient(remedy)) => has(&party[who], remedy),
            _ => true,
        });
        let is_open = if fight.standoff.is_some() { !party.is_down() } else { typing_holds };
        groups_hold && orders_hold && is_open && fight.living_groups().next().is_some()
    }

    fn standoff_is_sound(&self, fight: &Fight, standoff: &Standoff, world: &World) -> bool {
        let (members, count) = (self.state.party.members.len(), standoff.foes.len());
        let has_no_other_orders =
            fight.typing.is_none() && fight.orders.iter().all(Option::is_none);
        if !has_no_other_orders
            || fight.groups.iter().map(|group| group.hp.len()).sum::<usize>() != count
        {
            return false;
        }
        let roster = Roster::new(world, &self.state, fight, standoff);
        let stance_holds = |(stance, breed): (&Stance, &Breed)| {
            let targets = if stance.intent.kind.is_at_one() {
                members
            } else {
                count.max(2 * usize::from(stance.intent.kind == Move::Lob))
            };
            usize::from(stance.phase) < breed.phases.len()
                && usize::from(stance.intent.target) < targets
        };
        let field = roster.field();
        let order_holds = |(who, given): (usize, &Option<_>)| {
            given.is_none_or(|it| who < members && field.allows(who, it))
        };
        let can_be_aimed = |order| {
            fight
                .asking(&self.state.party)
                .is_some_and(|who| field.targets(who.index(), order).next().is_some())
        };
        standoff.foes.iter().zip(&roster.breeds).all(stance_holds)
            && standoff.plan.iter().enumerate().all(order_holds)
            && standoff.picking.is_none_or(can_be_aimed)
    }
}

fn has(member: &Member, remedy: Remedy) -> bool {
    !matches!(remedy, Remedy::Item(pocket) if member.held(pocket).is_none())
}

fn check_state(state: &State, world: &World, may_be_empty: bool) -> Result<(), &'static str> {
    require(state.dice.state != 0, "the dice are stuck")?;
    require(world.has_cell(state.place), "the party is on no map")?;
    require(may_be_empty || !state.party.members.is_empty(), "the party has no members")?;
    for member in state.party.members() {
        require(
            world.check_member(member).is_ok(),
            "a member has an item, a skill or a name that cannot be",
        )?;
        let unknown = member.perks.checked_shr(world.perks().len() as u32).unwrap_or(0);
        require(unknown == 0, "a member has a perk that the scenario does not")?;
    }
    require(
        state.changes.is_sorted_by(|earlier, later| earlier.0 < later.0),
        "the changed cells are out of order",
    )?;
    let is_known = |flag: u8| (1..=world.flags().len()).contains(&flag.into());
    require(state.flags.iter().all(is_known), "a flag is set that the scenario does not have")?;
    require(world.counters_hold(&state.counters), "a counter is outside its range")?;
    require(state.followed <= world.quest_count(), "the needle follows no quest")?;
    state.changes.iter().try_for_each(|&(at, [class, action, image])| {
        let holds = world.has_cell(at)
            && world.check_cell(world.area_of(at), at, Cell { class, action, image }).is_ok();
        require(holds, "a changed cell refers to something that is not there")
    })
}
