//! The steps of a scene that choose what comes next: tests and questions.

use dryfork_core::scene::{Cue, MAX_ANSWERS, MAX_TYPED};
use dryfork_formats::character::FIRST_ATTRIBUTE;
use dryfork_formats::map::{Answer, Check, Condition, Question, Record, Tail};

use super::map::{MAX_FLOOR_MESSAGE, MapBuilder};
use super::node::Node;
use super::plot::MAX_COUNT;
use super::scene::Owner;
use crate::Code;
use crate::parsed::ATTRIBUTES;

const TESTS: [&str; 14] = [
    "skill",
    "attribute",
    "item",
    "coins",
    "person",
    "flag",
    "counter",
    "quest",
    "map",
    "hours",
    "chance",
    "not",
    "all",
    "any",
];

/// What goes beside a test, with the tests that heed it.
const DETAILS: [(&str, &[&str]); 6] = [
    ("difficulty", &["skill"]),
    ("at_least", &["skill", "attribute", "counter"]),
    ("at_most", &["counter"]),
    ("is", &["counter"]),
    ("count", &["item"]),
    ("stage", &["quest"]),
];

/// A check's record has five bits for its figure, and a difficulty counts in fives.
const MAX_FIGURE: i64 = 31;
const DIFFICULTY_UNIT: u8 = 5;

const MAX_TESTS: usize = 100;
const MAX_PASSWORDS: usize = 100;

impl MapBuilder<'_> {
    /// The first of a list of tests. It leads to `pass` if any of them is passed.
    pub(super) fn test(&mut self, list: Node, [pass, fail]: [Cue; 2]) -> Cue {
        let tests: Vec<_> = super::some_of(list, MAX_TESTS, "tests").collect();
        tests.into_iter().rfold(fail, |fail, table| self.one_test(table, [pass, fail]))
    }

    fn one_test(&mut self, table: Node, ways @ [pass, fail]: [Cue; 2]) -> Cue {
        if table.is_in_conversation()
            && let Some(title) = table.is_table().then(|| table.get("visited").given()).flatten()
        {
            let Some(node) = self.context.talks.titles.find(title) else { return fail };
            return self.unless_marked(self.visit_mark(node, title), [fail, pass], title);
        }
        let Some((kind, value)) = kind_of(table) else { return fail };
        let catalogue = self.context.catalogue;
        let numbers = match kind {
            "not" => return self.test(value, [fail, pass]),
            "any" => return self.test(value, ways),
            "all" => {
                let tests: Vec<_> = super::some_of(value, MAX_TESTS, "tests").collect();
                return tests.into_iter().rfold(pass, |pass, test| self.test(test, [pass, fail]));
            }
            "map" => {
                let is_here = self.context.grids.names.find(value) == Some(self.location.into());
                return if is_here { pass } else { fail };
            }
            "quest" => return self.quest_test(table, ways),
            "counter" => self.bounds(table).into(),
            "item" => {
                let item: u8 = catalogue.items.id(value);
                let Some(count) = table.get("count").given() else {
                    return self.check(Condition::ITEM, item, 0, ways, value);
                };
                return self.side_step(
                    "items",
                    &[item.into(), count.number(1..=MAX_COUNT)],
                    ways,
                    value,
                );
            }
            "attribute" => {
                let index = value.choice("attribute", &ATTRIBUTES).unwrap_or(0) as u8;
                let least = table.need("at_least").number(1..=MAX_FIGURE);
                return self.check(
                    Condition::ATTRIBUTE,
                    FIRST_ATTRIBUTE + index,
                    least,
                    ways,
                    value,
                );
            }
            "skill" => {
                let skill: u8 = catalogue.skills.id(value);
                let Some(level) = table.get("at_least").given() else {
                    let difficulty = difficulty(table.get("difficulty"));
                    return self.check(Condition::SKILL, skill, difficulty, ways, value);
                };
                return self.side_step("level", &[skill.into(), level.number(1..=10)], ways, value);
            }
            "coins" => vec![value.number(1..=65_535)],
            "person" => vec![self.person(value).into()],
            "flag" => vec![self.context.flags.id(value)],
            "hours" => hours(value).into(),
            _ => vec![value.number(1..=100)],
        };
        self.side_step(kind, &numbers, ways, value)
    }

    /// A counter, and the least and the most that pass its test.
    fn bounds(&self, test: Node) -> [u16; 3] {
        let (counter, [least, most]) = self.context.plot.counter(test.get("counter"));
        let bound = |field| test.get(field).given().or(test.get("is").given());
        let [from, until] = ["at_least", "at_most"].map(bound);
        if from.or(until).is_none()
            && !["at_least", "at_most", "is"].iter().any(|it| test.may_mean(it))
        {
            let advice = "add `at_least`, `at_most` or `is`";
            test.report(Code::MissingField, "this does not say what the counter must be", advice);
        }
        let number = |node: Option<Node>, usual: i16| {
            node.map_or(usual, |node| node.number(least.into()..=most.into())).cast_unsigned()
        };
        [counter, number(from, least), number(until, most)]
    }

    fn check(
        &mut self,
        kind: u8,
        value: u8,
        figure: u8,
        [pass, fail]: [Cue; 2],
        source: Node,
    ) -> Cue {
        let check = Check {
            flags: Check::AUTOMATIC | Check::ONE_IS_ENOUGH,
            start_message: 0,
            pass_message: 0,
            fail_message: 0,
            pass: pass.into(),
            fail: fail.into(),
            modifier_target: 0,
            modifier: 0,
            conditions: vec![Condition { kind, difficulty: figure, value }],
            tails: Vec::new(),
        };
        self.add(Record::Check(check), source).into()
    }

    /// An `ask` or a `password`, as `kind` says.
    pub(super) fn question(&mut self, kind: &str, table: Node, next: Cue, owner: Owner) -> Cue {
        let is_typed = kind == "password";
        let mut question = Question {
            single_key: !is_typed,
            message: self.asked_text(table.get(kind)),
            cancel: Tail::KEEP,
            answers: Vec::new(),
            otherwise: Tail::KEEP,
        };
        // An answer can lead back here, so the record has its number before it is whole.
        let own @ Cue(class, action) = self.add(Record::Question(question.clone()), table).into();
        let limit = if is_typed { MAX_PASSWORDS } else { MAX_ANSWERS };
        let mut words = std::collections::BTreeSet::new();
        for answer in super::some_of(table.need("answers"), limit, "answers to a question") {
            let answer = answer.fields(&["text", "do", "if", "again"]);
            let after = if answer.get("again").flag() { own } else { next };
            let steps = self.steps(answer.get("do"), after, owner);
            let tail = self.guarded(answer.get("if"), steps, is_typed).into();
            let most = if is_typed { MAX_PASSWORDS } else { 1 };
            for text in super::some_of(answer.need("text"), most, "texts for one answer") {
                check_answer(text, is_typed, self.context.plot.has_prose());
                if is_typed && !words.insert(text.text().trim().to_lowercase()) {
                    let advice = "letter case does not count, so only the first is ever taken";
                    text.report(Code::Duplicate, "this answer is there twice", advice);
                }
                question.answers.push(Answer { string: self.asked_text(text), tail });
            }
        }
        question.cancel = self.steps(table.get("cancel"), Cue::END, owner).into();
        question.otherwise = self.steps(table.get("otherwise"), Cue::END, owner).into();
        if is_typed {
            let passes = question.answers.iter().map(|answer| answer.tail.into()).collect();
            self.note_demand("password", table, owner, [own, question.otherwise.into()], passes);
        }
        self.map.records[usize::from(class)][usize::from(action)] =
            Some(Record::Question(question));
        own
    }

    /// An answer's steps, behind the test that says whether it is offered.
    fn guarded(&mut self, test: Node, steps: Cue, is_typed: bool) -> Cue {
        if test.given().is_none() {
            return steps;
        }
        if is_typed {
            test.report(
                Code::Conflict,
                "a typed answer cannot be withheld",
                "begin its `do` with a `need` step",
            );
        } else if !is_certain(test) {
            let advice = "put the roll in a `need` step of its `do`";
            test.report(
                Code::BadValue,
                "whether an answer is offered cannot be left to the dice",
                advice,
            );
        }
        self.test(test, [steps, Cue::WITHHELD])
    }

    /// The words of a question or an answer, for whose number a record has only seven bits.
    pub(super) fn asked_text(&mut self, node: Node) -> u8 {
        if node.is_table() {
            node.report(
                Code::BadValue,
                "expected text in quotes",
                "show a paragraph with `say`, beside the question",
            );
            return 0;
        }
        self.message_up_to(node, MAX_FLOOR_MESSAGE)
    }
}

fn kind_of(table: Node<'_>) -> Option<(&'static str, Node<'_>)> {
    let table = table.fields(&[&TESTS[..], &DETAILS.map(|(detail, _)| detail)].concat());
    let mut kinds = TESTS.into_iter().filter_map(|kind| Some((kind, table.get(kind).given()?)));
    let Some((kind, value)) = kinds.next() else {
        if table.is_table() && !TESTS.iter().any(|kind| table.may_mean(kind)) {
            table.report(
                Code::MissingField,
                "this tests nothing",
                format!("add one of `{}`", TESTS.join("`, `")),
            );
        }
        return None;
    };
    if let Some((second, node)) = kinds.next() {
        node.report(
            Code::Conflict,
            format!("one test cannot have both `{kind}` and `{second}`"),
            "for both, write { all = [ONE, OTHER] }. For either, write { any = [ONE, OTHER] }",
        );
    }
    let has = |field| table.get(field).given().is_some();
    for (detail, tests) in DETAILS {
        let advice = match detail {
            "difficulty" if has("at_least") => {
                "it goes with a `skill` that has no `at_least`".into()
            }
            "is" if has("at_least") || has("at_most") => "keep it, or else the bounds".into(),
            _ if tests.contains(&kind) => continue,
            _ => format!("it goes with `{}`", tests.join("` or `")),
        };
        if let Some(node) = table.get(detail).given() {
            node.report(Code::NoEffect, format!("`{detail}` would have no effect here"), advice);
        }
    }
    Some((kind, value))
}

/// Whether no dice decide any of a list of tests.
pub(super) fn is_certain(tests: Node) -> bool {
    tests.list().filter(|test| test.is_table()).all(|test| {
        let has = |field| test.get(field).given().is_some();
        !has("chance")
            && (!has("skill") || has("at_least"))
            && ["not", "all", "any"].iter().all(|kind| is_certain(test.get(kind)))
    })
}

fn difficulty(node: Node) -> u8 {
    let difficulty: u8 = node.number(0..=MAX_FIGURE * i64::from(DIFFICULTY_UNIT));
    let lower = difficulty - difficulty % DIFFICULTY_UNIT;
    if lower != difficulty {
        node.report(
            Code::BadValue,
            "in the 1988 formats, a check's difficulty counts in fives",
            format!("write {lower} or {}", lower + DIFFICULTY_UNIT),
        );
    }
    difficulty / DIFFICULTY_UNIT
}

pub(super) fn hours(node: Node) -> [u16; 2] {
    node.pair::<u16>(0..=24).map(|hour| hour % 24)
}

fn check_answer(node: Node, is_typed: bool, has_prose: bool) {
    let text = node.name(super::MAX_LABEL);
    if is_typed && has_prose && text.contains(['*', '{', '\\', '[']) {
        let what = "a typed answer cannot have *, {, [ or \\ in it";
        node.report(Code::BadValue, what, "spell it with letters and digits");
    } else if is_typed && !text.is_ascii() {
        node.report(
            Code::BadValue,
            "a typed answer is ASCII, so that every keyboard has it",
            "spell it with A to Z",
        );
    } else if is_typed && text.len() > MAX_TYPED {
        let what = format!("a typed answer has up to {MAX_TYPED} characters");
        node.report(Code::OverLimit, what, format!("this one has {}", text.len()));
    }
}
