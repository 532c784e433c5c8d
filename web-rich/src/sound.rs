//! What is heard, and when. `sound.js` plays it, and `dryfork-sound` makes it in a worker.

use crate::game_view::GameView;
use crate::host;
use crate::settings::{Setting, Settings};
use dryfork_core::tactics::{Deed, Who};
use dryfork_core::view::TILES;
use dryfork_core::{Event, Game, GroupId, Mode, Monster, Slot, World};
use dryfork_render::art_set::ArtSet;
use dryfork_render::icons::shape_word;
use dryfork_render::light::Daylight;

const MUSIC_FILE: &str = "MUSIC.JSON";

pub(crate) const PAPER: &str = "thing paper";

/// The words that ask for a monster's voice.
pub(crate) fn voice_of(monster: &Monster) -> String {
    let kinds = ["animal", "mutant", "humanoid", "cyborg", "robot"];
    let kind = kinds.get(usize::from(monster.kind).wrapping_sub(1)).unwrap_or(&kinds[0]);
    ["voice", &monster.look, &monster.name, kind].join(" ")
}

/// The words for an event's sound. `voices` has those of each group in the fight.
pub(crate) fn of_event(event: &Event, game: &Game, voices: &[String]) -> Option<String> {
    let voice = |group: GroupId| voices.get(group.index()).cloned();
    let weapon = |slot: Slot, is_shot: bool| {
        let held = game
            .party()
            .get(slot)?
            .wielded(game.world())
            .filter(|(item, _)| item.kind.is_gun() == is_shot);
        Some(
            [
                "weapon",
                held.map_or("", |(item, _)| shape_word(item)),
                if is_shot { "gun" } else { "fist" },
            ]
            .join(" "),
        )
    };
    let words = match *event {
        Event::Move { x, y, .. } => {
            match game.sight(x.into(), y.into()).likeness().map_or("", |index| TILES[index].1) {
                "plank floor" | "plank bridge" => "step wood",
                "concrete floor" | "stairs" | "ford stones" | "gravel bed" | "salt crust" => {
                    "step stone"
                }
                _ => {
                    return Some(
                        [
                            "step",
                            ArtSet::of(game.world())
                                .realm(&game.area().look)
                                .map_or("", |realm| &realm.name),
                            "sand",
                        ]
                        .join(" "),
                    );
                }
            }
        }
        Event::EncounterStart { .. } => return voices.first().cloned(),
        Event::Deed {
            deed: deed @ (Deed::Strike | Deed::Shot | Deed::Stray | Deed::Pin),
            by: Who::Member { member },
            ..
        } => {
            return weapon(member, deed != Deed::Strike);
        }
        Event::Deed {
            deed: Deed::Strike | Deed::Phase | Deed::Call,
            by: Who::Monster { group, .. },
            ..
        } => return voice(group),
        Event::Deed { deed, .. } => match deed {
            Deed::Shot | Deed::Stray => "weapon gun",
            Deed::Blast => "weapon blast",
            Deed::Swing | Deed::Fail | Deed::Smoke => "thing swing",
            Deed::Prick | Deed::Interrupt | Deed::Fall => "thing thud",
            Deed::Reload | Deed::Turn | Deed::Mark => "thing clack",
            Deed::Heal => PAPER,
            Deed::Taunt => "voice person",
            _ => "step sand",
        },
        Event::PartyAttack { member, ranged, hit, .. } if ranged || hit => {
            return weapon(member, ranged);
        }
        Event::MonsterAttack { ranged: true, group, .. } if voice(group)?.ends_with("robot") => {
            "weapon beam"
        }
        Event::MonsterAttack { ranged: true, .. } => "weapon gun",
        Event::MonsterAttack { hit: true, group, .. } => return voice(group),
        Event::PartyAttack { .. } | Event::MonsterAttack { .. } => "thing swing",
        Event::Bump { .. }
        | Event::MonsterDies { .. }
        | Event::Unconscious { .. }
        | Event::Death { .. } => "thing thud",
        Event::Click { .. } | Event::Jam { .. } | Event::Unjammed { .. } | Event::Reload { .. } => {
            "thing clack"
        }
        Event::Unlock { .. } | Event::Equip { .. } | Event::ItemGain { .. } => "thing clack",
        Event::Money { .. } => "thing coins",
        Event::CharOpen { .. } | Event::UseItem { .. } | Event::Save { .. } => PAPER,
        Event::Win { .. } if game.area().look.contains("spring") => "thing water",
        Event::Promote { .. }
        | Event::Recruit { .. }
        | Event::HealAll { .. }
        | Event::Perk { .. }
        | Event::Win { .. } => "thing chime",
        _ => return None,
    };
    Some(words.into())
}

#[derive(Default)]
pub(crate) struct Sound {
    is_muffled: bool,
    /// The location, whether it is night, and the occasion, as they were last told to the page.
    scene: Option<(Option<u8>, bool, Option<&'static str>)>,
}

impl Sound {
    pub(crate) fn obey(settings: &Settings) {
        host::set_volumes(settings.get(Setting::Volume), settings.get(Setting::Music));
    }

    /// Hands over a scenario's choice of music, and its recordings.
    pub(crate) fn use_score(&mut self, world: &World) {
        host::set_score(world.files().get(MUSIC_FILE).unwrap_or_default());
        for (name, bytes) in world.files().iter().filter(|(name, _)| name.starts_with("AUDIO")) {
            host::add_recording(name, bytes);
        }
        self.scene = None;
    }

    /// While muffled, effects are dropped. A skipped scene would otherwise sound all at once.
    pub(crate) fn set_muffled(&mut self, is_muffled: bool) {
        self.is_muffled = is_muffled;
    }

    pub(crate) fn play(&self, words: &str) {
        if !self.is_muffled {
            host::hear(words);
        }
    }

    /// Has the music and the air suit what is on screen. At the title there is no game.
    pub(crate) fn keep_time(&mut self, view: Option<&GameView>) {
        let game = view.map(GameView::game);
        let is_night =
            game.is_some_and(|game| Daylight::at(game.clock().minute_of_day().into()).night > 0.5);
        let occasion =
            view.map_or(Some("title"), |view| match (view.game().mode(), &view.playback) {
                (Mode::GameOver, _) if !view.is_scene_playing() => Some("none"),
                (_, Some(playback)) => Some(if playback.has_boss { "boss" } else { "fight" }),
                (Mode::Won, _) => Some("ending"),
                _ => None,
            });
        let scene = Some((game.map(|game| game.place().location), is_night, occasion));
        if std::mem::replace(&mut self.scene, scene) != scene {
            let (of_place, airs) =
                game.map_or(("title", "wind".into()), |game| surroundings(game, is_night));
            let location = game.map(|game| game.place().location).filter(|_| occasion.is_none());
            host::set_scene(occasion.unwrap_or(of_place), location, &airs);
        }
    }
}

/// The occasion that a place is, and the words of its air.
fn surroundings(game: &Game, is_night: bool) -> (&'static str, String) {
    let (area, art) = (game.area(), ArtSet::of(game.world()));
    let has = |words: &[&str]| {
        area.look
            .split([' ', ','])
            .any(|word| words.iter().any(|own| own.eq_ignore_ascii_case(word)))
    };
    let realm = art.realm(&area.look);
    let here = game.sight(game.place().x.into(), game.place().y.into());
    let is_bunker = realm.is_none()
        && (has(&["underground", "bunker"]) || here.tile_name() == Some("concrete floor"));
    let is_town = has(&["town", "trade", "salt", "adobe", "indoors"]);
    let own = art.airs.iter().find(|air| air.0 == area.location);
    let air = match realm {
        _ if let Some((_, own)) = own => own,
        Some(realm) => &realm.air[usize::from(is_night)],
        None if is_bunker => "drips hollow",
        None if is_night => "wind insects",
        None => "wind",
    };
    let airs = [
        air,
        if dryfork_render::is_raining(game) { "rain" } else { "" },
        if has(&["town", "trade"]) && !is_night { "murmur" } else { "" },
    ];
    let occasion = if is_town {
        "town"
    } else if is_bunker || has(&["cave"]) {
        "underground"
    } else {
        "wilds"
    };
    (occasion, airs.join(" "))
}
