//! Carrying a game across an edit of its scenario, which a save is not allowed to cross.

use super::Session;
use crate::game::Play;
use crate::scene::ledger;
use crate::state::State;
use crate::{Area, Game, Held, ItemId, Member, Mode, Party, Place, SkillId, World};
use dryfork_formats::map::Cell;
use std::sync::Arc;

impl Session {
    /// This game in another version of its scenario, with the party where it stands now.
    ///
    /// If the same keys still lead here, they are played again, so all that happened on the way
    /// follows the edit. If not, the party is put down here, or on the nearest open cell, with
    /// whatever it has and has done that still exists.
    pub fn carried_to(&self, world: &Arc<World>) -> Self {
        let first = self.after(0);
        let mut replayed = if first.is_new_game() {
            Self::new(world.clone(), self.start)
        } else {
            first.put_down_in(world)
        };
        for &key in &self.keys {
            replayed.press(key);
        }
        let (was, is) = (&self.game, &replayed.game);
        // An author who has not moved yet wants to see the start that they have just edited.
        let is_here = self.keys.is_empty()
            || Move { from: was.world(), to: world }.place(was.place()) == Some(is.place())
                && (was.steps(), was.mode().name()) == (is.steps(), is.mode().name());
        if is_here { replayed } else { self.put_down_in(world) }
    }

    fn is_new_game(&self) -> bool {
        self.game == Game::new(self.game.world().clone(), self.start)
    }

    fn put_down_in(&self, world: &Arc<World>) -> Self {
        let calm = self.after(self.last_calm());
        let state = Move { from: self.game.world(), to: world }.state(&calm.game.play.state);
        let play = Play { state, mode: Mode::Map, saved: None };
        if play.check(world).is_err() {
            return Self::new(world.clone(), self.start);
        }
        let mut story = calm.story.tidied(world).without_history();
        story.look_around(play.state.place);
        let game = Game::resume(world.clone(), play);
        story.count_losses(&game);
        Self::beginning_at(game, story, self.start)
    }
}

/// An edit can renumber maps, items, skills and records, so each is found again by what it is.
struct Move<'a> {
    from: &'a World,
    to: &'a World,
}

impl Move<'_> {
    fn state(&self, old: &State) -> State {
        let members = old.party.members().iter().map(|member| self.member(member));
        let mut changes: Vec<_> = old.changes.iter().filter_map(|old| self.change(old)).collect();
        changes.sort_unstable();
        changes.dedup_by_key(|&mut (place, _)| place);
        let mut state = State {
            party: Party { members: members.collect() },
            previous: self.place(old.previous).unwrap_or(self.to.start.previous),
            changes,
            ..old.clone()
        };
        state.place = self.open_cell_near(old.place, &state).unwrap_or(self.to.start.place);
        state
    }

    /// The map of the same name, or else one that has been renamed.
    fn area(&self, location: u8) -> Option<&Area> {
        let name = &self.from.area(location)?.name;
        let same_number = self.to.area(location);
        let is_new_name = |area: &&Area| self.from.areas().all(|old| old.name != area.name);
        let mut areas = same_number.into_iter().chain(self.to.areas());
        areas.find(|area| area.name == *name).or(same_number.filter(is_new_name))
    }

    fn place(&self, old: Place) -> Option<Place> {
        let place = Place { location: self.area(old.location)?.location, ..old };
        self.to.has_cell(place).then_some(place)
    }

    fn open_cell_near(&self, old: Place, state: &State) -> Option<Place> {
        let area = self.area(old.location)?;
        let is_open = |&at: &Place| state.cell(self.to, at).is_some_and(|cell| !area.blocks(cell));
        let distance =
            |at: &Place| u16::from(at.x.abs_diff(old.x)) + u16::from(at.y.abs_diff(old.y));
        area.places().filter(is_open).min_by_key(distance)
    }

    /// A cell that was opened, emptied or cleared stays so, unless it is now another kind of thing.
    fn change(
        &self,
        &(old, [class, action, image]): &(Place, [u8; 3]),
    ) -> Option<(Place, [u8; 3])> {
        if ledger::holds(old) {
            return Some((Place::of_flag(self.flag(old.x)?), [class, action, image]));
        }
        let at = self.place(old)?;
        let (old_area, area) = (self.from.area_of(old), self.to.area_of(at));
        let (old_base, base) = (old_area.map.cell(old.x, old.y)?, area.map.cell(at.x, at.y)?);
        let kinds = |area: &Area, base: Cell| -> Vec<_> {
            let tails = area.chain(base).map(|record| (record.tail().class, record.tail().action));
            [(base.class, base.action)].into_iter().chain(tails).collect()
        };
        let (class, action) =
            match kinds(old_area, old_base).iter().position(|&kind| kind == (class, action)) {
                Some(stage) => *kinds(area, base).get(stage)?,
                None => (class, action),
            };
        let image = if image == old_base.image { base.image } else { image };
        let is_sound = self.to.check_cell(area, at, Cell { class, action, image }).is_ok();
        (base.class == old_base.class && is_sound).then_some((at, [class, action, image]))
    }

    fn member(&self, old: &Member) -> Member {
        let held = |held: Held| Some(Held { item: self.item(held.item)?, ..held });
        let skills = old.skills.iter().filter_map(|&(id, level)| Some((self.skill(id)?, level)));
        let pockets = old.pockets.map(|pocket| pocket.and_then(held));
        let mut member = Member { pockets, skills: skills.collect(), ..old.clone() };
        member.weapon = old.weapon.filter(|&pocket| member.held(pocket).is_some());
        member.armour = old.armour.filter(|&pocket| member.held(pocket).is_some());
        member
    }

    fn flag(&self, old: u8) -> Option<u8> {
        let name = self.from.flags().get(usize::from(old).checked_sub(1)?)?;
        (1..=u8::MAX).zip(self.to.flags()).find(|&(_, new)| new == name).map(|(flag, _)| flag)
    }

    fn item(&self, old: ItemId) -> Option<ItemId> {
        renumbered(
            old.0,
            |id| &self.from.item(ItemId(id)).name,
            |id| &self.to.item(ItemId(id)).name,
        )
        .map(ItemId)
    }

    fn skill(&self, old: SkillId) -> Option<SkillId> {
        renumbered(
            old.0,
            |id| &self.from.skill(SkillId(id)).name,
            |id| &self.to.skill(SkillId(id)).name,
        )
        .map(SkillId)
    }
}

/// The row of a table that has the name which row `id` had, or else the same row if it was only
/// renamed. A row that does not exist has no name.
fn renumbered<'a>(id: u8, old: impl Fn(u8) -> &'a str, new: impl Fn(u8) -> &'a str) -> Option<u8> {
    let ids = || [id].into_iter().chain(1..=u8::MAX);
    let is_renamed = ids().all(|other| old(other) != new(id));
    let found = ids().find(|&other| new(other) == old(id)).or(is_renamed.then_some(id));
    found.filter(|&id| !new(id).is_empty())
}
