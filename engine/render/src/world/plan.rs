//! What the art needs to know of a place: its tiles, its style and its houses.

use super::enclosure::Enclosure;
use super::tile::{Role, Spot, Style, Tile};
use super::wardrobe::{Outfit, Wardrobe};
use crate::art_set::{Picture, Skin};
use crate::land::{Land, Trait};
use crate::noise::{pick, smooth};
use crate::people::look::words;
use dryfork_core::Game;

/// How many cells past the edge of the map are dressed.
pub(super) const MARGIN: i32 = 24;

/// A rectangle of wall round a plank floor, with its doors to the south. It gets a roof.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct House {
    pub(super) x: i32,
    pub(super) y: i32,
    pub(super) w: i32,
    pub(super) h: i32,
}

impl House {
    const MAX_SIDE: i32 = 20;

    pub(super) fn holds(&self, x: i32, y: i32) -> bool {
        (self.x..self.x + self.w).contains(&x) && (self.y..self.y + self.h).contains(&y)
    }

    pub(super) fn cells(self) -> impl Iterator<Item = (i32, i32)> {
        (0..self.w * self.h).map(move |i| (self.x + i % self.w, self.y + i / self.w))
    }

    /// The row of the front wall.
    pub(super) fn front(&self) -> i32 {
        self.y + self.h - 1
    }
}

pub(super) struct Plan {
    pub(super) width: i32,
    pub(super) height: i32,
    pub(super) style: Style,
    pub(super) land: Land,
    pub(super) skin: Skin,
    pub(super) wardrobe: Wardrobe,
    /// Water lies beyond a bunker's walls, rather than rock.
    pub(super) flooded: bool,
    pub(super) won: bool,
    pub(super) spots: Vec<Spot>,
    /// The tiles of the map and of the [`MARGIN`] round it.
    tiles: Vec<Tile>,
    /// Each cell that has scenery, with the words that ask for it.
    pub(super) scenery: Vec<([i32; 2], String)>,
    pub(super) houses: Vec<House>,
}

impl Plan {
    /// The place that the party is in, as it now is.
    pub(super) fn of(game: &Game) -> Plan {
        let area = game.area();
        let side = i32::from(area.size());
        let spots = (0..side * side).map(|i| Spot::seen(game, i % side, i / side)).collect();
        let skin = Skin::of(game);
        let wardrobe = Wardrobe::new(&skin, area.own_tiles());
        let mut plan = Plan::new(side, spots, &area.look, skin, wardrobe);
        (plan.won, plan.land) = (is_won(game), Land::here(game));
        for mark in &area.scenery {
            plan.scenery.push(([mark.0.into(), mark.1.into()], mark.2.to_string()));
        }
        plan
    }

    /// Whether the cells from `first` to `last` are still as they were when this was made.
    pub(super) fn is_current(&self, game: &Game, first: [i32; 2], last: [i32; 2]) -> bool {
        let row = |y| {
            (first[0].max(0)..self.width.min(last[0] + 1))
                .all(|x| self.spot(x, y) == Some(&Spot::seen(game, x, y)))
        };
        (self.won, self.land) == (is_won(game), Land::here(game))
            && (first[1].max(0)..self.height.min(last[1] + 1)).all(row)
    }

    /// `spots` go row by row, and `look` holds the place's hint words.
    pub(super) fn new(
        width: i32,
        spots: Vec<Spot>,
        look: &str,
        skin: Skin,
        wardrobe: Wardrobe,
    ) -> Plan {
        let style = if skin.is_desert() { Style::named(look) } else { Some(Style::Desert) };
        let mut plan = Plan {
            width,
            height: spots.len() as i32 / width.max(1),
            style: style.unwrap_or_else(|| Style::guessed(&spots)),
            land: Land::of(look),
            skin,
            wardrobe,
            flooded: words(look).any(|word| word.eq_ignore_ascii_case("flooded")),
            won: false,
            spots,
            tiles: Vec::new(),
            scenery: Vec::new(),
            houses: Vec::new(),
        };
        let wide = width + 2 * MARGIN;
        // Underground, there is wall on every side already.
        let enclosure =
            if plan.is_shut_in() { None } else { Enclosure::of(&plan.spots, width, plan.height) };
        for i in 0..wide * (plan.height + 2 * MARGIN) {
            let (x, y) = (i % wide - MARGIN, i / wide - MARGIN);
            let spot = plan.spot(x, y).copied();
            let tile = match &enclosure {
                Some(enclosure) => enclosure.tile(x, y, spot),
                None => spot.map(|spot| spot.tile),
            };
            plan.tiles.push(tile.map_or_else(|| plan.beyond(x, y), |tile| plan.drawn_as(tile)));
        }
        if plan.skin.realm.shut_in.is_some() {
            return plan;
        }
        // An enclosure's wall may be just off the map.
        for i in 0..(width + 1) * (plan.height + 1) {
            plan.houses.extend(plan.house_from(i % (width + 1) - 1, i / (width + 1) - 1));
        }
        plan
    }

    /// The cells, on the map or round it, that have another tile in a plan of the same size.
    pub(super) fn cells_unlike(&self, other: &Plan) -> impl Iterator<Item = [i32; 2]> {
        let wide = self.width + 2 * MARGIN;
        let pairs = (0..).zip(self.tiles.iter().zip(&other.tiles));
        let unlike = pairs.filter(|(_, (own, other))| own != other);
        unlike.map(move |(i, _)| [i % wide - MARGIN, i / wide - MARGIN])
    }

    pub(super) fn is_shut_in(&self) -> bool {
        self.style == Style::Bunker || self.skin.realm.shut_in.is_some()
    }

    /// Whether the game has been won at a place whose look asks for water.
    pub(super) fn is_flowing(&self) -> bool {
        self.won && self.land.has(Trait::Spring)
    }

    pub(super) fn drawn_as(&self, tile: Tile) -> Tile {
        let likeness = self.skin.realm.likenesses.iter().find(|likeness| likeness.0 == tile as u8);
        likeness.map_or(tile, |likeness| Tile::ALL[usize::from(likeness.1) % Tile::ALL.len()])
    }

    pub(super) fn picture(&self, index: u16) -> &Picture {
        &self.skin.art.pictures[usize::from(index)]
    }

    /// The pictures of a cell whose tile is one of the scenario's own.
    pub(super) fn own_outfit(&self, x: i32, y: i32) -> Option<Outfit> {
        self.wardrobe.own(self.spot(x, y)?.image)
    }

    pub(super) fn outfit(&self, x: i32, y: i32) -> Outfit {
        self.own_outfit(x, y).unwrap_or_else(|| self.wardrobe.standard(self.tile(x, y)))
    }

    /// Whether a world's trees stand on a cell where it may have some.
    pub(super) fn has_tree(&self, x: i32, y: i32) -> bool {
        let density =
            smooth(x as f32 / 4.0, y as f32 / 4.0, 73) * 2.0 * f32::from(self.skin.realm.thicket);
        (pick(x, y, 74, 100) as f32) < density
    }

    pub(super) fn contains(&self, x: i32, y: i32) -> bool {
        (0..self.width).contains(&x) && (0..self.height).contains(&y)
    }

    pub(super) fn spot(&self, x: i32, y: i32) -> Option<&Spot> {
        self.contains(x, y).then(|| &self.spots[(y * self.width + x) as usize])
    }

    pub(super) fn role(&self, x: i32, y: i32) -> Role {
        self.spot(x, y).map_or(Role::Plain, |spot| spot.role)
    }

    /// The tile of any cell, on the map or off it.
    pub(super) fn tile(&self, x: i32, y: i32) -> Tile {
        let (across, down) = (x + MARGIN, y + MARGIN);
        let wide = self.width + 2 * MARGIN;
        let kept = ((0..wide).contains(&across) && down >= 0)
            .then(|| self.tiles.get((down * wide + across) as usize));
        kept.flatten().copied().unwrap_or_else(|| self.beyond(x, y))
    }

    /// Invents the country past the edge: cliffs, rivers and roads carry on, and the rest is desert.
    fn beyond(&self, x: i32, y: i32) -> Tile {
        if let Some((tile, _)) = self.skin.realm.shut_in {
            return Tile::ALL[usize::from(tile) % Tile::ALL.len()];
        }
        let (edge_x, edge_y) = (x.min(self.width - 1).max(0), y.min(self.height - 1).max(0));
        let away = (x - edge_x).abs().max((y - edge_y).abs());
        // Land is decided for blocks of cells, so that no mesa is too small to have a top and a face.
        let (column, row) = (x.div_euclid(5), (y + (x.div_euclid(3) & 1)).div_euclid(4));
        let land = smooth(column as f32 / 1.2, row as f32 / 1.1, 71);
        let clear =
            column < -1 || row < -1 || column * 5 > self.width + 2 || row * 4 > self.height + 3;
        match self.spot(edge_x, edge_y).map(|spot| spot.tile) {
            _ if self.style == Style::Bunker => Tile::Bulkhead,
            Some(Tile::Mesa) if away < 4 || land > 0.42 => Tile::Mesa,
            Some(tile @ (Tile::Street | Tile::Road | Tile::Water | Tile::Gravel)) => tile,
            _ if clear && land > 0.66 => Tile::Mesa,
            _ if away > 1 && self.has_tree(x, y) => Tile::Cactus,
            _ => match pick(x, y, 72, 100) {
                0..2 if away > 1 => Tile::Cactus,
                2..4 if away > 1 => Tile::Boulder,
                4 if away > 1 => Tile::DeadTree,
                5..13 => Tile::Scrub,
                _ if land < 0.2 => Tile::Hardpan,
                _ => Tile::Sand,
            },
        }
    }

    pub(super) fn house_at(&self, x: i32, y: i32) -> Option<usize> {
        self.houses.iter().position(|house| house.holds(x, y))
    }

    pub(super) fn house_has(&self, house: House, role: Role) -> bool {
        house.cells().any(|(x, y)| self.role(x, y) == role)
    }

    /// The house whose north-west corner is this cell.
    fn house_from(&self, x: i32, y: i32) -> Option<House> {
        let wall = |x, y| self.tile(x, y).is_wall();
        if !wall(x, y) || wall(x + 1, y + 1) || self.house_at(x, y).is_some() {
            return None;
        }
        let w = (2..House::MAX_SIDE).find(|w| wall(x + w, y + 1))? + 1;
        let h = (2..House::MAX_SIDE).find(|h| wall(x + 1, y + h))? + 1;
        let house = House { x, y, w, h };
        let sound = house.cells().all(|(cx, cy)| {
            let side = cx == x || cx == x + w - 1 || cy == y;
            if side {
                self.tile(cx, cy) == Tile::Adobe && self.own_outfit(cx, cy).is_none()
            } else {
                wall(cx, cy) == (cy == house.front())
            }
        });
        (sound && house.cells().any(|(x, y)| self.tile(x, y) == Tile::Planks)).then_some(house)
    }
}

pub(super) fn is_won(game: &Game) -> bool {
    matches!(game.mode(), dryfork_core::Mode::Won)
}
