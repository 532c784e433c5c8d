//! The steps of a scene that choose what comes next: tests and questions.

use dryfork_core::scene::{Cue, MAX_ANSWERS, MAX_TYPED};
use dryfork_formats::character::FIRST_ATTRIBUTE;
use dryfork_formats::map::{Answer, Check, Condition, Question, Record, Tail};

use super::map::{MAX_FLOOR_MESSAGE, MapBuilder};
use super::node::Node;
use super::scene::Owner;
use crate::Code;
use crate::parsed::ATTRIBUTES;

const TESTS: [&str; 9] =
    ["skill", "attribute", "item", "coins", "person", "flag", "hours", "chance", "not"];

/// A check's record has five bits for its figure, and a difficulty counts in fives.
const MAX_FIGURE: i64 = 31;
const DIFFICULTY_UNIT: u8 = 5;

const MAX_TESTS: usize = 100;
const MAX_PASSWORDS: usize = 100;

/// How to ask for two things at once, in each place that takes a test.
pub(super) const BOTH_IN_NEED: &str =
    "for either, write a list of tests. For both, write two `need` steps";
pub(super) const BOTH_IN_CHECK: &str =
    "for either, write a list of tests. For both, put a second `check` in this one's `pass`";
pub(super) const BOTH_IN_ENCOUNTER: &str = "for either, write a list of tests. For both, write \
     { not = [{ not = ONE }, { not = OTHER }] }";
const BOTH_IN_ANSWER: &str =
    "keep one here, and begin this answer's `do` with a `need` step for the other";

impl MapBuilder<'_> {
    /// The first of a list of tests. It leads to `pass` if any of them is passed. `for_both` is
    /// the advice for a test that asks for two things.
    pub(super) fn test(&mut self, list: Node, [pass, fail]: [Cue; 2], for_both: &str) -> Cue {
        let tests: Vec<_> = super::some_of(list, MAX_TESTS, "tests").collect();
        tests.into_iter().rfold(fail, |fail, table| self.one_test(table, [pass, fail], for_both))
    }

    fn one_test(&mut self, table: Node, ways @ [pass, fail]: [Cue; 2], for_both: &str) -> Cue {
        let Some((kind, value)) = kind_of(table, for_both) else { return fail };
        let catalogue = self.context.catalogue;
        let numbers = match kind {
            "not" => return self.test(value, [fail, pass], for_both),
            "item" => {
                return self.check(Condition::ITEM, catalogue.items.id(value), 0, ways, value);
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
                check_answer(text, is_typed);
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
            let advice = "put a roll, or several tests, in a `need` step of its `do`";
            test.report(Code::BadValue, "`if` takes one test, which is not a roll", advice);
        }
        self.test(test, [steps, Cue::WITHHELD], BOTH_IN_ANSWER)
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

fn kind_of<'a>(table: Node<'a>, for_both: &str) -> Option<(&'static str, Node<'a>)> {
    let table = table.fields(&[&TESTS[..], &["difficulty", "at_least"]].concat());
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
            for_both,
        );
    }
    let is_rolled = kind == "skill" && table.get("at_least").given().is_none();
    for (detail, is_heeded, advice) in [
        ("difficulty", is_rolled, "it goes with a `skill` that has no `at_least`"),
        ("at_least", matches!(kind, "skill" | "attribute"), "it goes with `skill` or `attribute`"),
    ] {
        if let Some(node) = table.get(detail).given().filter(|_| !is_heeded) {
            node.report(Code::NoEffect, format!("`{detail}` would have no effect here"), advice);
        }
    }
    Some((kind, value))
}

fn is_certain(test: Node) -> bool {
    let has = |field| test.get(field).given().is_some();
    test.is_table()
        && !has("chance")
        && (!has("skill") || has("at_least"))
        && test.get("not").given().is_none_or(is_certain)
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

fn check_answer(node: Node, is_typed: bool) {
    let text = node.name(super::MAX_LABEL);
    if is_typed && !text.is_ascii() {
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
