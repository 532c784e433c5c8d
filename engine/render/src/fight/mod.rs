//! A fight seen from the side, played from the engine's events in the order they fired.
//!
//! The game is already at the end of the round while the scene is still showing its first shot, so
//! each event comes with how things stood after it.

mod actors;
pub(crate) mod backdrop;
mod effects;
mod layout;
mod script;
mod signs;

use crate::art_set::{ArtSet, Role, Skin};
use crate::canvas::Frame;
use crate::monsters::Breed;
use crate::people::{Look, Pose};
use actors::SpriteCache;
use backdrop::{Backdrop, Locale};
use dryfork_core::{Event, Game, Mode, Party, Slot};
use layout::Layout;
use script::Act;
use signs::Sign;

/// What changes from one frame of a fight to the next.
#[derive(Debug, Clone, Copy, Default)]
pub struct FightShot {
    /// In seconds, from any start.
    pub time: f32,
    /// From 0 to 1 through the event last begun. At 1, everyone is at rest.
    pub progress: f32,
    /// Whose order is wanted.
    pub asking: Option<Slot>,
    /// The group to pick out, numbered from 1 as in events.
    pub target: Option<u8>,
    /// Leaves out jolts, flashes and idle movement.
    pub still: bool,
    /// How many rows at the bottom of the frame are hidden. Changing it repaints the backdrop.
    pub floor: u32,
}

pub struct FightScene {
    party: Vec<(Look, Fighter)>,
    groups: Vec<Crowd>,
    /// In a fight that has ranks, whether each member is in the front one.
    ranks: Option<[bool; Party::MAX]>,
    signs: Vec<Sign>,
    fled: bool,
    act: Option<Act>,
    locale: Locale,
    skin: Skin,
    backdrop: Option<Backdrop>,
    sprites: SpriteCache,
}

#[derive(Clone, Copy)]
struct Fighter {
    hp: u32,
    full_hp: u32,
    /// The band at which a monster fell, where it stays. For a member, any band will do.
    fell_at: Option<u8>,
    dead: bool,
    /// It has left the field.
    gone: bool,
    /// The scenario's own picture of it, by its place in the set.
    picture: Option<usize>,
    /// How it stands until the round is over.
    pose: Pose,
}

/// A group of monsters.
struct Crowd {
    breed: Breed,
    band: u8,
    fighters: Vec<Fighter>,
}

/// Someone on the field. All three numbers count from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Who {
    Member(usize),
    Monster(usize, usize),
}

impl FightScene {
    /// The scene of a game that is in a fight.
    pub fn new(game: &Game) -> Option<FightScene> {
        let Mode::Combat(fight) = game.mode() else { return None };
        let mut scene = FightScene::with_party(game);
        for group in &fight.groups {
            scene.add_group(game, group.monster, group.band, &group.hp, &group.full_hp)?;
        }
        // The game does not tell those who fell from those who left.
        for fighter in scene.groups.iter_mut().flat_map(|group| &mut group.fighters) {
            fighter.gone = fighter.dead && scene.ranks.is_some();
        }
        scene.foresee(&game.combat()?);
        Some(scene)
    }

    /// The scene as a fight opens, from the game before the key and that key's
    /// [`Event::EncounterStart`].
    pub fn opening(before: &Game, start: &Event) -> Option<FightScene> {
        let Event::EncounterStart { groups } = start else { return None };
        let mut scene = FightScene::with_party(before);
        for group in groups {
            scene.add_group(before, group.kind, group.band, &group.hp, &group.hp)?;
        }
        Some(scene)
    }

    fn with_party(game: &Game) -> FightScene {
        let art = ArtSet::of(game.world());
        let party = game.party().members().iter().map(|member| {
            let fighter = Fighter {
                hp: member.hp.into(),
                full_hp: member.max_hp.into(),
                fell_at: (!member.is_conscious()).then_some(1),
                dead: member.is_dead(),
                picture: art.find(Role::Fighter, &member.name, game.world().look_of(member)),
                gone: false,
                pose: Pose::Ready,
            };
            (Look::of_member(game.world(), member), fighter)
        });
        FightScene {
            party: party.collect(),
            groups: Vec::new(),
            ranks: game.standing().ranks,
            signs: Vec::new(),
            fled: false,
            act: None,
            locale: Locale::of(game),
            skin: Skin::of(game),
            backdrop: None,
            sprites: SpriteCache::default(),
        }
    }

    fn add_group(
        &mut self,
        game: &Game,
        monster: u8,
        band: u8,
        hp: &[u32],
        full_hp: &[u32],
    ) -> Option<()> {
        let monster = game.area().monsters.get(usize::from(monster))?;
        let (breed, picture) = (
            Breed::of_monster(monster),
            self.skin.art.find(Role::Fighter, &monster.name, &monster.look),
        );
        let fighter = |(&hp, &full_hp)| Fighter {
            hp,
            full_hp,
            fell_at: (hp == 0).then_some(band),
            dead: hp == 0,
            picture,
            gone: false,
            pose: Pose::Ready,
        };
        self.groups.push(Crowd {
            breed,
            band,
            fighters: hp.iter().zip(full_hp).map(fighter).collect(),
        });
        Some(())
    }

    /// Fills the frame, whatever its size.
    pub fn draw(&mut self, frame: &mut Frame, shot: &FightShot) {
        let layout = Layout::new([frame.width(), frame.height()], shot.floor);
        let kept = self.backdrop.take().filter(|backdrop| backdrop.layout == layout);
        let backdrop = kept.unwrap_or_else(|| Backdrop::new(self.locale, &self.skin, layout));
        let act = self.act.filter(|_| shot.progress < 1.0);
        let actors = self.actors(layout, act, shot);
        backdrop.show(frame, &self.skin, shot);
        effects::rings(frame, &actors, shot);
        self.draw_threats(frame, &actors, shot);
        self.draw_actors(frame, &actors, &backdrop);
        self.draw_signs(frame, &actors);
        self.show_marks(frame, &actors, act, shot);
        if let Some(act) = act {
            effects::play(frame, &actors, act, shot);
        }
        self.backdrop = Some(backdrop);
    }

    /// The standing monster that is nearest a pixel, if any is near it: its group and its place in
    /// that, both from 1.
    pub fn monster_at(
        &self,
        frame_size: [i32; 2],
        floor: u32,
        [x, y]: [i32; 2],
    ) -> Option<[u8; 2]> {
        const REACH: u32 = 36;
        let actors = self.actors(Layout::new(frame_size, floor), None, &FightShot::default());
        let near = actors.iter().filter_map(|actor| {
            let Who::Monster(group, index) = actor.who else { return None };
            let [chest_x, chest_y] = actor.chest();
            let distance = x.abs_diff(chest_x).max(y.abs_diff(chest_y));
            (actor.fighter.fell_at.is_none() && distance < REACH)
                .then_some((distance, [group as u8 + 1, index as u8 + 1]))
        });
        near.min().map(|(_, monster)| monster)
    }

    fn fighter(&mut self, who: Who) -> Option<&mut Fighter> {
        match who {
            Who::Member(index) => Some(&mut self.party.get_mut(index)?.1),
            Who::Monster(group, index) => self.groups.get_mut(group)?.fighters.get_mut(index),
        }
    }
}

#[cfg(test)]
mod tests;
