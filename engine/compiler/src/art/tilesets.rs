//! The classic page's tiles: one set for the desert and one for each world, with the scenario's own
//! tiles and its pictured monsters after the standard ones.

use dryfork_core::tiles::{self, Tiles};
use dryfork_core::view::TILES;
use dryfork_formats::graphics::tileset::Tile;
use dryfork_formats::map::FIRST_TILE;
use dryfork_render::art_set::{ArtSet, Picture, Realm, Role};
use dryfork_render::canvas::Frame;
use dryfork_render::classic;
use dryfork_render::palette::{CLAY, Palette, ROCK, SAND, WATER};

use super::ega;
use super::gallery::world_in;
use crate::parsed::ParsedScenario;

/// The word of the prop that a standard tile is drawn with, where that is not its name.
const PROPS: [(&str, &str); 4] =
    [("dead tree", "snag"), ("scrub", "bush"), ("pump head", "pump"), ("console", "engine")];

/// Tells each map which set is its own. Gives what TILES.JSON is to say, and the monsters that have tiles.
pub(super) fn assign<'a>(
    parsed: &mut ParsedScenario,
    art: &'a ArtSet,
) -> (Tiles, Vec<&'a Picture>) {
    let (own, mut file) =
        (&parsed.gallery.tiles, Tiles { format: tiles::FORMAT, ..Tiles::default() });
    let image = |index: usize| u8::try_from(usize::from(FIRST_TILE) + index).ok();
    let mut monsters = Vec::new();
    for (location, map) in &mut parsed.maps {
        let look = parsed
            .notes
            .locations
            .iter()
            .find(|place| place.location == *location)
            .map_or("", |place| &place.look);
        if let Some(world) = world_in(look) {
            map.info.tileset = art
                .realms
                .iter()
                .position(|realm| realm.name == world.name())
                .map_or(0, |index| index as u8 + 1);
            for &(standard, name) in world.tile_names {
                let like = TILES.iter().position(|&(_, own)| own == standard).unwrap_or(0) as u8;
                file.tiles.push((name.into(), [*location, FIRST_TILE + like, like]));
            }
        }
        file.tiles.extend(
            (FIRST_TILE + TILES.len() as u8..)
                .zip(own)
                .map(|(image, (name, like))| (name.clone(), [*location, image, *like])),
        );
    }
    for name in &parsed.gallery.monsters {
        let look = super::gallery::look_of_monster(parsed, name);
        let found =
            art.get(Role::Figure, name, look).zip(image(TILES.len() + own.len() + monsters.len()));
        if let Some((picture, image)) = found {
            monsters.push(picture);
            file.monsters.push((name.clone(), image));
        }
    }
    (file, monsters)
}

pub(super) fn draw(art: &ArtSet, own: &[(String, u8)], monsters: &[&Picture]) -> Vec<Vec<Tile>> {
    let desert = Realm::default();
    let realms = [&desert].into_iter().chain(&art.realms);
    realms.map(|realm| Painter::new(art, realm).set(own, monsters)).collect()
}

struct Painter<'a> {
    art: &'a ArtSet,
    realm: &'a Realm,
    palette: Palette,
    standard: Vec<Tile>,
}

impl<'a> Painter<'a> {
    fn new(art: &'a ArtSet, realm: &'a Realm) -> Self {
        Self {
            art,
            realm,
            palette: Palette::default().with(&realm.palette).with(&art.palette),
            standard: classic::tiles(),
        }
    }

    fn set(&self, own: &[(String, u8)], monsters: &[&Picture]) -> Vec<Tile> {
        let like = |index: usize| {
            self.realm
                .likenesses
                .iter()
                .find(|it| usize::from(it.0) == index)
                .map_or(index, |it| it.1.into())
        };
        let sand = self.tile(like(0), &self.standard[0]);
        let mut tiles: Vec<_> =
            (0..TILES.len()).map(|index| self.tile(like(index), &sand)).collect();
        for (name, like) in own {
            tiles.push(
                self.pictured(name, &sand).unwrap_or_else(|| tiles[usize::from(*like)].clone()),
            );
        }
        tiles.extend(
            monsters
                .iter()
                .map(|picture| ega::standing(&picture.show(&self.palette, 0, 0.0), &sand)),
        );
        tiles
    }

    fn frame(&self, role: Role, name: &str, row: usize) -> Option<Frame> {
        let is_here =
            |picture: &&Picture| picture.realm.is_empty() || picture.realm == self.realm.name;
        let picture = self
            .art
            .pictures
            .iter()
            .filter(is_here)
            .find(|it| it.role == role && it.name.eq_ignore_ascii_case(name))?;
        Some(picture.show(&self.palette, row, 0.0))
    }

    fn pictured(&self, name: &str, sand: &Tile) -> Option<Tile> {
        const BETWEEN_TWO: usize = 2 + 8;
        let ground = self
            .frame(Role::Ground, name, 0)
            .map(|frame| ega::filling(&ega::cropped(&frame, [0; 2], [16; 2])));
        let word = PROPS.iter().find(|prop| prop.0 == name).map_or(name, |prop| prop.1);
        let wall = self
            .frame(Role::Wall, name, BETWEEN_TWO)
            .map(|frame| ega::cropped(&frame, [0, (frame.height() - 20).max(0)], [16; 2]));
        let upright = wall
            .or_else(|| self.frame(Role::Prop, name, 0))
            .or_else(|| self.frame(Role::Prop, word, 0));
        upright.map(|frame| ega::standing(&frame, ground.as_ref().unwrap_or(sand))).or(ground)
    }

    /// A standard tile. One with no picture takes the world's colours if it is a ground, and else stands on its sand.
    fn tile(&self, index: usize, sand: &Tile) -> Tile {
        let (name, standard) = (TILES[index].1, self.standard[index].pixels());
        let ramp = match name {
            "mesa rock" => Some((ROCK, 2)),
            "sand" => Some((SAND, 4)),
            "hardpan" | "road" | "street" | "gravel bed" => Some((CLAY, 2)),
            "deep water" => Some((WATER, 2)),
            _ => None,
        };
        let ramp = ramp.filter(|(ramp, _)| self.palette.rgb(ramp.at(3)) != ramp.at(3).rgb());
        let is_cliff = name == "mesa rock" && self.frame(Role::Wall, name, 0).is_none();
        if let Some(tile) = self.pictured(name, sand).filter(|_| !is_cliff || ramp.is_none()) {
            return tile;
        }
        let Some((ramp, shade)) = ramp else {
            let is_sand = |at: usize| {
                standard[at] == self.standard[0].pixels()[at]
                    && index < 27
                    && ![7, 8, 16, 17].contains(&index)
            };
            return Tile::from_fn(|x, y| {
                if is_sand(y * 16 + x) { sand.pixels()[y * 16 + x] } else { standard[y * 16 + x] }
            });
        };
        let commonest = (0..16)
            .max_by_key(|colour| standard.iter().filter(|own| *own == colour).count())
            .unwrap_or(0);
        let brightness = |colour: u8| {
            dryfork_formats::graphics::EGA[usize::from(colour)].map(i32::from).iter().sum::<i32>()
        };
        let mut frame = Frame::new(16, 16);
        for (at, &colour) in (0..).zip(standard) {
            frame.set(
                at % 16,
                at / 16,
                self.palette.rgb(
                    ramp.at(shade + 2 * (brightness(colour) - brightness(commonest)).signum()),
                ),
            );
        }
        ega::filling(&frame)
    }
}
