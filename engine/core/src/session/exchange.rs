//! The published engine's save: the savegame block of GAME1, and LABSTATE.BIN beside it.
//! `spec/saves.md` has the layout.

use super::Session;
use super::memory_cells::{self, Memory};
use crate::dice::Dice;
use crate::game::Play;
use crate::state::State;
use crate::{Clock, DataError, Game, Member, Mode, Place, Start, World};
use dryfork_formats::block::Disk;
use dryfork_formats::character::{Character, SLOTS};
use dryfork_formats::lab_state::{self, LabState};
use dryfork_formats::map::Cell;
use dryfork_formats::savegame::{Group, Position, Savegame};
use dryfork_formats::tables::{self, Tables};
use dryfork_formats::{FileSet, seal};
use std::sync::Arc;

const GAME_FILE: &str = "GAME1";

impl Session {
    /// The scenario's files with this game saved in them, as it last stood on the map.
    pub fn export(&self) -> Result<FileSet, DataError> {
        let calm = self.after(self.last_calm()).game;
        if *calm.mode() != Mode::Map {
            return Err(unfit(GAME_FILE, "it holds only a party that has stood on the map"));
        }
        let (world, state) = (calm.world(), &calm.play.state);
        if world.is_tactical() {
            return Err(unfit(lab_state::FILE, "it has no room for perks and the difficulty"));
        }
        if state.counters != world.start.counters {
            return Err(unfit(lab_state::FILE, "it has no room for counters and quests"));
        }
        let tables = Tables::read(world.files().reader(tables::FILE)?)?;
        let mut savegame = tables.read_savegame(world.files(), Disk::One)?;
        record_state(&mut savegame, state, world);
        let block = savegame.write(Disk::One).map_err(|why| unfit(GAME_FILE, why))?;
        let mut game_file = world.files().reader(GAME_FILE)?.rest().to_vec();
        game_file[tables.savegame_offsets[0] as usize..][..block.len()].copy_from_slice(&block);

        let mut files = without(world.files(), &[lab_state::FILE]);
        files.insert(GAME_FILE, game_file);
        if files.get(seal::FILE).is_some() {
            seal::seal(&mut files);
        }
        let rest = lab_state_of(state).and_then(|rest| rest.write());
        let too_many =
            || unfit(lab_state::FILE, "it holds no more than 65,535 days or changed cells");
        files.insert(lab_state::FILE, rest.ok_or_else(too_many)?);
        Ok(files)
    }

    /// The game that is saved in a compiled set. It has no history, and its journal starts afresh.
    pub fn import(files: &FileSet) -> Result<Self, DataError> {
        // Saving changes GAME1, so only the blocks' own checksums can vouch for that file.
        seal::verify_except(files, GAME_FILE)?;
        let world = World::load(without(files, &[seal::FILE, lab_state::FILE]))?;
        let savegame =
            Tables::read(files.reader(tables::FILE)?)?.read_savegame(files, Disk::One)?;
        if savegame.hour > 23 || savegame.minute > 59 {
            return Err(unfit(GAME_FILE, "the savegame's time is no time of day"));
        }
        // The world took the saved party for the one that starts.
        let state = State { serial: savegame.serial, ..world.start.clone() };
        let state = completed(state, LabState::read(files.reader(lab_state::FILE)?)?);
        let saved = (state.serial > 0).then(|| Arc::new(state.clone()));
        let play = Play { state, mode: Mode::Map, saved };
        play.check(&world).map_err(|why| unfit(lab_state::FILE, why))?;

        let start = Start { seed: play.state.dice.state, create: false };
        let mut story = Self::new(world.clone(), start).story;
        story.log.clear();
        // The party must have been where it changed something.
        for place in play.state.changes.iter().map(|&(place, _)| place).chain([play.state.place]) {
            story.look_around(place);
        }
        let game = Game::resume(world, play);
        story.count_losses(&game);
        Ok(Self::beginning_at(game, story, start))
    }
}

fn unfit(file: &'static str, problem: impl ToString) -> DataError {
    DataError::Content { file, problem: problem.to_string() }
}

fn without(files: &FileSet, names: &[&str]) -> FileSet {
    let mut rest = FileSet::default();
    for (name, bytes) in files.iter().filter(|(name, _)| !names.contains(name)) {
        rest.insert(name, bytes.to_vec());
    }
    rest
}

/// Leaves alone only the bytes whose meaning is unknown.
fn record_state(savegame: &mut Savegame, state: &State, world: &World) {
    let members = state.party.members();
    let count = members.len() as u8;
    let party = Group {
        order: [1, 2, 3, 4, 5, 6, 7].map(|slot| if slot <= count { slot } else { 0 }),
        position: position(state.place),
        previous: position(state.previous),
        ..Group::default()
    };
    *savegame = Savegame {
        groups: [party, Group::default(), Group::default(), Group::default()],
        viewport: [state.place.x, state.place.y],
        current_members: count,
        total_members: count,
        location: state.place.location,
        minute: state.clock.minute(),
        hour: state.clock.hour(),
        serial: state.serial,
        characters: std::array::from_fn(|index| {
            members.get(index).map(|member| record_of(member, world)).unwrap_or_default()
        }),
        unknown: savegame.unknown.clone(),
        ..Savegame::default()
    };
}

fn record_of(member: &Member, world: &World) -> Character {
    // A name that a record cannot spell goes back to its stand-in.
    let stored = |text: &str| {
        let pair = world.notes().texts.iter().find(|(_, real)| real == text);
        pair.map_or(text, |(stand_in, _)| stand_in).to_owned()
    };
    let mut skills = [[0; 2]; SLOTS];
    for (slot, &(id, level)) in skills.iter_mut().zip(&member.skills) {
        *slot = [id.0, level];
    }
    Character {
        name: stored(&member.name),
        attributes: member.attributes,
        money: member.money,
        gender: member.gender,
        nationality: member.nationality,
        armour_class: member.armour_class(world).try_into().unwrap_or(u8::MAX),
        max_constitution: member.max_hp,
        constitution: member.hp,
        weapon_slot: member.weapon.map_or(0, |pocket| pocket.0),
        skill_points: member.skill_points,
        experience: member.xp,
        level: member.level,
        armour_slot: member.armour.map_or(0, |pocket| pocket.0),
        last_constitution: member.last_hp,
        afflictions: member.condition as u8,
        npc: member.npc.into(),
        rank: stored(&member.rank(world)),
        skills,
        items: member.pockets.map(|held| held.map_or([0; 2], |held| [held.item.0, held.status])),
        ..Character::default()
    }
}

fn lab_state_of(state: &State) -> Option<LabState> {
    let changes = memory_cells::with_flags(state)
        .map(|(at, [class, action, image])| (position(at), Cell { class, action, image }));
    Some(LabState {
        steps: state.steps,
        day: state.clock.day().try_into().ok()?,
        second: state.clock.second(),
        dice: state.dice.state,
        changes: changes.collect(),
    })
}

/// A state that was read from a savegame block, with all that the block has no room for.
fn completed(state: State, LabState { steps, day, second, dice, changes }: LabState) -> State {
    let changes = changes.into_iter().map(|(Position { x, y, location }, cell)| {
        (Place { location, x, y }, [cell.class, cell.action, cell.image])
    });
    let mut changes: Vec<_> = changes.collect();
    changes.sort_unstable();
    let Memory { flags, .. } = Memory::take_from(&mut changes);
    let clock = Clock::on_day(day, state.clock.minute_of_day(), second);
    State { steps, dice: Dice { state: dice }, clock, changes, flags, ..state }
}

fn position(Place { location, x, y }: Place) -> Position {
    Position { x, y, location }
}
