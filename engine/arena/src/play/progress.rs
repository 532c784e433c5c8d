//! How far an episode has come: milestones reached, and the walk toward the next.

use std::collections::VecDeque;

use dryfork_core::view::Feature;
use dryfork_core::{Event, Game, ItemId, Key, Mode, Place, Session};

use super::tally::Tally;
use super::task::{Milestone, Until};

/// Progress is counted in thousandths, so that it adds up exactly.
pub(crate) const WHOLE: u32 = 1000;

#[derive(Debug, Default)]
pub(crate) struct Progress {
    reached: usize,
    /// Toward the next milestone, once the party has been on its map.
    approach: Option<Approach>,
    /// It never falls, so walking to and fro earns nothing.
    pub(crate) best: u32,
}

impl Progress {
    pub(crate) fn follow(&mut self, milestones: &[Milestone], session: &Session, tally: &Tally) {
        let scene = Scene { session, tally, objectives_done: objectives_done(session) };
        while let Some(count) = scene.passed(&milestones[self.reached..]) {
            self.reached += count;
            self.approach = None;
        }
        let game = session.game();
        let goal = milestones.get(self.reached).and_then(|next| next.at).map(Place::from);
        let nearness = match goal.filter(|goal| goal.location == game.place().location) {
            Some(goal) => {
                self.approach.get_or_insert_with(|| Approach::to(goal, game)).nearness(game.place())
            }
            None => 0,
        };
        let now = (self.reached as u32 * WHOLE + nearness) / milestones.len() as u32;
        self.best = self.best.max(now);
    }
}

fn objectives_done(session: &Session) -> usize {
    let all = &session.game().world().notes().objectives;
    match session.objective() {
        Some(current) => all.iter().take_while(|each| !std::ptr::eq(*each, current)).count(),
        None if session.game().mode().is_over() => 0,
        None => all.len(),
    }
}

/// The game just after a key.
struct Scene<'a> {
    session: &'a Session,
    tally: &'a Tally,
    objectives_done: usize,
}

impl Scene<'_> {
    /// How many of the milestones `ahead` have just been left behind, if any.
    fn passed(&self, ahead: &[Milestone]) -> Option<usize> {
        let optional = ahead.iter().take_while(|milestone| milestone.optional).count();
        let within_reach = &ahead[..ahead.len().min(optional + 1)];
        within_reach.iter().rposition(|milestone| self.shows(&milestone.until)).map(|at| at + 1)
    }

    fn shows(&self, until: &Until) -> bool {
        let game = self.session.game();
        let is = |id: ItemId, name: &str| *game.world().item(id).name == *name;
        let saw = |wanted: &dyn Fn(&Event) -> bool| game.events().iter().any(wanted);
        let mut members = game.party().members().iter();
        match until {
            Until::Won => *game.mode() == Mode::Won,
            Until::ShopOpen => matches!(game.mode(), Mode::Shop { .. }),
            Until::Recruited => saw(&|event| matches!(event, Event::Recruit { .. })),
            Until::SkillTried => saw(&|event| matches!(event, Event::Check { .. })),
            Until::Mode(name) => game.mode().name() == name,
            &Until::Reached(place) => game.place() == place.into(),
            &Until::Changed(place) => game.has_changed(place.into()),
            Until::Paragraph(n) => self.session.journal().contains(n),
            Until::Carrying(item) => {
                members.any(|member| member.items().any(|(_, held)| is(held.item, item)))
            }
            Until::Bought(name) => {
                saw(&|event| matches!(*event, Event::Buy { item, .. } if is(item, name)))
            }
            Until::Equipped { who, item } => members.any(|member| {
                let mut worn = member.items().filter(|&(pocket, _)| member.has_equipped(pocket));
                *member.name == **who && worn.any(|(_, held)| is(held.item, item))
            }),
            &Until::Felled(count) => self.tally.felled >= count,
            &Until::FightsWon(count) => self.tally.fights_won >= count,
            &Until::Objective(number) => self.objectives_done >= number,
        }
    }
}

/// The steps from each cell of a map to a goal.
#[derive(Debug)]
struct Approach {
    size: usize,
    steps: Vec<Option<u32>>,
    /// From where the party first stood with a way there.
    at_first: Option<u32>,
}

impl Approach {
    fn to(goal: Place, game: &Game) -> Self {
        let size = usize::from(game.area().size());
        let mut steps = vec![None; size * size];
        let mut edge = VecDeque::from([(i16::from(goal.x), i16::from(goal.y), 0)]);
        while let Some((x, y, away)) = edge.pop_front() {
            let sight = game.sight(x, y);
            let is_open = match sight.feature {
                Some(Feature::Exit { .. }) => false,
                Some(Feature::Lock | Feature::Barrier) => true,
                _ => sight.passable,
            };
            if !sight.inside || (away > 0 && !is_open) {
                continue;
            }
            if let unknown @ None = &mut steps[y as usize * size + x as usize] {
                *unknown = Some(away);
                let directions = Key::ARROWS.into_iter().filter_map(Key::direction);
                edge.extend(directions.map(|[across, down]| (x + across, y + down, away + 1)));
            }
        }
        Self { size, steps, at_first: None }
    }

    /// The share of the way that has been walked. It stays short of whole, as arriving is not all.
    fn nearness(&mut self, Place { x, y, .. }: Place) -> u32 {
        let Some(left) = self.steps[usize::from(y) * self.size + usize::from(x)] else { return 0 };
        let at_first = *self.at_first.get_or_insert(left);
        at_first.saturating_sub(left) * WHOLE / (at_first + 1)
    }
}
