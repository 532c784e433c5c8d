//! Counters, and items that are counted. The graph has only facts, so whatever moves a count the
//! right way is taken to bring the fact about. It may take several goes.

use super::Fact;
use super::builder::GraphBuilder;
use dryfork_core::plot::Trigger;
use dryfork_core::scene::Act;

impl GraphBuilder<'_> {
    pub(super) fn draw_counts(&mut self) {
        let mut more = Vec::new();
        for fact in &self.graph.facts {
            match *fact {
                Fact::Items(item, _, has) => {
                    let givers =
                        self.gains.iter().filter(|(_, gain)| *gain == Fact::Item(item, has));
                    more.extend(givers.map(|&(node, _)| (node, fact.clone())));
                }
                Fact::Counter(counter, bounds, is_within) => {
                    let givers = self
                        .counts
                        .iter()
                        .filter(|&&(_, act)| self.helps(act, counter, bounds, is_within));
                    more.extend(givers.map(|&(node, _)| (node, fact.clone())));
                }
                _ => {}
            }
        }
        self.gains.extend(more);
    }

    fn helps(&self, act: Act, counter: u16, [from, until]: [i16; 2], is_within: bool) -> bool {
        let plot = self.world.plot();
        let [least, most, _] = plot.counters[usize::from(counter) - 1].1;
        let lands = |value: i16| (from..=until).contains(&value.max(least).min(most)) == is_within;
        match act {
            Act::Assign(own, value) => own == counter && lands(value),
            Act::Quest(stage) => plot.stages[stage as usize - 1].0 == counter && lands(stage),
            Act::Add(own, amount) if (amount > 0) == is_within => own == counter && from > least,
            Act::Add(own, _) => own == counter && until < most,
            _ => false,
        }
    }

    /// An item can be used anywhere, so its scene has no site. It is kept, and the graph is partial.
    pub(super) fn note_usable_items(&mut self) {
        for area in self.world.areas() {
            for &(trigger, first) in area.triggers() {
                let (Trigger::Use(item) | Trigger::Read(item)) = trigger else { continue };
                let is_word =
                    |act| matches!(act, Act::Say | Act::Line(_) | Act::Test(_) | Act::Heal);
                if !area.steps_from(first).iter().all(|step| is_word(step.act)) {
                    self.fact(Fact::Item(item, true));
                    self.graph.is_partial = true;
                }
            }
        }
    }
}
