//! Reading what a world has for the tactical rules, and looking things up in it.

use super::{DataError, World, side_files};
use crate::state::State;
use crate::tactics::Stiffness;
use crate::tactics::file::{self, Tactics};
use crate::tactics::{BASIC_ORDERS, Effects, GROUNDS, Ground, MAX_PERKS, Move, Traits};
use crate::text::plain;
use crate::{ItemId, Member, Monster, Place, SkillId};

/// Each round looks through them all.
const MAX_KNACKS: usize = 256;
const MAX_PHASES: usize = 10_000;

#[derive(Default)]
pub(crate) struct Tables {
    /// The first is that of a monster which has none.
    phases: Vec<Phase>,
    /// The perks come first.
    knacks: Vec<Knack>,
    grounds: Vec<Vec<u16>>,
    tuned_for: u8,
}

#[derive(Default)]
pub(crate) struct Phase {
    monster: String,
    /// It begins at this share of the monster's hit points, in 100.
    pub(crate) at: u8,
    pub(crate) traits: Traits,
    /// Those that its traits give it. It makes them in turn, and then a plain attack.
    pub(crate) moves: Vec<Move>,
    pub(crate) words: String,
}

pub(crate) struct Knack {
    pub(crate) file: file::Knack,
    number: usize,
    /// The number of a basic order.
    pub(crate) changes: Option<usize>,
    pub(crate) main: Effects,
    pub(crate) effects: Effects,
    /// Whether it is an item's order, which uses the item up.
    pub(crate) is_spent: bool,
}

fn fault(problem: &str) -> DataError {
    DataError::Content { file: file::FILE, problem: problem.into() }
}

impl Phase {
    fn read(file::Phase(monster, at, names, words): file::Phase) -> Option<Self> {
        let mut phase = Self { monster, at, words: plain(&words), ..Self::default() };
        for name in &names {
            let own = Traits::named(name).filter(|&own| !phase.traits.contains(own))?;
            phase.traits |= own;
            phase.moves.extend(own.own_move());
        }
        Some(phase)
    }
}

impl Knack {
    fn read(number: usize, mut file: file::Knack, world: &World) -> Option<Self> {
        let changes = BASIC_ORDERS.iter().position(|(_, name, _)| *name == file.changes);
        let effects = file
            .effects
            .iter()
            .try_fold(Effects::empty(), |all, name| Some(all | Effects::named(name)?))?;
        let main = match changes {
            Some(basic) => BASIC_ORDERS[basic].2,
            None => Effects::named(file.effects.first()?).filter(|_| file.changes.is_empty())?,
        };
        let has_target = main.intersects(Effects::ON_FOE) || !effects.intersects(Effects::ON_FOE);
        for text in [&mut file.name, &mut file.about, &mut file.label] {
            *text = plain(text);
        }
        let is_gear = world.item(ItemId(file.item)).kind.can_be_equipped();
        let is_spent = file.item != 0 && changes.is_none() && !is_gear;
        has_target.then_some(Self { file, number, changes, main, effects, is_spent })
    }

    /// `at_hand` is what they carry, less any gear that is not equipped.
    pub(crate) fn is_had_by(&self, member: &Member, at_hand: &[ItemId]) -> bool {
        match self.file.level {
            0 if self.file.item != 0 => at_hand.contains(&ItemId(self.file.item)),
            0 => member.skill(SkillId(self.file.skill)) > 0,
            _ => member.has_perk(self.number),
        }
    }
}

impl World {
    pub(super) fn read_tactics(&mut self) -> Result<(), DataError> {
        let file: Tactics = side_files::read_json(&self.files, file::FILE)?;
        if file.format > file::FORMAT {
            return Err(fault("this scenario needs a newer Dry Fork"));
        }
        if file.knacks.len() > MAX_KNACKS
            || [file.phases.len(), file.people.len()].iter().any(|&it| it > MAX_PHASES)
        {
            return Err(fault("it is past the limit of 256 knacks, or 10,000 entries in a list"));
        }
        let mut tables = Tables {
            phases: vec![Phase::default()],
            knacks: Vec::new(),
            grounds: file.grounds,
            tuned_for: file.tuned_for,
        };
        for phase in file.phases {
            tables
                .phases
                .push(Phase::read(phase).ok_or(fault("a trait means nothing, or is there twice"))?);
        }
        for (number, knack) in file.knacks.into_iter().enumerate() {
            let is_in_place = knack.level == 0
                || number < MAX_PERKS && tables.knacks.iter().all(|it| it.file.level != 0);
            let knack = Knack::read(number, knack, self).filter(|_| is_in_place);
            tables.knacks.push(
                knack.ok_or(fault("a knack means nothing, or a perk is not among the first 64"))?,
            );
        }
        for skill in &mut self.skills {
            skill.is_used |= tables.knacks.iter().any(|knack| knack.file.skill == skill.id.0);
        }
        for monster in self.areas.iter_mut().flatten().flat_map(|area| &mut area.monsters) {
            let is_own = |phase: &Phase| phase.monster == monster.name;
            if let Some(first) = tables.phases.iter().position(is_own) {
                let own = tables.phases[first..].iter().take(u8::MAX.into());
                monster.phases = first..first + own.take_while(|phase| is_own(phase)).count();
            }
        }
        self.tactics = Some(tables);

        let perks = self.perks().len();
        let recruits = self.areas.iter_mut().flatten().flat_map(|area| &mut area.npcs);
        for person in recruits.chain(&mut self.start.party.members) {
            let own = file
                .people
                .iter()
                .filter(|(name, perk)| **name == *person.name && usize::from(*perk) < perks);
            person.perks = own.fold(0, |perks, (_, perk)| perks | 1 << perk);
        }
        Ok(())
    }

    /// Whether the scenario's fights are under the tactical rules.
    pub fn is_tactical(&self) -> bool {
        self.tactics.is_some()
    }

    /// Whether the scenario calls a monster a boss.
    pub fn is_boss(&self, monster: &Monster) -> bool {
        self.phases_of(monster).iter().any(|phase| phase.traits.contains(Traits::BOSS))
    }

    /// Under the tactical rules, there is at least one.
    pub(crate) fn phases_of(&self, monster: &Monster) -> &[Phase] {
        let all = self.tactics.as_ref().map_or(&[][..], |tables| &tables.phases);
        all.get(monster.phases.clone()).unwrap_or_default()
    }

    pub(crate) fn knacks(&self) -> &[Knack] {
        self.tactics.as_ref().map_or(&[], |tables| &tables.knacks)
    }

    pub(crate) fn perks(&self) -> &[Knack] {
        &self.knacks()[..self.knacks().partition_point(|knack| knack.file.level != 0)]
    }

    /// How hard monsters are on this party.
    pub(crate) fn stiffness(&self, state: &State) -> Stiffness {
        let living = state.party.members().iter().filter(|member| !member.is_dead()).count() as i32;
        let tuned_for = self.tactics.as_ref().map_or(0, |tables| tables.tuned_for.min(7));
        let extra = if tuned_for == 0 { 0 } else { living - i32::from(tuned_for) };
        Stiffness { difficulty: state.difficulty, extra }
    }

    /// That of the cell, or else of its map.
    pub(crate) fn ground_at(&self, at: Place) -> Ground {
        let grounds = self.tactics.iter().flat_map(|tables| &tables.grounds);
        let [location, x, y] = [at.location, at.x, at.y].map(u16::from);
        let is_here = |entry: &&Vec<u16>| {
            entry.first() == Some(&location)
                && (entry.len() == 2 || entry.get(2..) == Some(&[x, y]))
        };
        let entry = grounds.filter(is_here).max_by_key(|entry| entry.len());
        entry
            .and_then(|entry| GROUNDS.get(usize::from(entry[1])))
            .map_or(Ground::Open, |found| found.0)
    }

    /// All of the tactical rules that bears on play, as numbers.
    pub(super) fn tactical_figures(&self) -> Vec<u32> {
        let mut figures = Vec::new();
        for monster in self.areas().flat_map(|area| &area.monsters) {
            for phase in self.phases_of(monster) {
                figures.extend([phase.at.into(), phase.traits.bits()]);
                figures.extend(phase.moves.iter().map(|&own| own as u32));
            }
        }
        for Knack { file, main, effects, changes, .. } in self.knacks() {
            let flags =
                [file.kinds, file.once.into(), file.weapon.len() as u8, changes.is_some().into()];
            figures.extend(
                [[file.level, file.item, file.skill, (!file.person.is_empty()).into()], flags]
                    .map(u32::from_le_bytes),
            );
            figures.extend([main.bits(), effects.bits(), file.power as u32, file.chance as u32]);
        }
        let people = self.areas().flat_map(|area| &area.npcs).chain(self.start.party.members());
        figures
            .extend(people.flat_map(|person| [person.perks as u32, (person.perks >> 32) as u32]));
        figures.extend(
            self.tactics
                .iter()
                .flat_map(|tables| tables.grounds.iter().flatten())
                .map(|&it| u32::from(it)),
        );
        figures.extend(self.tactics.iter().map(|it| u32::from(it.tuned_for)).filter(|&it| it > 0));
        figures
    }
}
