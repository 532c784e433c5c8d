//! The keys of a tactical fight, and what its rounds do to the game.

use super::{Progress, Turn};
use crate::event::Prompt;
use crate::tactics::{Aim, At, Deed, Difficulty, Field, Given, Luck, MAX_FOES, MAX_ORDERS};
use crate::tactics::{Order, Plan, Roster, Stance, Standoff, Supply, Traits, Who};
use crate::{
    Condition, Event, Fight, Group, Key, Member, Mode, Party, Place, Slot, World, letters,
};
use arrayvec::ArrayVec;

/// One key plays no more rounds than this.
const MAX_AUTO_ROUNDS: usize = 20;

/// Those with a gun begin in the back rank, but somebody must be in front.
pub(crate) fn first_ranks(party: &Party, world: &World) -> [bool; Party::MAX] {
    let mut is_front = [false; Party::MAX];
    for (slot, member) in party.conscious() {
        is_front[slot.index()] = member.gun(world).is_none();
    }
    is_front[party.active().index()] |= !is_front.contains(&true);
    is_front
}

impl Turn<'_> {
    /// The groups of so many of each monster, as far as there is room. Band 1 is the front rank.
    pub(super) fn tactical_groups(&self, counts: &[(u8, u32)]) -> ArrayVec<Group, 3> {
        let (mut groups, mut room) = (ArrayVec::new(), MAX_FOES);
        for &(index, count) in counts {
            let (monster, count) = (self.area.monster(index), room.min(count as usize));
            let helps = Traits::MENDING | Traits::CALLING | Traits::LOBBING;
            let hangs_back = self.world.phases_of(monster)[0].traits.intersects(helps)
                && !self.world.is_boss(monster);
            let hp =
                vec![self.world.stiffness(self.state).health(monster.sturdiness).max(1); count];
            let band = if monster.ranged || hangs_back { 3 } else { 1 };
            groups.extend((count > 0).then(|| Group {
                monster: index,
                band,
                full_hp: hp.clone(),
                hp,
            }));
            room -= count;
        }
        groups
    }

    pub(super) fn begin_standoff(&mut self, fight: &mut Fight, at: Place) {
        for member in &mut self.state.party.members {
            let gun = member
                .gun(self.world)
                .map(|(gun, held)| (gun, held, member.ammunition_for(gun).is_some()));
            if let (Some((gun, held, has_more)), Some(loaded)) = (gun, member.wielded_mut()) {
                loaded.status = if has_more { gun.capacity } else { held.load() };
            }
        }
        // Monsters of one kind begin at different points of their moves.
        let turns = fight.groups.iter().flat_map(|group| 0..group.hp.len() as u8);
        let mut standoff = Standoff {
            ground: self.world.ground_at(at),
            is_front: first_ranks(&self.state.party, self.world),
            foes: turns.map(|turn| Stance { turn, ..Stance::default() }).collect(),
            ..Standoff::default()
        };
        let roster = Roster::new(self.world, self.state, fight, &standoff);
        self.declare(&mut roster.field(), &mut standoff);
        fight.standoff = Some(standoff);
    }

    fn declare(&mut self, field: &mut Field, standoff: &mut Standoff) {
        field.declare(&mut self.state.dice);
        standoff.foes = field.foes.iter().map(|foe| foe.stance).collect();
    }

    pub(super) fn tactical_key(&mut self, fight: &mut Fight, key: Key) -> Option<Progress> {
        let (asked, may_flee) = (fight.asking(&self.state.party), fight.may_flee());
        let Standoff { plan, picking, .. } = fight.standoff.as_mut()?;
        match (*picking, key) {
            (Some(_), Key::ESC) => *picking = self.cancel(None),
            (None, Key::ESC) => {
                plan.iter_mut().rev().find_map(Option::take)?;
                self.cancel(());
            }
            (None, letters::FLEE) if may_flee => return Some(self.flee(fight)),
            (None, Key::ENTER) if asked.is_none() => return Some(self.play_plan(fight, false)),
            (None, letters::AUTO) => return Some(self.play_plan(fight, true)),
            (None, letters::AUTO_UNTIL_HURT) => return Some(self.play_until_hurt(fight)),
            _ => self.give_order(fight, asked?.index(), key)?,
        }
        Some(Progress::Continues)
    }

    /// The key is that of an order, or of the target of the order that has been picked.
    fn give_order(&self, fight: &mut Fight, who: usize, key: Key) -> Option<()> {
        let roster = Roster::new(self.world, self.state, fight, fight.standoff.as_ref()?);
        let (field, Standoff { plan, picking, .. }) = (roster.field(), fight.standoff.as_mut()?);
        if let Some(order) = *picking {
            plan[who] =
                Some(field.targets(who, order).find(|&given| field.key_of(who, given) == key)?);
            *picking = None;
            return Some(());
        }
        let order = (0..MAX_ORDERS as u8).find(|&order| Order::key(order) == key)?;
        let first = field.targets(who, order).next()?;
        match field.order(who, order).aim() {
            Aim::Own => plan[who] = Some(first),
            _ => *picking = Some(order),
        }
        Some(())
    }

    /// Stops once a round has hurt somebody and left them with under half.
    fn play_until_hurt(&mut self, fight: &mut Fight) -> Progress {
        for _ in 0..MAX_AUTO_ROUNDS {
            let before: Vec<u16> =
                self.state.party.members().iter().map(|member| member.hp).collect();
            if let ended @ Progress::Ended(_) = self.play_plan(fight, true) {
                return ended;
            }
            let is_hurt = |(member, was): (&Member, u16)| {
                member.hp < was && member.hp < member.max_hp.div_ceil(2)
            };
            if self.state.party.members().iter().zip(before).any(is_hurt) {
                break;
            }
        }
        Progress::Continues
    }

    /// With `fills`, those who have no order get the automatic one.
    pub(super) fn play_plan(&mut self, fight: &mut Fight, fills: bool) -> Progress {
        let mut standoff = fight.standoff.take().unwrap_or_default();
        let roster = Roster::new(self.world, self.state, fight, &standoff);
        let (mut field, mut plan): (_, Plan) = (roster.field(), std::mem::take(&mut standoff.plan));
        if fills {
            field.complete(&mut plan);
        }
        self.emit(Event::RoundStart { round: fight.round });
        field.play(&plan, &mut Luck::Dice(&mut self.state.dice), &mut |beat| {
            let (deed, by, on) = (beat.deed, roster.who(beat.by), roster.who(beat.on));
            self.events.push(match (deed, on) {
                (Deed::Fall, Who::Member { member }) => Event::Unconscious { member },
                _ => Event::Deed { deed, by, on, amount: beat.amount },
            });
        });

        for (who, before) in roster.field().allies.iter().enumerate() {
            self.keep_ally(&field, who, before, &mut standoff);
        }
        for (hp, foe) in fight.groups.iter_mut().flat_map(|group| &mut group.hp).zip(&field.foes) {
            *hp = foe.hp;
        }
        if field.is_decided() {
            return Progress::Ended(self.finish(fight));
        }
        self.declare(&mut field, &mut standoff);
        (fight.standoff, fight.round) = (Some(standoff), fight.round.saturating_add(1));
        Progress::Continues
    }

    /// Writes what a round has done to a member into the party.
    fn keep_ally(
        &mut self,
        field: &Field,
        who: usize,
        before: &crate::tactics::Ally,
        standoff: &mut Standoff,
    ) {
        let (ally, world, member) =
            (field.allies[who], self.world, &mut self.state.party.members[who]);
        match (before.hp, ally.hp) {
            (0, 0) => {}
            (_, 0) => {
                (member.last_hp, member.hp, member.condition) =
                    (member.hp, 0, Condition::Unconscious)
            }
            (_, hp) => member.revive(hp as u16),
        }
        standoff.is_front[who] = ally.is_front;
        let mut spent = Vec::new();
        if let (Some((gun, _)), Some(held)) = (member.gun(world), member.wielded_mut()) {
            held.status = ally.load;
            spent.extend((ally.boxes < before.boxes).then_some(gun.ammo));
        }
        for (number, order) in field.roster.kits[who].orders.iter().enumerate() {
            match order.supply {
                _ if ally.left[number] == before.left[number] => {}
                Supply::Item(item) => spent.push(item),
                _ => standoff.spent[who] |= 1 << number,
            }
        }
        for item in spent {
            let pocket =
                member.items().find(|(_, held)| held.item == item).map(|(pocket, _)| pocket);
            pocket.into_iter().for_each(|pocket| member.spend(pocket));
        }
    }

    /// After a victory, those who were knocked down get up.
    pub(super) fn help_up(&mut self) {
        for slot in self.state.party.slots(|member| member.condition == Condition::Unconscious) {
            let (hp, own) = (self.member(slot).max_hp.div_ceil(4), Who::Member { member: slot });
            self.member(slot).revive(hp);
            self.emit(Event::Deed { deed: Deed::Heal, by: own, on: own, amount: hp.into() });
        }
    }

    /// Opens the choice of a perk or of the difficulty, if there is one to make.
    pub(in crate::rules) fn open_tactics(&mut self, key: Key) -> Option<Mode> {
        match key {
            Key::PERKS => self
                .state
                .party
                .owed_a_perk(self.world)
                .map(|who| self.ask(Prompt::Perk, Mode::Perks(who))),
            Key::DIFFICULTY if self.world.is_tactical() => {
                Some(self.ask(Prompt::Difficulty, Mode::Difficulty))
            }
            _ => None,
        }
    }

    pub(in crate::rules) fn perk_key(&mut self, member: Slot, key: Key) -> Option<Mode> {
        if key == Key::ESC {
            return Some(self.cancel(Mode::Map));
        }
        let perk = *self.state.party[member].perk_offer(self.world).get(key.entry()?)?;
        self.member(member).perks |= 1 << perk;
        self.emit(Event::Perk { member, perk: perk as u8 });
        Some(self.open_tactics(Key::PERKS).unwrap_or(Mode::Map))
    }

    pub(in crate::rules) fn difficulty_key(&mut self, key: Key) -> Option<Mode> {
        if key == Key::ESC {
            return Some(self.cancel(Mode::Map));
        }
        self.state.difficulty = *Difficulty::ALL.get(key.entry()?)?;
        self.emit(Event::Difficulty { difficulty: self.state.difficulty });
        Some(Mode::Map)
    }
}

impl Roster<'_> {
    pub(crate) fn who(&self, at: At) -> Who {
        match at {
            At::Ally(index) => Who::Member { member: Slot::at(index) },
            At::Foe(index) => self.breeds[index].who,
        }
    }
}

impl Field<'_> {
    /// The key that names the target of an order.
    pub(crate) fn key_of(&self, who: usize, given: Given) -> Key {
        match self.order(who, given.order).aim() {
            Aim::Foe => Key::for_entry(given.target.into()),
            _ => Slot::at(given.target.into()).key(),
        }
    }
}
