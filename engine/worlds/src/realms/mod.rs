//! Each world, put together from its colours, grounds, walls and props.

mod inside;
mod open_air;

use crate::props::prop_in;
use crate::title::{Dusk, Stage};
use dryfork_render::art_set::{Manner, Picture, Realm, Role};
use dryfork_render::canvas::{Frame, Sprite};
use dryfork_render::palette::{Palette, Ramp, rgb};

pub struct World {
    /// The words of a look that ask for it. The first is its name.
    pub words: &'static [&'static str],
    /// Standard tiles, and what they are called here.
    pub tile_names: &'static [(&'static str, &'static str)],
    /// Three that are at home here.
    pub creatures: [&'static str; 3],
    furnish: fn(&mut Kit),
    skyline: fn(i32) -> Vec<Sprite>,
    dusk: Dusk,
}

pub const WORLDS: [World; 7] = [
    open_air::SNOW_WORLD,
    open_air::FOREST,
    open_air::MARSH,
    open_air::COAST,
    open_air::CITY,
    inside::CAVE,
    inside::INDOORS,
];

/// The world that one word of a look asks for.
pub fn world_of(word: &str) -> Option<&'static World> {
    const ALL: &[World] = &WORLDS;
    ALL.iter().find(|world| world.words.iter().any(|own| own.eq_ignore_ascii_case(word)))
}

/// A world, as a pack carries it.
#[derive(Clone, Default)]
pub struct Kit {
    pub realm: Realm,
    pub pictures: Vec<Picture>,
}

impl World {
    pub fn name(&self) -> &'static str {
        self.words[0]
    }

    pub fn kit(&self) -> Kit {
        let mut kit = Kit {
            realm: Realm { name: self.name().into(), ..Realm::default() },
            pictures: Vec::new(),
        };
        (self.furnish)(&mut kit);
        kit.add(Role::Backdrop, "skyline", (self.skyline)(1));
        kit
    }

    /// One of the props, if it looks different here.
    pub fn prop(&self, word: &str) -> Option<Picture> {
        let own = prop_in(word, true).filter(|_| self.name() == "snow")?;
        Some(Picture { realm: self.name().into(), ..own })
    }

    pub fn title(&self, kit: &Kit) -> Frame {
        let named =
            |role, name: &str| kit.pictures.iter().find(|it| it.role == role && it.name == name);
        let drifts = crate::grounds::drifts();
        let ground = named(Role::Ground, "sand")
            .or(named(Role::Ground, "plank floor").filter(|_| kit.realm.shut_in.is_some()));
        let litter = ["grass", "bush", "boulder", "rubble"]
            .into_iter()
            .filter(|_| self.name() != "indoors")
            .filter_map(|name| named(Role::Prop, name))
            .flat_map(|it| &it.rows);
        self.dusk.paint(&Stage {
            palette: &Palette::default().with(&kit.realm.palette),
            skyline: &(self.skyline)(2),
            ground: ground.map_or(&drifts, |ground| ground.frame(0, 0)),
            litter: &litter.map(|row| row[0].clone()).collect::<Vec<_>>(),
            is_shut_in: kit.realm.shut_in.is_some(),
            is_snowy: self.name() == "snow",
        })
    }
}

impl Kit {
    fn recolour(&mut self, ramp: Ramp, shades: [u32; 6]) {
        self.realm
            .palette
            .extend((0..).zip(shades).map(|(shade, colour)| (ramp.at(shade), rgb(colour))));
    }

    fn add(&mut self, role: Role, name: &str, rows: Vec<Sprite>) {
        let (name, realm, rows) = (
            name.into(),
            self.realm.name.clone(),
            rows.into_iter().map(|sprite| vec![sprite]).collect(),
        );
        self.pictures.push(Picture { role, name, realm, rows, ..Picture::default() });
    }

    fn ground(&mut self, tile: &str, texture: Sprite) {
        self.add(Role::Ground, tile, vec![texture]);
    }

    fn wall(&mut self, tile: &str, pieces: Vec<Sprite>) {
        self.add(Role::Wall, tile, pieces);
        self.pictures.last_mut().into_iter().for_each(|wall| wall.manner = Manner::Hangs);
    }

    /// Has some of the props stand for a standard one, as its variants. The first gives the manner and the light.
    fn swap(&mut self, standard: &str, words: &[&str]) {
        let mut props = words.iter().filter_map(|word| prop_in(word, self.realm.name == "snow"));
        let Some(mut first) = props.next() else { return };
        first.rows.extend(props.flat_map(|prop| prop.rows));
        self.pictures.push(Picture {
            name: standard.into(),
            realm: self.realm.name.clone(),
            ..first
        });
    }

    fn air(&mut self, by_day: &str, by_night: &str) {
        self.realm.air = [by_day.into(), by_night.into()];
    }
}
