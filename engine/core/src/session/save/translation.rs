//! Turning a game's numbers into those of the scenario as it is now, by way of their names.

use super::names::{ANCHORS, Names};
use super::report::Report;
use crate::game::Play;
use crate::scene::{Cue, Stage, WaitingScene};
use crate::session::Stop;
use crate::session::story::Story;
use crate::state::State;
use crate::tactics::MAX_PERKS;
use crate::world::{Kind, Thing};
use crate::{Held, ItemId, Member, Mode, Place, Question, ShopStep, SkillId, World};
use dryfork_formats::map::{Cell, class};
use std::collections::BTreeMap;
use std::sync::Arc;

pub(in crate::session) struct Translation<'a> {
    names: &'a Names,
    world: &'a World,
    /// Whether the scenario plays as it did. Its cells and steps then have the same numbers.
    plays_alike: bool,
    /// Today's number of each thing that is still there.
    numbers: BTreeMap<Thing, u16>,
    /// By old location: where each unique landmark was, and where it is.
    anchors: Vec<Vec<(Place, Place)>>,
    pub(super) report: Report<'a>,
}

impl<'a> Translation<'a> {
    pub(in crate::session) fn new(names: &'a Names, play_checksum: u32, world: &'a World) -> Self {
        let mut translation = Self {
            names,
            world,
            plays_alike: play_checksum == world.play_checksum(),
            numbers: BTreeMap::new(),
            anchors: vec![Vec::new(); 256],
            report: Report::new(names),
        };
        // Look-alike items or skills can change places and leave play as it was. But if one of their
        // names is gone, the edit was to the names, and another of them may be on something else.
        let directory = world.directory();
        let reordered =
            [Kind::Item, Kind::Skill, Kind::Counter, Kind::Stage, Kind::Perk].map(|kind| {
                let mut saved = names.things.iter().filter(|(thing, _)| thing.0 == kind);
                saved.all(|(_, name)| directory.find(kind, name).is_some()).then_some(kind)
            });
        // Maps come first in this order, and monsters and people are looked for on theirs.
        for &thing @ Thing(kind, old) in names.things.keys() {
            let number = if translation.plays_alike && !reordered.contains(&Some(kind)) {
                directory.name(thing).map(|_| old)
            } else {
                translation.find_by_name(thing)
            };
            translation.numbers.extend(number.map(|number| (thing, number)));
        }
        if !translation.plays_alike {
            translation.find_anchors();
        }
        translation
    }

    fn find_by_name(&self, thing @ Thing(kind, _): Thing) -> Option<u16> {
        let kind = match kind {
            Kind::Monster(location) => Kind::Monster(self.location(location)?),
            Kind::Person(location) => Kind::Person(self.location(location)?),
            _ => kind,
        };
        self.world.directory().find(kind, &self.names.things[&thing])
    }

    fn find_anchors(&mut self) {
        for (&was, landmark) in &self.names.landmarks {
            let area = self.location(was.location).and_then(|location| self.world.area(location));
            let now = area.and_then(|area| self.world.cell_directory(area).find_only(landmark));
            let anchors = &mut self.anchors[usize::from(was.location)];
            anchors.extend(now.filter(|_| anchors.len() < 2 * ANCHORS).map(|now| (was, now)));
        }
    }

    /// Whether an item or a map has another number, so that the old proofs say nothing.
    pub(super) fn renumbers(&self) -> bool {
        let is_proved = |kind| matches!(kind, Kind::Item | Kind::Map);
        self.numbers.iter().any(|(&Thing(kind, old), &new)| is_proved(kind) && old != new)
            || self.anchors.iter().flatten().any(|&(was, _)| self.shifted(was) != Some(was))
    }

    fn location(&self, old: u8) -> Option<u8> {
        self.numbers.get(&Thing(Kind::Map, old.into())).map(|&location| location as u8)
    }

    /// Today's number of a thing. If it is gone, the report says so.
    fn number(&mut self, kind: Kind, old: impl Into<u16>) -> Option<u16> {
        let thing = Thing(kind, old.into());
        // A scenario may end on a paragraph that it does not have, so not every number has a name.
        let is_named = self.names.things.contains_key(&thing);
        let number = if is_named { self.numbers.get(&thing).copied() } else { Some(thing.1) };
        if number.is_none() {
            self.report.gone.insert(thing);
        }
        number
    }

    fn byte(&mut self, kind: Kind, old: u8) -> Option<u8> {
        self.number(kind, old)?.try_into().ok()
    }

    /// The game in today's numbers, without whatever is gone. It has not been checked.
    pub(in crate::session) fn stop(&mut self, Stop { play, story }: Stop) -> Stop {
        let saved = play.saved.and_then(|state| self.quick_save(&state));
        let mut state = self.state(&play.state);
        let mode = self.mode(&play.mode, &play.state, &mut state).unwrap_or_else(|| {
            self.report.has_closed_mode = true;
            // Stepping back lets the party walk into the fight or the scene again.
            let before = match &play.mode {
                Mode::Combat(fight) => self.standing_place(fight.came_from, &state),
                Mode::Ask(asking) => self.standing_place(asking.stage.from, &state),
                _ => None,
            };
            state.place = before.unwrap_or(state.place);
            Mode::Map
        });
        Stop { play: Play { state, mode, saved }, story: self.story(story) }
    }

    /// A quick save that needs something which is gone is let go, as the game can go on without.
    fn quick_save(&mut self, old: &State) -> Option<Arc<State>> {
        let state = self.state(old);
        self.report.has_lost_quick_save = !std::mem::take(&mut self.report.needed).is_empty();
        (!self.report.has_lost_quick_save).then(|| Arc::new(state))
    }

    fn state(&mut self, old: &State) -> State {
        let mut state = old.clone();
        for member in &mut state.party.members {
            self.member(member);
        }
        state.flags = old.flags.iter().filter_map(|flag| self.byte(Kind::Flag, flag)).collect();
        state.ending = old.ending.and_then(|paragraph| self.number(Kind::Paragraph, paragraph));
        state.counters = self.counters(&old.counters);
        let followed = self.number(Kind::Counter, old.followed);
        state.followed = followed.filter(|&quest| self.world.is_quest(quest)).unwrap_or(0);
        state.changes.clear();
        for (at, cell) in old.changes.iter().filter_map(|&old| self.change(old)) {
            state.set_cell(at, cell);
        }

        let start = &self.world.start;
        // Before the first exit, there is no place that it leads back to.
        if old.previous != Place::default() {
            state.previous = self.standing_place(old.previous, &state).unwrap_or(start.previous);
        }
        let place = self.standing_place(old.place, &state);
        if place.is_none() {
            self.report.needed.insert(Thing(Kind::Map, old.place.location.into()));
        }
        self.report.has_moved_party = place != self.shifted(old.place);
        state.place = place.unwrap_or(start.place);
        state
    }

    /// A counter that the save does not name was never changed, and begins as it does today.
    fn counters(&mut self, old: &[i16]) -> Vec<i16> {
        let (world, names) = (self.world, self.names);
        let mut values = world.start.counters.clone();
        let is_named = |&(old, _): &(u16, _)| names.things.contains_key(&Thing(Kind::Counter, old));
        for (old, &value) in (1..=u16::MAX).zip(old).filter(is_named) {
            let Some(counter) = self.number(Kind::Counter, old) else { continue };
            let ([least, most], kept) =
                (world.counter_range(counter), &mut values[usize::from(counter) - 1]);
            if !world.is_quest(counter) {
                *kept = value.max(least).min(most);
            } else if let Some(stage) = self.number(Kind::Stage, value.cast_unsigned())
                && world.stage(stage.cast_signed()).is_some_and(|stage| stage.0 == counter)
            {
                *kept = stage.cast_signed();
            }
        }
        values
    }

    fn member(&mut self, member: &mut Member) {
        for (pocket, held) in member.clone().items() {
            if let Some(id) = self.byte(Kind::Item, held.item.0) {
                member.put(pocket, Held { item: ItemId(id), ..held });
            } else {
                member.remove(pocket);
                self.report.needed.insert(Thing(Kind::Item, held.item.0.into()));
            }
        }
        let skills = member.skills.iter();
        member.skills = skills
            .filter_map(|&(id, level)| Some((SkillId(self.byte(Kind::Skill, id.0)?), level)))
            .collect();
        let perks = (0..MAX_PERKS as u8).filter(|&perk| member.has_perk(perk.into()));
        let perks =
            perks.filter_map(|perk| 1u64.checked_shl(self.number(Kind::Perk, perk)?.into()));
        member.perks = perks.fold(0, |all, perk| all | perk);
        if let Some(name) = self.new_name(member) {
            member.name = name;
        }
    }

    /// What a recruit is called now, if no map has anyone of their old name.
    fn new_name(&mut self, member: &Member) -> Option<Arc<str>> {
        let mut people = self.world.areas().flat_map(|area| &area.npcs);
        if !member.npc || people.any(|person| person.name == member.name) {
            return None;
        }
        let (location, npc) = self.names.things.iter().find_map(|(thing, name)| match *thing {
            Thing(Kind::Person(location), npc) if name.shown == *member.name => {
                Some((location, npc))
            }
            _ => None,
        })?;
        let npc = self.number(Kind::Person(location), npc)?;
        let area = self.world.area(self.location(location)?)?;
        Some(area.npcs.get(usize::from(npc))?.name.clone())
    }

    /// A place on today's map. It moves as far as two of its three nearest anchors have, so it
    /// follows a row or a column that was added.
    fn shifted(&self, old: Place) -> Option<Place> {
        let mut anchors = self.anchors[usize::from(old.location)].clone();
        let take_nearest = || {
            let nearest = (0..anchors.len()).min_by_key(|&at| distance(anchors[at].0, old))?;
            Some(anchors.remove(nearest))
        };
        let moves: Vec<_> = (std::iter::from_fn(take_nearest).take(3))
            .map(|(was, now)| [now.x.wrapping_sub(was.x), now.y.wrapping_sub(was.y)])
            .collect();
        let is_shared = |one: &&[u8; 2]| moves.iter().filter(|other| other == one).count() > 1;
        let [across, down] = moves.iter().find(is_shared).copied().unwrap_or_default();
        let along = |old: u8, by: u8| old.saturating_add_signed(by.cast_signed());
        let location = self.location(old.location)?;
        Some(Place { location, x: along(old.x, across), y: along(old.y, down) })
    }

    /// Where the party can stand that is nearest to where it did.
    fn standing_place(&mut self, old: Place, state: &State) -> Option<Place> {
        self.number(Kind::Map, old.location)?;
        let (world, at) = (self.world, self.shifted(old)?);
        let is_clear = !state.is_blocked(world, at) || self.names.climbed.contains(&old);
        if self.plays_alike || world.has_cell(at) && is_clear {
            return Some(at);
        }
        let is_floor =
            |&at: &Place| state.cell(world, at).is_some_and(|cell| cell.class == class::OPEN);
        world.area_of(at).places().filter(is_floor).min_by_key(|&floor| distance(floor, at))
    }

    /// Where the thing that was on a cell is now.
    fn cell(&mut self, old: Place) -> Option<Place> {
        self.number(Kind::Map, old.location)?;
        let expected = self.shifted(old)?;
        if self.plays_alike {
            return Some(expected);
        }
        let cells = self.world.cell_directory(self.world.area_of(expected));
        match self.names.landmarks.get(&old) {
            Some(landmark) => cells.find(landmark, expected),
            None if cells.landmarks.contains_key(&expected) => None,
            None => Some(expected).filter(|&at| self.world.has_cell(at)),
        }
    }

    fn change(&mut self, old: (Place, [u8; 3])) -> Option<(Place, Cell)> {
        let change = self.find_change(old);
        if change.is_none() && self.location(old.0.location).is_some() {
            self.report.lost_cells.insert(old.0);
        }
        change
    }

    fn find_change(&mut self, old: (Place, [u8; 3])) -> Option<(Place, Cell)> {
        let (at, [class, action, image]) = (self.cell(old.0)?, old.1);
        let (area, (outcome, keeps_image)) =
            (self.world.area_of(at), self.names.outcomes.get(&old)?);
        let mut cell = Cell { class, action, image };
        if !self.plays_alike {
            [cell.class, cell.action] =
                self.world.cell_directory(area).role(area, at, outcome, cell)?;
            self.world.check_cell(area, at, cell).ok()?;
        }
        if *keeps_image {
            cell.image = area.map.cell(at.x, at.y)?.image;
        }
        Some((at, cell))
    }

    /// The open menu, fight or scene, unless some of it is no longer there.
    fn mode(&mut self, mode: &Mode, old: &State, state: &mut State) -> Option<Mode> {
        let (mut mode, location) = (mode.clone(), old.place.location);
        match &mut mode {
            Mode::Create(draft) => self.member(&mut draft.member),
            Mode::Shop { list, step } => {
                *list = self.byte(Kind::Shop, *list)?;
                if let ShopStep::BuyFor(item) = step {
                    *item = ItemId(self.byte(Kind::Item, item.0)?);
                    let wares = self.world.shops().get(usize::from(*list))?;
                    if !self.plays_alike && !wares.contains(item) {
                        return None;
                    }
                }
            }
            Mode::Confirm(Question::Recruit { at, npc, .. }) => {
                (*at, *npc) = (self.cell(*at)?, self.byte(Kind::Person(location), *npc)?);
            }
            Mode::Confirm(Question::Transition { at }) => *at = self.cell(*at)?,
            // A round's orders and intents go by numbers that any edit may change.
            Mode::Combat(fight)
                if !self.plays_alike && (fight.standoff.is_some() || self.world.is_tactical()) =>
            {
                return None;
            }
            Mode::Perks(_) | Mode::Difficulty if !self.plays_alike => return None,
            Mode::Combat(fight) => {
                fight.came_from = self.standing_place(fight.came_from, state)?;
                for group in &mut fight.groups {
                    group.monster = self.byte(Kind::Monster(location), group.monster)?;
                }
                match &mut fight.waiting_scene {
                    Some(WaitingScene { next, at }) => {
                        (*next, *at) = (self.step(location, *next)?, self.cell(*at)?);
                    }
                    // Victory clears the cell that the party is on, so that must be the fight's.
                    None => state.place = self.cell(old.place)?,
                }
            }
            Mode::Ask(asking) => {
                let Stage { at, from } = asking.stage;
                asking.cue = self.step(location, asking.cue)?;
                asking.stage =
                    Stage { at: self.cell(at)?, from: self.standing_place(from, state)? };
            }
            Mode::Trainer { cue, .. } => *cue = self.step(location, *cue)?,
            _ => {}
        }
        Some(mode)
    }

    fn step(&self, location: u8, old: Cue) -> Option<Cue> {
        if self.plays_alike || old.is_end() {
            return Some(old);
        }
        let area = self.world.area(self.location(location)?)?;
        self.world.cell_directory(area).find_step(area, self.names.steps.get(&(location, old))?)
    }

    /// The explored cells of a map, a bit for each, moved as far as its first anchor has.
    fn shifted_rows(&self, location: u8, rows: Vec<u64>) -> Vec<u64> {
        let anchor = self.anchors[usize::from(location)].first();
        let Some((was, now)) = anchor.and_then(|&(was, _)| Some((was, self.shifted(was)?))) else {
            return rows;
        };
        let row_at = |y: usize| {
            let bits = *rows.get((y + usize::from(was.y)).checked_sub(now.y.into())?)?;
            let [left, right] = [was.x.saturating_sub(now.x), now.x.saturating_sub(was.x)];
            bits.checked_shr(left.into())?.checked_shl(right.into())
        };
        (0..rows.len()).map(|y| row_at(y).unwrap_or(0)).collect()
    }

    fn story(&mut self, mut story: Story) -> Story {
        let journal = story.journal.iter();
        story.journal = journal.filter_map(|&n| self.number(Kind::Paragraph, n)).collect();
        story.seen = (story.seen.into_iter())
            .filter_map(|(location, rows)| {
                Some((self.byte(Kind::Map, location)?, self.shifted_rows(location, rows)))
            })
            .collect();
        for mut loss in std::mem::take(&mut story.losses) {
            if let Some(id) = self.byte(Kind::Item, loss.item.0) {
                loss.item = ItemId(id);
                story.losses.push(loss);
            }
        }
        story
    }
}

fn distance(one: Place, other: Place) -> u16 {
    u16::from(one.x.abs_diff(other.x)) + u16::from(one.y.abs_diff(other.y))
}
