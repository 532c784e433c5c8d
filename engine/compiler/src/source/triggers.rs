//! The scenes that belong to no cell: items that are used or read, companions' remarks, and the
//! slides of an ending. A scene names the monsters and people of its map, so each map has a copy.

use dryfork_core::plot::Occasion;
use dryfork_core::scene::Cue;
use dryfork_core::scene::file::SideStep;

use super::conditions::is_certain;
use super::grid::{Grid, LegendEntry};
use super::map::MapBuilder;
use super::node::Node;
use super::scene::Owner;
use super::tiles::Tile;
use crate::Code;

/// In the order of their numbers.
const OCCASIONS: [&str; 4] = ["arrival", "victory", "rest", "deed"];

const MAX_SLIDES: usize = 50;

impl MapBuilder<'_> {
    pub(super) fn triggers(&mut self, grid: &Grid) -> Vec<SideStep> {
        let mut triggers = Vec::new();
        let mut add = |kind: &str, numbers: &[u16], first| {
            triggers.push(SideStep(kind.into(), numbers.into(), first, Cue::END));
        };
        for special in grid.legend.iter().filter(|it| it.table.get("dead_end").flag()) {
            for cell in &special.cells {
                add("dead_end", &cell.map(u16::from), Cue::END);
            }
        }
        let [items, story] = self.context.shared;
        for (id, (_, table)) in
            (1..).zip(items.entries()).take(self.context.catalogue.items.all().len())
        {
            if let Some((kind, first)) = self.item_scene(table) {
                add(kind, &[id], first);
            }
        }
        for (n, (_, table)) in
            (1..).zip(story.entries()).take(self.context.catalogue.paragraphs.all().len())
        {
            if let Some(slides) = table.is_table().then(|| table.get("slides").given()).flatten() {
                add("ending", &[n], self.slides(slides, Cue::END));
            }
        }
        for (occasion, first) in (0..).zip(self.remarks()).filter(|(_, first)| !first.is_end()) {
            add("remark", &[occasion], first);
        }
        triggers
    }

    fn with_no_cell(&mut self, steps: Node, write: impl FnOnce(&mut Self, Owner) -> Cue) -> Cue {
        let special = LegendEntry {
            table: steps,
            tile: Tile::default(),
            name: String::new(),
            cells: Vec::new(),
        };
        write(self, Owner { is_shared: true, ..Owner::of(&special) })
    }

    fn item_scene(&mut self, item: Node) -> Option<(&'static str, Cue)> {
        let [steps, words] =
            ["use", "read"].map(|field| item.is_table().then(|| item.get(field).given())?);
        let source = steps.or(words)?;
        self.context.plot.allows_prose(source, "items that are used or read").then_some(())?;
        let first = self.with_no_cell(source, |builder, owner| {
            let first = steps.map_or(Cue::END, |steps| builder.steps(steps, Cue::END, owner));
            words.map_or(first, |words| builder.say(words, first, owner))
        });
        Some((if words.is_some() { "read" } else { "use" }, first))
    }

    /// Each is a paragraph's name, or a table of `show`, `if` and `else`.
    fn slides(&mut self, list: Node, next: Cue) -> Cue {
        let slides: Vec<_> = list.list_up_to(MAX_SLIDES, "slides of an ending").collect();
        slides.into_iter().rfold(next, |next, slide| {
            if !slide.is_table() {
                let paragraph = self.context.catalogue.paragraphs.id(slide);
                return self.side_step("slide", &[paragraph], [next, Cue::END], slide);
            }
            let slide = slide.fields(&["show", "if", "else"]);
            let ways = [slide.need("show"), slide.get("else")].map(|list| self.slides(list, next));
            if slide.get("if").given().is_some_and(|test| !is_certain(test)) {
                let advice = "make the roll in a scene, and set a flag there";
                slide.get("if").report(
                    Code::BadValue,
                    "a slide cannot be left to the dice",
                    advice,
                );
            }
            self.test(slide.need("if"), ways)
        })
    }

    /// For each occasion, a scene that plays the first remark that is due.
    fn remarks(&mut self) -> [Cue; OCCASIONS.len()] {
        let mut firsts = [Cue::END; OCCASIONS.len()];
        for (title, node) in self.context.talks.remarks().rev() {
            let maps = &self.context.grids.names;
            let places: Vec<_> = node.get("place").list().map(|map| maps.find(map)).collect();
            if !places.is_empty() && !places.contains(&Some(self.location.into())) {
                continue;
            }
            refuse_deeds(node.get("body"));
            let mut lines = self.with_no_cell(node, |builder, owner| {
                builder.steps(node.get("body"), Cue::END, owner)
            });
            let mark = (!node.get("repeats").flag()).then(|| self.context.plot.mark(title, node));
            if let Some(mark) = mark {
                lines = self.set_mark(mark, lines, node);
            }
            let index = self.context.talks.titles.all().iter().position(|own| own == title);
            if let Some(index) = index.filter(|&index| self.context.talks.is_watched[index]) {
                lines = self.set_mark(self.visit_mark(index, node), lines, node);
            }
            let named: Vec<_> =
                node.get("on").list().map(|on| on.choice("occasion", &OCCASIONS)).collect();
            for (occasion, first) in firsts.iter_mut().enumerate() {
                let is_usual = places.is_empty() || occasion == Occasion::Arrival as usize;
                if named.contains(&Some(occasion)) || named.is_empty() && is_usual {
                    *first = self.when_due(node, mark, [lines, *first]);
                }
            }
        }
        firsts
    }

    fn when_due(&mut self, remark: Node, mark: Option<u16>, [mut pass, fail]: [Cue; 2]) -> Cue {
        for test in remark.get("when").list() {
            pass = self.test(test, [pass, fail]);
        }
        for name in remark.get("companion").list() {
            let person = self.person(name).into();
            pass = self.side_step("person", &[person], [pass, fail], name);
        }
        mark.map_or(pass, |mark| self.unless_marked(mark, [pass, fail], remark))
    }
}

/// A remark can come after any key, so it must leave the story as it finds it.
fn refuse_deeds(steps: Node) {
    for step in steps.list() {
        if ["check", "once"].iter().any(|kind| step.get(kind).given().is_some()) {
            refuse_deeds(step.get("pass"));
            refuse_deeds(step.get("fail"));
        } else if step.get("line").given().is_none() {
            let advice = "put this in the conversation or the scene of a cell";
            step.report(Code::Conflict, "a remark has only lines, <<if>> and <<once>>", advice);
        }
    }
}
