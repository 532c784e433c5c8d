//! The steps of a scene, as records where the 1988 classes can hold them, and as side steps where
//! they cannot. A step names the one after it, so a list is written from its end backwards.

use dryfork_core::scene::file::SideStep;
use dryfork_core::scene::{Cue, MAX_SIDE_STEPS, Mark, OPEN_SCENE, SOLID_SCENE};
use dryfork_formats::map::{
    Building, Encounter, Loot, Radiation, Record, Service, Tail, Transition, class,
};

use super::catalogue::dice;
use super::grid::LegendEntry;
use super::map::{MAX_FLOOR_MESSAGE, MAX_OF_A_KIND, MapBuilder, plain};
use super::node::Node;
use super::plot::MAX_COUNT;
use super::talk::Thread;
use crate::Code;
use crate::outline::Demand;
use crate::span::Spot;

/// Each kind of step, with the fields that go beside it. Any may have `say` too.
const STEPS: [(&str, &[&str]); 26] = [
    ("give", &[]),
    ("set", &[]),
    ("clear", &[]),
    ("counter", &["add", "to"]),
    ("quest", &["stage"]),
    ("talk", &[]),
    ("dead_end", &[]),
    ("check", &["pass", "fail"]),
    ("ask", &["answers", "cancel"]),
    ("password", &["answers", "cancel", "otherwise"]),
    ("fight", &[]),
    ("hazard", &["ignores_armour"]),
    ("change", &[]),
    ("enter", &[]),
    ("heal", &[]),
    ("wait", &[]),
    ("need", &["fail"]),
    ("pay", &["fail"]),
    ("take", &["count", "fail"]),
    ("recruit", &["fail"]),
    ("stop", &[]),
    ("exit", &[]),
    ("shop", &[]),
    ("train", &[]),
    ("win", &[]),
    ("lose", &[]),
];

/// The kinds after which nothing can come.
const LAST: [&str; 6] = ["stop", "exit", "shop", "train", "win", "lose"];

const MAX_IN_A_LIST: usize = 1000;
const USUAL_TOP_LEVEL: u16 = 3;

/// What a scene's steps know of the cell that plays them.
#[derive(Clone, Copy)]
pub(super) struct Owner<'a, 'b> {
    pub(super) special: &'b LegendEntry<'a>,
    /// What the cell becomes when the scene has played to its end, if it changes.
    pub(super) finally: Option<Tail>,
    /// Whether the scene has no cell, and may be played on any map.
    pub(super) is_shared: bool,
    pub(super) thread: Option<Thread>,
}

impl<'a, 'b> Owner<'a, 'b> {
    pub(super) fn of(special: &'b LegendEntry<'a>) -> Self {
        Self { special, finally: None, is_shared: false, thread: None }
    }
}

impl MapBuilder<'_> {
    /// The class and action of a cell that has `do` or `talk`, or that is a hazard.
    pub(super) fn scene(&mut self, table: Node, is_solid: bool, special: &LegendEntry) -> Tail {
        if let Some(then) = table.get("then").given() {
            then.report(Code::Conflict, "a scene takes no `then`", "end it with a `change` step");
        }
        let is_solid = table.get("wall").given().map_or(is_solid, Node::flag);
        let finally = table.get("once").flag().then(|| plain(is_solid));
        let owner = Owner { finally, ..Owner::of(special) };
        let hazards = |builder: &Self| builder.map.records[usize::from(class::RADIATION)].len();
        let (hazards_before, demands_before) = (hazards(self), self.demands.len());

        let last = self.clear_own_cell(owner, Cue::END, table);
        let steps = match (table.get("do").given(), table.get("talk").given()) {
            (Some(steps), _) => self.steps(steps, last, owner),
            (_, Some(title)) => self.talk(title, last, owner),
            _ => self.hazard(table, last),
        };
        let first @ Cue(class, action) = self.say(table.get("say"), steps, owner);
        for demand in &mut self.demands[demands_before..] {
            demand.open_scene = (!is_solid).then_some(first);
        }
        let mark = if table.get("hidden").flag() {
            Mark::Hidden
        } else if !is_solid && hazards(self) > hazards_before {
            Mark::Hazard
        } else if !is_solid && special.name.is_empty() {
            Mark::Note
        } else {
            Mark::Scene
        };
        let scenes = &mut self.rules.scenes;
        if scenes.len() == MAX_OF_A_KIND {
            table.one_too_many(MAX_OF_A_KIND, "scenes on a map");
        } else {
            scenes.push([class, action, mark as u8]);
        }
        Tail { class: if is_solid { SOLID_SCENE } else { OPEN_SCENE }, action: scenes.len() as u8 }
    }

    /// The first of a list of steps, after the last of which comes `next`.
    pub(super) fn steps(&mut self, list: Node, next: Cue, owner: Owner) -> Cue {
        let steps: Vec<_> = list.list_up_to(MAX_IN_A_LIST, "steps in a list").collect();
        for pair in steps.windows(2).filter(|pair| pair[0].is_table()) {
            let leaving = ["jump", "return"].iter().filter(|_| list.is_in_conversation());
            if let Some(last) =
                LAST.iter().chain(leaving).find(|kind| pair[0].get(kind).given().is_some())
            {
                pair[1].report(
                    Code::NoEffect,
                    "this step would never be played",
                    format!("`{last}` ends the scene, so put this before it"),
                );
            }
        }
        let mut first = next;
        for step in steps.into_iter().rev() {
            // What follows the list may follow other steps too, so it is no answer to this line.
            let is_own = step.is_in_conversation() && step.is_table() && first != next;
            let asked = is_own.then(|| self.ask_with(step, first)).flatten();
            first = asked.unwrap_or_else(|| self.step(step, first, owner));
        }
        first
    }

    fn step(&mut self, table: Node, next: Cue, owner: Owner) -> Cue {
        if table.is_text() {
            table.report(Code::BadValue, "expected a step", "to say this, write { say = \"...\" }");
            return next;
        }
        if table.is_in_conversation()
            && let Some(first) = self.talk_step(table, next, owner)
        {
            return first;
        }
        let first = match kind_of(table) {
            Some((kind, value)) if LAST.contains(&kind) => {
                let last = self.last_step(kind, value, owner);
                self.leave_node(owner, last, value)
            }
            Some((kind, value)) => self.middle_step(kind, value, table, next, owner),
            None => next,
        };
        self.say(table.get("say"), first, owner)
    }

    fn middle_step(
        &mut self,
        kind: &'static str,
        value: Node,
        table: Node,
        next: Cue,
        owner: Owner,
    ) -> Cue {
        let numbers = match kind {
            "give" => return self.give(value, next),
            "ask" | "password" => return self.question(kind, table, next, owner),
            "fight" => return self.fight_step(value, class::ENCOUNTER, next),
            "hazard" => return self.hazard(table, next),
            "talk" => return self.talk(value, next, owner),
            "quest" => return self.quest_step(table, next),
            "counter" => return self.count(table, next),
            "change" => return self.change(value, next, owner),
            "check" => {
                let pass = self.steps(table.get("pass"), next, owner);
                let fail = self.steps(table.get("fail"), next, owner);
                return self.test(value, [pass, fail]);
            }
            "need" => {
                let pass = self.steps(table.get("pass"), next, owner);
                let fail = self.steps(table.get("fail"), Cue::END, owner);
                let cue = self.test(value, [pass, fail]);
                self.note_demand(kind, table, owner, [cue, fail], vec![pass]);
                return cue;
            }
            "set" | "clear" => vec![self.context.flags.id(value)],
            "wait" | "pay" => vec![value.number(1..=65_535)],
            "take" => self.taken(table),
            "recruit" => vec![self.person(value).into()],
            _ => {
                require_true(value);
                Vec::new()
            }
        };
        let fail = self.steps(table.get("fail"), Cue::END, owner);
        let cue = self.side_step(kind, &numbers, [next, fail], value);
        if matches!(kind, "pay" | "take" | "recruit") {
            self.note_demand(kind, table, owner, [cue, fail], vec![next]);
        }
        cue
    }

    /// The item of a `take`, and its count if it has one. That may be written as in `loot`.
    fn taken(&mut self, step: Node) -> Vec<u16> {
        let (item, count) = match step.get("take") {
            table if table.is_table() => {
                (table.fields(&["item", "count"]).need("item"), table.get("count"))
            }
            item => (item, step.get("count")),
        };
        let count = count.given().map(|count| count.number(1..=MAX_COUNT));
        [self.context.catalogue.items.id(item)].into_iter().chain(count).collect()
    }

    fn count(&mut self, step: Node, next: Cue) -> Cue {
        let (counter, [least, most]) = self.context.plot.counter(step.get("counter"));
        let (kind, number): (_, i16) = match (step.get("add").given(), step.get("to").given()) {
            (Some(amount), None) => ("add", amount.number(-2 * MAX_COUNT..=2 * MAX_COUNT)),
            (None, Some(value)) => ("assign", value.number(least.into()..=most.into())),
            _ => {
                let advice = "write `add = 1`, `add = -1` or `to = 0`";
                step.report(Code::MissingField, "a counter needs one of `add` and `to`", advice);
                return next;
            }
        };
        self.side_step(kind, &[counter, number.cast_unsigned()], [next, Cue::END], step)
    }

    /// Keeps what `check` needs to judge a demand.
    pub(super) fn note_demand(
        &mut self,
        kind: &'static str,
        table: Node,
        owner: Owner,
        [cue, fail]: [Cue; 2],
        passes: Vec<Cue>,
    ) {
        let spot = table.get(kind).spot();
        // Words that come first and have a `fail` beside them are the asking, and not the thanks.
        let is_early = |say: &Spot| {
            let is_handed_over = kind != "need" && fail.is_end();
            kind != "password" && (say.span.start > spot.span.start || is_handed_over)
        };
        let early_say = table.get("say").given().map(Node::spot).filter(is_early);
        let cell = owner.special.name.clone();
        self.demands.push(Demand {
            kind,
            spot,
            cell,
            cue,
            passes,
            fail,
            open_scene: None,
            early_say,
        });
    }

    fn last_step(&mut self, kind: &str, value: Node, owner: Owner) -> Cue {
        let catalogue = self.context.catalogue;
        let cue = match kind {
            "stop" => {
                require_true(value);
                return Cue::END;
            }
            "exit" => {
                if let Some(confirm) = value.get("confirm").given() {
                    confirm.report(
                        Code::Conflict,
                        "a step cannot `confirm`",
                        "put an `ask` step before it",
                    );
                }
                if owner.is_shared && !value.get("back").flag() {
                    value.need("map");
                    value.need("at");
                }
                let exit = Transition { confirm: false, ..self.exit(value, owner.special) };
                self.add(Record::Transition(exit), value).into()
            }
            "shop" => {
                let list = catalogue.shops.find(value).unwrap_or(0) as u8;
                self.add(Record::Shop { list, message: 0, tail: Tail::KEEP }, value).into()
            }
            "train" => self.trainer(value),
            _ => self.side_step(kind, &[catalogue.paragraphs.id(value)], [Cue::END; 2], value),
        };
        self.clear_own_cell(owner, cue, value)
    }

    pub(super) fn side_step(
        &mut self,
        kind: &str,
        numbers: &[u16],
        [next, fail]: [Cue; 2],
        source: Node,
    ) -> Cue {
        if self.is_full() {
            let what =
                format!("a map has room for {MAX_SIDE_STEPS} lines, tests and other small steps");
            source.report(
                Code::OverLimit,
                what,
                "split the map in two, or move a talker to another",
            );
        } else {
            self.rules.steps.push(SideStep(kind.to_owned(), numbers.to_vec(), next, fail));
        }
        let cue = Cue::of_side_step(self.rules.steps.len() - 1);
        self.spots.insert(cue, source.spot());
        cue
    }

    pub(super) fn is_full(&self) -> bool {
        self.rules.steps.len() == MAX_SIDE_STEPS
    }

    pub(super) fn side_entry(&mut self, cue: Cue) -> &mut SideStep {
        &mut self.rules.steps[cue.side_index().expect("this cue came from `side_step`")]
    }

    pub(super) fn say(&mut self, list: Node, next: Cue, owner: Owner) -> Cue {
        // What every map has a copy of should not use up their 255 texts.
        if owner.is_shared && list.list().all(Node::is_text) {
            let said: Vec<_> = list.list_up_to(MAX_OF_A_KIND, "things said in one step").collect();
            return said.into_iter().rfold(next, |next, text| {
                self.side_step(
                    "line",
                    &[self.context.plot.text(text), 0, 0],
                    [next, Cue::END],
                    text,
                )
            });
        }
        let said = list.list_up_to(MAX_OF_A_KIND, "things said in one step");
        let messages: Vec<_> = said.map(|say| self.message(say)).collect();
        messages.into_iter().rfold(next, |next, message| {
            // A wall's record has one more bit for its string.
            let record = match usize::from(message) {
                ..=MAX_FLOOR_MESSAGE => {
                    Record::Print { messages: vec![message], tail: next.into() }
                }
                _ => Record::Blocked { message, tail: next.into() },
            };
            self.add(record, list).into()
        })
    }

    fn give(&mut self, table: Node, mut next: Cue) -> Cue {
        let table = table.fields(&["items", "coins", "experience"]);
        if let Some(points) = table.get("experience").given() {
            next = self.side_step(
                "experience",
                &[points.number(1..=65_535)],
                [next, Cue::END],
                points,
            );
        }
        let loot = Loot { tail: next.into(), ..self.loot(table) };
        if loot.items.is_empty() && loot.cash.is_none() {
            return next;
        }
        self.add(Record::Loot(loot), table).into()
    }

    pub(super) fn fight_step(&mut self, groups: Node, class: u8, next: Cue) -> Cue {
        let encounter = Encounter { tail: next.into(), ..self.fight(groups) };
        self.add_to(class, Record::Encounter(encounter), groups).into()
    }

    fn hazard(&mut self, table: Node, next: Cue) -> Cue {
        let damage = table.get("hazard");
        let dice = match dice(damage.raw_text()) {
            Some([count @ 1..=u8::MAX, 6, 0]) => count,
            _ => {
                let what = "in the 1988 formats, a hazard rolls six-sided dice and adds nothing";
                damage.report(Code::BadValue, what, r#"write it like "2d6""#);
                0
            }
        };
        let message =
            if table.get("ignores_armour").flag() { self.empty_odd_string(damage) } else { 0 };
        self.add(Record::Radiation(Radiation { message, dice, tail: next.into() }), damage).into()
    }

    /// A hazard ignores armour if the number of its string is odd. This is such a string, and empty.
    fn empty_odd_string(&mut self, source: Node) -> u8 {
        let strings = &mut self.map.strings.strings;
        let is_marked_spare = |&index: &usize| strings.get(index).is_none_or(String::is_empty);
        let Some(index) = (1..=MAX_OF_A_KIND).step_by(2).find(is_marked_spare) else {
            source.one_too_many(MAX_OF_A_KIND, "texts on a map");
            return 0;
        };
        strings.resize(strings.len().max(index + 1), String::new());
        index as u8
    }

    fn trainer(&mut self, table: Node) -> Cue {
        let table = table.fields(&["skills", "price", "up_to"]);
        let taught = super::some_of(table.need("skills"), MAX_OF_A_KIND, "skills to teach");
        let skills = taught.map(|skill| self.context.catalogue.skills.id(skill)).collect();
        let top = table.get("up_to").given().map_or(USUAL_TOP_LEVEL, |top| top.number(1..=10));
        let fees = [table.need("price").number(0..=65_535), top];
        let tail = self.side_step("fees", &fees, [Cue::END; 2], table).into();
        let service = Service::Library { message: 0, skills };
        self.add(Record::Building(Building { name: "Trainer".into(), service, tail }), table).into()
    }
}

/// What a step does besides speaking, and that field's value.
fn kind_of(table: Node<'_>) -> Option<(&'static str, Node<'_>)> {
    let all = STEPS.iter().flat_map(|(kind, details)| [kind].into_iter().chain(*details));
    let mut known = vec!["say"];
    known.extend(all);
    let table = table.fields(&known);
    let mut kinds = STEPS.iter().filter(|(kind, _)| table.get(kind).given().is_some());
    let Some(&(kind, details)) = kinds.next() else {
        let is_misspelt = STEPS.iter().any(|(kind, _)| table.may_mean(kind));
        if table.is_table()
            && table.entries().any(|(key, _)| key.raw_text() != "say")
            && !is_misspelt
        {
            table.report(
                Code::NoEffect,
                "this step does nothing",
                "add what it does, such as `check` or `ask`",
            );
        }
        return None;
    };
    for (key, _) in table.entries() {
        let field = key.raw_text();
        if field == kind || field == "say" || details.contains(&field) || !known.contains(&field) {
            continue;
        }
        let advice = match kinds.clone().any(|(other, _)| *other == field) {
            true => "a step does one thing, so give this a { } of its own",
            false if field == "pass" => "when a demand is met, the steps after it are played",
            false => "take it out",
        };
        key.report(Code::Conflict, format!("`{field}` does not go with `{kind}`"), advice);
    }
    Some((kind, table.get(kind)))
}

fn require_true(value: Node) {
    if !value.flag() {
        value.report(
            Code::BadValue,
            "this step takes only `true`",
            "to do without it, leave the step out",
        );
    }
}
