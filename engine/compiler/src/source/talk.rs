//! The steps of a conversation: lines, answers, and the ways from one node to another.

use std::collections::{HashMap, HashSet};

use dryfork_core::plot::MAX_REPLIES;
use dryfork_core::scene::Cue;
use dryfork_formats::map::Record;

use super::conditions::is_certain;
use super::conversations::is_remark;
use super::map::MapBuilder;
use super::node::Node;
use super::scene::Owner;
use crate::Code;

/// The steps that only a conversation has.
const STEPS: [&str; 8] =
    ["line", "choose", "once", "jump", "detour", "return", "declared", "declare"];

const MAX_DETOURS: usize = 16;

/// Where a step stands in a conversation.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Thread {
    node: usize,
    /// What follows this node: the rest of the one that made a detour to it, or else `after`.
    back: Cue,
    /// What follows the whole conversation.
    after: Cue,
    detours: usize,
}

/// The nodes of the conversation that is being compiled. Each has a step that does nothing, and is
/// led on once the node is written, so that nodes can lead to each other.
#[derive(Default)]
pub(super) struct Labels {
    known: HashMap<Thread, Cue>,
    waiting: Vec<(Thread, Cue)>,
}

impl MapBuilder<'_> {
    /// The first step of the conversation that begins at the node `title`.
    pub(super) fn talk(&mut self, title: Node, next: Cue, owner: Owner) -> Cue {
        if !self.context.plot.allows_prose(title, "conversations") {
            return next;
        }
        if owner.thread.is_some() {
            title.report(Code::Conflict, "this is in a conversation already", "use <<detour>>");
            return next;
        }
        let thread = Thread { node: 0, back: next, after: next, detours: 0 };
        let (first, mut written) = (self.label(title, thread), Vec::new());
        while let Some((thread, label)) = self.labels.waiting.pop().filter(|_| !self.is_full()) {
            let (node, owner) =
                (self.context.talks.nodes[thread.node], Owner { thread: Some(thread), ..owner });
            let end = self.leave_node(owner, thread.back, node);
            self.lead_on(label, node.get("body"), end, owner);
            written.push((node, label));
        }
        self.labels = Labels::default();
        if let Some((node, _)) = written.iter().find(|&&(_, label)| self.goes_round(label)) {
            let advice = "offer the player an answer on the way back to it";
            node.report(Code::Conflict, "this node would go round for ever", advice);
        }
        first
    }

    fn lead_on(&mut self, label: Cue, body: Node, end: Cue, owner: Owner) {
        let first = self.steps(body, end, owner);
        self.side_entry(label).2 = first;
    }

    /// The step that stands for the node `title`, played in `thread`.
    fn label(&mut self, title: Node, thread: Thread) -> Cue {
        let Some(node) = self.context.talks.titles.find(title) else { return thread.back };
        if is_remark(self.context.talks.nodes[node]) {
            let advice = "a companion speaks it unasked. Give these lines a node with no `companion`, `on` or `place`";
            title.report(Code::Conflict, "this node is a remark", advice);
        }
        let thread = Thread { node, ..thread };
        if let Some(&label) = self.labels.known.get(&thread) {
            return label;
        }
        let label = self.side_step("node", &[], [Cue::END; 2], title);
        self.labels.known.insert(thread, label);
        self.labels.waiting.push((thread, label));
        label
    }

    /// As in Yarn Spinner, a node counts as visited once it is left.
    pub(super) fn leave_node(&mut self, owner: Owner, next: Cue, source: Node) -> Cue {
        match owner.thread.filter(|thread| self.context.talks.is_watched[thread.node]) {
            Some(thread) => self.set_mark(self.visit_mark(thread.node, source), next, source),
            None => next,
        }
    }

    pub(super) fn visit_mark(&self, node: usize, source: Node) -> u16 {
        self.context
            .plot
            .mark(&format!("visited {}", self.context.talks.titles.all()[node]), source)
    }

    pub(super) fn set_mark(&mut self, mark: u16, next: Cue, source: Node) -> Cue {
        self.side_step("assign", &[mark, 1], [next, Cue::END], source)
    }

    /// Leads to the first of `ways` while a mark is not set.
    pub(super) fn unless_marked(&mut self, mark: u16, ways: [Cue; 2], source: Node) -> Cue {
        self.side_step("counter", &[mark, 0, 0], ways, source)
    }

    /// Whether play could come back to a step with no question on the way.
    fn goes_round(&self, label: Cue) -> bool {
        let (mut waiting, mut seen) = (self.followers(label), HashSet::new());
        while let Some(cue) = waiting.pop() {
            if seen.insert(cue) {
                waiting.extend(self.followers(cue));
            }
        }
        seen.contains(&label)
    }

    fn followers(&self, cue: Cue) -> Vec<Cue> {
        if let Some(step) = cue.side_index().and_then(|index| self.rules.steps.get(index)) {
            return if step.0 == "choose" { Vec::new() } else { vec![step.2, step.3] };
        }
        match self.map.record(cue.0, cue.1) {
            None | Some(Record::Question(_)) => Vec::new(),
            Some(Record::Check(check)) => vec![check.pass.into(), check.fail.into()],
            Some(record) => vec![record.tail().into()],
        }
    }

    /// The step for a table, if it is one that only a conversation has.
    pub(super) fn talk_step(&mut self, table: Node, next: Cue, owner: Owner) -> Option<Cue> {
        let mut given = STEPS.into_iter().filter_map(|kind| Some((kind, table.get(kind).given()?)));
        let (kind, value) = given.next()?;
        let thread = owner.thread;
        Some(match (kind, thread) {
            ("line", _) => {
                let numbers = self.context.plot.speech(table, self.context.people);
                self.side_step("line", &numbers, [next, Cue::END], table)
            }
            ("choose", _) => self.choose(value, next, owner),
            ("once", _) => {
                let (mark, pass) =
                    (self.context.plot.mark(value.raw_text(), value), table.get("pass"));
                let [pass, fail] =
                    [pass, table.get("fail")].map(|steps| self.steps(steps, next, owner));
                let pass = self.set_mark(mark, pass, value);
                self.when_offered(table, [pass, fail])
            }
            ("jump", Some(thread)) => {
                let label = self.label(value, Thread { back: thread.after, detours: 0, ..thread });
                self.leave_node(owner, label, value)
            }
            ("detour", Some(thread)) if thread.detours < MAX_DETOURS => {
                self.label(value, Thread { back: next, detours: thread.detours + 1, ..thread })
            }
            ("detour", _) => {
                let what =
                    format!("this detour leads back to itself, or is inside {MAX_DETOURS} others");
                value.report(Code::OverLimit, what, "use <<jump>>, which does not come back");
                next
            }
            ("return", Some(thread)) => self.leave_node(owner, thread.back, value),
            ("declare", _) => {
                self.context.plot.check_declaration(value, table.get("first"));
                next
            }
            _ => next,
        })
    }

    /// Leads to the first of `ways` if a table's `if` passes, and its `once` has not been used up.
    fn when_offered(&mut self, table: Node, [mut pass, fail]: [Cue; 2]) -> Cue {
        if let Some(test) = table.get("if").given() {
            pass = self.test(test, [pass, fail]);
        }
        match table.get("once").given() {
            Some(name) => self.unless_marked(
                self.context.plot.mark(name.raw_text(), name),
                [pass, fail],
                name,
            ),
            None => pass,
        }
    }

    fn choose(&mut self, list: Node, next: Cue, owner: Owner) -> Cue {
        let answers: Vec<_> = list.list_up_to(MAX_REPLIES, "answers to a line").collect();
        let mut first = Cue::END;
        for answer in answers.iter().rev() {
            if let Some(test) = answer.get("if").given().filter(|&test| !is_certain(test)) {
                let advice = "make the roll under the answer, with <<if roll(...)>>";
                test.report(
                    Code::BadValue,
                    "whether an answer is offered cannot be left to the dice",
                    advice,
                );
            }
            let mut steps = self.steps(answer.get("do"), next, owner);
            if let Some(name) = answer.get("once").given() {
                steps = self.set_mark(self.context.plot.mark(name.raw_text(), name), steps, name);
            }
            let offered = self.when_offered(*answer, [steps, Cue::WITHHELD]);
            let text = self.context.plot.text(answer.get("text"));
            first = self.side_step("reply", &[text], [offered, first], *answer);
        }
        let asked = self.side_step("choose", &[0; 3], [first, Cue::END], list);
        let is_sure =
            |answer: &Node| ["if", "once"].iter().all(|it| answer.get(it).given().is_none());
        if answers.iter().any(is_sure) {
            return asked;
        }
        // With no answer on offer, the conversation goes on without them.
        answers.into_iter().rfold(next, |none, answer| self.when_offered(answer, [asked, none]))
    }

    /// Makes one step of a line and the answers straight after it, so that it is their question.
    pub(super) fn ask_with(&mut self, line: Node, answers: Cue) -> Option<Cue> {
        let entry = self.rules.steps.get(answers.side_index()?)?;
        let is_bare = entry.0 == "choose" && entry.1 == [0; 3];
        line.get("line").given().filter(|_| is_bare)?;
        let numbers = self.context.plot.speech(line, self.context.people);
        self.side_entry(answers).1 = numbers.into();
        Some(answers)
    }
}
