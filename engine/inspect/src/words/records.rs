//! The action records.

use dryfork_core::text::capitalised;
use dryfork_formats::Dialect;
use dryfork_formats::map::{
    Alter, Amount, Check, Condition, Door, Encounter, Find, Loot, MonsterGroup, Question, Record,
    Transition,
};

use super::{Describer, abridged, listed};
use crate::lexicon::field_name;

impl Describer<'_> {
    /// What a record does, and then what becomes of its cell.
    pub(crate) fn record(self, record: &Record) -> Vec<String> {
        let says = |message| self.says("It says", message);
        let (mut lines, lead): (Vec<_>, _) = match record {
            Record::Print { messages, .. } => {
                let shown = messages.iter().filter(|&&message| message != 0);
                (abridged(shown, |&message| format!("It says {}", self.quote(message))), "Then")
            }
            Record::Check(check) => (self.check(check), "On success,"),
            Record::Encounter(encounter) => (self.encounter(encounter), "Afterwards"),
            Record::Door(door) => (self.door(door), "Then"),
            Record::Loot(loot) => (vec![format!("The party finds {}.", self.loot(loot))], "Then"),
            &Record::Shop { list, message, .. } => {
                let opens = format!("It opens {}.", self.survey.shop_name(list.into()));
                (says(message).into_iter().chain([opens]).collect(), "Afterwards")
            }
            Record::Transition(exit) => (self.exit(exit), "Before the move,"),
            &Record::Blocked { message, .. } => {
                (["It blocks the way.".into()].into_iter().chain(says(message)).collect(), "Then")
            }
            Record::Building(building) => (self.building(building), "Afterwards"),
            Record::Step(step) => (vec![super::buildings::step(step)], "Then"),
            Record::Question(question) => (self.question(question), "On any other reply,"),
            Record::Radiation(radiation) => {
                let harm = harm(radiation.dice, radiation.ignores_armour());
                ([harm].into_iter().chain(says(radiation.message)).collect(), "Then")
            }
            Record::Alter(alter) => (self.alter(alter), "Then"),
            _ => (Vec::new(), "Then"),
        };
        lines.extend(self.becomes(lead, record.tail()));
        lines
    }

    fn check(self, check: &Check) -> Vec<String> {
        let who = if check.has(Check::EACH_MEMBER) { "each member" } else { "the party" };
        let when = if check.tests_movement() { "On a step here it tests" } else { "It tests" };
        let tests = listed(&check.conditions, |&condition| self.condition(condition));
        let mut lines = vec![format!("{when} {who} for {tests}.")];
        let is_one_enough = check.has(Check::ONE_IS_ENOUGH);
        lines.extend(is_one_enough.then(|| "One success is enough.".into()));
        lines.extend(check.has(Check::PASSABLE).then(|| "It can be walked over.".into()));
        lines.extend(self.says("First it says", check.start_message));
        lines.extend(self.says("On success it says", check.pass_message));
        lines.extend(self.says("On failure it says", check.fail_message));
        lines.extend(check.penalty().map(|penalty| {
            let whose = if check.has(Check::PENALISE_ALL) { "everyone's " } else { "" };
            let way = if penalty.lowers { "falls" } else { "rises" };
            let (field, dice) = (field_name(penalty.field), if penalty.fixed { "" } else { "d6" });
            format!("On failure, {whose}{field} {way} by {}{dice}.", penalty.amount)
        }));
        lines.extend(self.becomes("On failure,", check.fail));
        let own = check.conditions.iter().zip(&check.tails);
        let own = own.filter_map(|(&condition, &tail)| {
            self.becomes(&format!("With {},", self.condition(condition)), tail)
        });
        lines.extend(abridged(own, |line| line));
        lines
    }

    fn condition(self, condition: Condition) -> String {
        let Condition { value, difficulty, .. } = condition;
        let what = match condition.acts_as() {
            Condition::SKILL => self.survey.skill_name(value),
            Condition::ATTRIBUTE => field_name(value),
            Condition::MEMBERS => format!("a party of {value}"),
            Condition::MONEY => format!("money of {value}"),
            _ => self.survey.item_name(value),
        };
        if difficulty == 0 { what } else { format!("{what} (difficulty {difficulty})") }
    }

    pub(super) fn encounter(self, encounter: &Encounter) -> Vec<String> {
        let groups = encounter.groups.iter().filter(|group| group.monster != 0);
        let kind = if encounter.friendly { "A friendly meeting" } else { "A fight" };
        let mut lines =
            vec![format!("{kind} with {}.", listed(groups, |&group| self.group(group)))];
        lines.extend(self.says("It says", encounter.message));
        // Only the 1988 game has a use for the rest.
        if self.survey.dialect == Dialect::Original {
            let Encounter { visible_distance: seen, hit_distance: hit, .. } = encounter;
            lines.push(format!("They are seen from {seen} away, and strike from {hit}."));
            lines.extend(encounter.immobile.then(|| "They do not move.".into()));
            let person = encounter.npc.checked_sub(1).map(|index| self.person(index.into()));
            lines.extend(person.map(|name| format!("Among them is {name}.")));
        }
        lines
    }

    fn group(self, MonsterGroup { monster, random, size }: MonsterGroup) -> String {
        let record = self.map.block.map.monster(monster, self.survey.dialect);
        let name = record.map_or(format!("monster {monster}"), |own| self.survey.monster_name(own));
        let size = record.filter(|_| size == 0).map_or(size, |record| record.max_group);
        format!("{name} ({}{size})", if random { "up to " } else { "" })
    }

    fn door(self, door: &Door) -> Vec<String> {
        let image = door.image;
        let first = match (self.survey.dialect, door.impassable) {
            (Dialect::Original, true) => format!("It shows image {image}, and blocks the way."),
            (Dialect::Original, false) => format!("It shows image {image}."),
            (_, true) => "It is shut.".to_owned(),
            (_, false) => format!("It opens, and then shows image {image}."),
        };
        [first].into_iter().chain(self.says("It says", door.message)).collect()
    }

    pub(super) fn loot(self, loot: &Loot) -> String {
        let figure = |fixed, value: u16| format!("{}{value}", if fixed { "" } else { "up to " });
        let items = loot.finds(self.survey.dialect).map(|Find { number, is_type, amount }| {
            let what = match is_type {
                true => format!("any item of type {number}"),
                false => self.survey.item_name(number),
            };
            match amount.value {
                0 => what,
                value => format!("{what} ({})", figure(amount.fixed, value.into())),
            }
        });
        let cash = loot.cash.map(|Amount { fixed, value }| figure(fixed, value) + " in cash");
        listed(items.chain(cash), |find| find)
    }

    pub(super) fn exit(self, exit: &Transition) -> Vec<String> {
        let place = self.survey.place_name(self.survey.resolve(exit.location));
        let leads = match exit.location {
            Transition::PREVIOUS => "It leads back to where the party came from.".to_owned(),
            _ => format!("It leads to {place}, {}.", spot(exit.relative, exit.x, exit.y)),
        };
        let says = self.says(if exit.confirm { "First it asks" } else { "It says" }, exit.message);
        let asks = exit.confirm.then(|| "It asks first.".to_owned());
        [leads].into_iter().chain(says.or(asks)).collect()
    }

    fn question(self, question: &Question) -> Vec<String> {
        let reply = if question.single_key { "one key" } else { "a typed reply" };
        let mut lines = vec![format!("It asks, for {reply}, {}", self.quote(question.message))];
        lines.extend(abridged(&question.answers, |answer| {
            let lead = format!("On {},", self.quote(answer.string));
            self.becomes(&lead, answer.tail).unwrap_or(format!("{lead} nothing changes."))
        }));
        lines.extend(self.becomes("On no reply,", question.cancel));
        lines
    }

    pub(super) fn alter(self, alter: &Alter) -> Vec<String> {
        let changes = abridged(&alter.changes, |change| {
            let outcome = self.outcome(change.tail).map(|outcome| format!("becomes {outcome}"));
            let outcome = outcome.as_deref().unwrap_or("stays as it is");
            capitalised(&format!(
                "the cell {} {outcome}.",
                spot(change.relative, change.x, change.y)
            ))
        });
        self.says("It says", alter.message).into_iter().chain(changes).collect()
    }
}

pub(super) fn harm(dice: u8, ignores_armour: bool) -> String {
    format!("It does {dice}d6 of damage{}.", if ignores_armour { ", through armour" } else { "" })
}

fn spot(is_relative: bool, x: u8, y: u8) -> String {
    match is_relative {
        true => format!("({:+}, {:+}) away", x.cast_signed(), y.cast_signed()),
        false => format!("at ({x}, {y})"),
    }
}
