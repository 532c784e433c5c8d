//! Finding a game in the machine.

use super::{Machine, Meaning, NodeId, State, Variable, Wait};
use dryfork_core::probe::{self, map::Tail};
use dryfork_core::{Game, Mode, Question};

impl Machine {
    /// There is none in a fight, once the game is over, or where the machine does not reach.
    pub(in crate::exhaustive) fn state_of(&self, game: &Game) -> Option<State> {
        Some(State {
            node: self.node_of(game)?,
            place: game.place(),
            values: self.values_of(game)?,
        })
    }

    pub(super) fn values_of(&self, game: &Game) -> Option<Vec<i32>> {
        crate::pulse::beat();
        let value = |variable: &Variable| {
            let [least, most] = variable.range;
            Some(self.value_of(variable.meaning, game)?.clamp(least, most))
        };
        self.variables.iter().map(value).collect()
    }

    fn node_of(&self, game: &Game) -> Option<NodeId> {
        let (place, stretch) = (game.place(), self.terrain.stretch(game.place()));
        let wait = match *game.mode() {
            Mode::Combat(_) | Mode::Create(_) | Mode::Won | Mode::GameOver => return None,
            Mode::Ask(ref asking) => {
                let exact = Wait::Question(asking.cue, [asking.stage.at, asking.stage.from, place]);
                if self.waits.contains_key(&exact) {
                    exact
                } else {
                    Wait::LooseQuestion(asking.cue, stretch)
                }
            }
            Mode::Shop { list, .. } => Wait::Shop(list, stretch),
            Mode::Trainer { cue, .. } => Wait::Trainer(cue, stretch),
            Mode::Confirm(Question::Heal { price }) => Wait::Healer(price, stretch),
            Mode::Confirm(Question::Recruit { at, .. } | Question::Transition { at }) => {
                Wait::YesOrNo(at, place)
            }
            _ => Wait::Map(stretch),
        };
        // A question that changes nothing has no node, and is as good as closed.
        let is_idle = |at| !matches!(wait, Wait::Map(_)) && self.terrain.roles(at).is_none();
        let idle = matches!(game.mode(), Mode::Ask(asking) if is_idle(asking.stage.at))
            .then_some(Wait::Map(stretch));
        self.waits.get(&wait).or_else(|| self.waits.get(&idle?)).copied()
    }

    fn value_of(&self, meaning: Meaning, game: &Game) -> Option<i32> {
        let members = game.party().members();
        let living = || members.iter().filter(|member| !member.is_dead());
        let named =
            |person: usize| living().filter(move |member| member.name == self.people[person].name);
        Some(match meaning {
            Meaning::Coins => self.coins_of(game),
            Meaning::FreePockets => super::goods::free_pockets(game),
            // The dead can be left behind, and can hand on what they carry.
            Meaning::Members => living().count() as i32,
            Meaning::Item(item) => {
                let held = members
                    .iter()
                    .flat_map(|member| member.items())
                    .filter(|(_, held)| held.item == item);
                held.map(|(_, held)| self.stock.count(held, &self.world)).sum()
            }
            Meaning::Previous => {
                self.ways_back.iter().position(|&way| way == probe::previous(game))? as i32
            }
            Meaning::Hour => self.hour_like(game.clock().hour()).into(),
            Meaning::Flag(flag) => game.flag(flag).into(),
            Meaning::Counter(counter) => game.counter(counter).into(),
            Meaning::Person(person) => named(person).count() as i32,
            Meaning::Level(person, skill) => {
                named(person).next().unwrap_or(&self.people[person]).skill(skill).into()
            }
            Meaning::Cell(at) => {
                let cell = game.cell_at(at)?;
                let role = self.terrain.role(
                    self.world.area(at.location)?,
                    at,
                    Tail { class: cell.class, action: cell.action },
                );
                self.terrain.roles(at)?.iter().position(|&own| own == role)? as i32
            }
        })
    }

    /// The first hour that every test of the time answers as it does this one.
    pub(in crate::exhaustive) fn hour_like(&self, hour: u8) -> u8 {
        self.hours.iter().copied().rfind(|&first| first <= hour).unwrap_or(0)
    }

    /// Whether two states differ in nothing but the hour, and the cell within a stretch.
    pub(in crate::exhaustive) fn is_same(&self, one: &State, other: &State) -> bool {
        one.node == other.node && self.differences(one, other).next().is_none()
    }

    pub(in crate::exhaustive) fn differences<'a>(
        &'a self,
        one: &'a State,
        other: &'a State,
    ) -> impl Iterator<Item = super::VarId> + 'a {
        let differs = |&var: &usize| {
            one.values[var] != other.values[var] && self.variables[var].meaning != Meaning::Hour
        };
        (0..self.variables.len()).filter(move |var| differs(var))
    }
}
