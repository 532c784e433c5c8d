//! Dresses a place: decides what stands on each cell, what casts shadows, and where lamps burn.
//!
//! Whatever is added unasked to an open cell is no higher than an ankle, so it still looks open.

use super::art::house::{self, Design};
use super::art::{Badge, Behaviour, Kind, town_variant};
use super::camera::{CELL, middle};
use super::ground::MAINS;
use super::lighting::Pool;
use super::plan::{MARGIN, Plan};
use super::tile::{Role, Style, Tile};
use crate::art_set::Manner;
use crate::land::Trait;
use crate::noise::{pick, smooth};
use dryfork_core::Game;

/// North, east, south and west.
const SIDES: [(i32, i32); 4] = [(0, -1), (1, 0), (0, 1), (-1, 0)];

#[derive(Clone, Copy)]
pub(super) struct Prop {
    pub(super) kind: Kind,
    pub(super) variant: i32,
    pub(super) foot: [i32; 2],
    /// How high a badge floats. It is sorted by its `foot` all the same.
    pub(super) lift: i32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Glow {
    /// Lit after dark.
    Flame,
    /// Lit after dark, at half strength.
    Faint,
    Screen,
    /// Seen while the roof of this house is off.
    Hearth(usize),
}

pub(super) struct Lamp {
    pub(super) at: [i32; 2],
    pub(super) radius: i32,
    pub(super) glow: Glow,
    /// Worked out when it is first seen.
    pub(super) pool: Option<Pool>,
}

#[derive(Default)]
pub(super) struct Dressing {
    pub(super) props: Vec<Prop>,
    pub(super) lamps: Vec<Lamp>,
    /// The rectangle and height of each wall, house and cliff, for its shadow.
    pub(super) blocks: Vec<([i32; 4], i32)>,
}

impl Dressing {
    pub(super) fn of(plan: &Plan, game: Option<&Game>) -> Dressing {
        let mut dressing = Dressing::default();
        let outskirts = plan.skin.find(crate::art_set::Role::Prop, "outskirts");
        for y in -MARGIN..plan.height + MARGIN {
            for x in -MARGIN..plan.width + MARGIN {
                let mut cell = Cell { dressing: &mut dressing, plan, x, y };
                cell.put_tile_props(game);
                cell.mark(game);
                cell.put_outskirts(outskirts);
            }
        }
        for &([x, y], ref words) in &plan.scenery {
            let Some(kind) = Kind::asked_for(&plan.skin, words) else { continue };
            Cell { dressing: &mut dressing, plan, x, y }.put_scenery(kind);
        }
        for (i, &house) in plan.houses.iter().enumerate() {
            let [x, y, w, h] = [house.x, house.y, house.w, house.h].map(|cells| cells * CELL);
            let design = Design::of(plan, house);
            dressing.blocks.push(([x, y + 12, w, h - 12], house::FRONT));
            for &(door, open) in &design.doors {
                dressing.light([x + door + 3, y + h + 3], if open { 66 } else { 40 }, Glow::Flame);
            }
            for window in design.windows().filter(|_| design.doors.iter().any(|door| door.1)) {
                dressing.light([x + window, y + h + 4], 30, Glow::Faint);
            }
            for along in (40..w - 16).step_by(56) {
                dressing.light([x + along, y + h / 2 - 8], 76, Glow::Hearth(i));
            }
        }
        dressing
    }

    #[inline(never)]
    fn light(&mut self, at: [i32; 2], radius: i32, glow: Glow) {
        self.lamps.push(Lamp { at, radius, glow, pool: None });
    }
}

/// The cell being dressed.
struct Cell<'a> {
    dressing: &'a mut Dressing,
    plan: &'a Plan,
    x: i32,
    y: i32,
}

impl Cell<'_> {
    #[inline(never)]
    fn pick(&self, question: u32, count: i32) -> i32 {
        pick(self.x, self.y, 110 + question, count)
    }

    #[inline(never)]
    fn tile(&self, east: i32, south: i32) -> Tile {
        self.plan.tile(self.x + east, self.y + south)
    }

    /// A bit for each of [`SIDES`] whose tile passes the test.
    fn sides(&self, test: &dyn Fn(Tile) -> bool) -> i32 {
        (0..)
            .zip(SIDES)
            .map(|(bit, (east, south))| i32::from(test(self.tile(east, south))) << bit)
            .sum()
    }

    /// Adds a prop so far east and south of the middle of the cell.
    #[inline(never)]
    fn put(&mut self, kind: Kind, variant: i32, east: i32, south: i32) {
        let ([x, y], kind) = (middle(self.x, self.y), kind.dressed(&self.plan.wardrobe));
        let mut variant = variant;
        if let Kind::Pictured(index) = kind {
            let picture = self.plan.picture(index);
            variant %= picture.rows.len() as i32;
            if picture.light > 0 {
                let is_cold = picture.frame(0, 0).inks().contains(&crate::palette::GLOW.at(3));
                let glow = self
                    .plan
                    .house_at(self.x, self.y)
                    .map_or(if is_cold { Glow::Screen } else { Glow::Flame }, Glow::Hearth);
                self.dressing.light([x + east, y + south - 2], picture.light.into(), glow);
            }
        }
        self.dressing.props.push(Prop { kind, variant, foot: [x + east, y + south], lift: 0 });
    }

    fn scatter(&mut self, kind: Kind, question: u32) {
        let (east, south) = (self.pick(question + 1, 13) - 6, self.pick(question + 2, 12) - 4);
        self.put(kind, self.pick(question, 16), east, south);
    }

    fn light(&mut self, south: i32, radius: i32, glow: Glow) {
        let [x, y] = middle(self.x, self.y);
        self.dressing.light([x, y + south], radius, glow);
    }

    #[inline(never)]
    fn block(&mut self, [x, y, w, h]: [i32; 4], height: i32) {
        self.dressing.blocks.push(([self.x * CELL + x, self.y * CELL + y, w, h], height));
    }

    /// Puts the scenario's pictures for the cell's tile. Gives whether they take the place of ours.
    fn put_pictures(&mut self) -> bool {
        let (plan, x, y) = (self.plan, self.x, self.y);
        let (outfit, tile) = (plan.outfit(x, y), self.tile(0, 0));
        if tile.is_wall() && plan.house_at(x, y).is_some() {
            return false;
        }
        let is_pictured = |(at, words): &([i32; 2], String)| {
            *at == [x, y] && matches!(Kind::asked_for(&plan.skin, words), Some(Kind::Pictured(_)))
        };
        let is_replaced = !tile.stops_light() && plan.scenery.iter().any(is_pictured);
        let lies = |index| plan.picture(index).manner == Manner::Lies;
        if let Some(index) = outfit.wall {
            let is_alike = |(east, south): (i32, i32)| {
                plan.outfit(x + east, y + south).wall == outfit.wall
                    || tile.is_wall() && plan.tile(x + east, y + south).is_wall()
            };
            // Where a ground is under it, a wall need only be drawn at its edge.
            if outfit.ground.is_none() || !(0..9).all(|i| is_alike((i % 3 - 1, i / 3 - 1))) {
                let joins =
                    (0..).zip(SIDES).map(|(bit, side)| i32::from(is_alike(side)) << bit).sum();
                self.put(Kind::Pictured(index), joins, 0, if lies(index) { 0 } else { 8 });
                let height = plan.picture(index).frame(0, 0).height() - CELL;
                if height > 0 && tile != Tile::Fence {
                    self.block([0, 0, CELL, CELL], height);
                }
            }
        }
        if let Some(index) = outfit.prop.filter(|_| !is_replaced) {
            self.put(Kind::Pictured(index), self.pick(0, 240), 0, if lies(index) { 0 } else { 7 });
        }
        is_replaced || outfit.wall.or(outfit.prop).is_some() || plan.own_outfit(x, y).is_some()
    }

    /// What the cell's tile shows.
    #[inline(never)]
    fn put_tile_props(&mut self, game: Option<&Game>) {
        if self.put_pictures() {
            return;
        }
        let (plan, tile, variant) = (self.plan, self.tile(0, 0), self.pick(0, 16));
        let indoors = plan.house_at(self.x, self.y).is_some();
        let hinted = || {
            plan.scenery
                .iter()
                .any(|(at, words)| *at == [self.x, self.y] && Kind::named(words).is_some())
        };
        let running = i32::from(plan.is_flowing() && plan.role(self.x, self.y) == Role::Goal);
        match tile {
            Tile::Boulder | Tile::DeadTree | Tile::Cactus | Tile::Well | Tile::Rubble
                if hinted() => {}
            Tile::Adobe | Tile::Doorway | Tile::Door if indoors => {}
            Tile::Bulkhead if plan.land.has(Trait::Dam) => {}
            Tile::DeadTree if plan.land.has(Trait::Orchard) => self.put(Kind::Peach, variant, 0, 6),
            Tile::Road | Tile::Gate if plan.land.has(Trait::Railway) => {
                self.put(
                    Kind::Rails,
                    self.sides(&|tile| matches!(tile, Tile::Road | Tile::Gate)),
                    0,
                    0,
                );
                if tile == Tile::Gate {
                    self.put(Kind::Gate, 0, 0, 7);
                }
            }
            Tile::Sand | Tile::Gravel | Tile::Hardpan => self.weeds(tile),
            Tile::Scrub => {
                self.scatter(Kind::Bush, 1);
                self.scatter(if variant < 6 { Kind::Bush } else { Kind::Grass }, 4);
            }
            Tile::Boulder => self.put(Kind::Boulder, variant, 0, 8),
            Tile::DeadTree => self.put(Kind::DeadTree, variant, 0, 6),
            Tile::Cactus => self.put(Kind::Cactus, variant, 0, 6),
            Tile::Rubble => self.put(Kind::Rubble, variant, 0, 8),
            Tile::Well => self.put(Kind::Well, 0, 0, 8),
            Tile::Counter => self.put(
                Kind::Counter,
                self.x.rem_euclid(3) | self.sides(&|tile| tile == Tile::Counter) << 2,
                0,
                7,
            ),
            Tile::Cot => self.put(Kind::Cot, 0, 0, 8),
            Tile::Gate => self.put(Kind::Gate, 0, 0, 7),
            Tile::Cave => self.put(Kind::Cave, 0, 0, 4),
            Tile::Ford => self.put(Kind::Ford, variant, 0, 0),
            Tile::Bridge => self.put(Kind::Bridge, i32::from(self.tile(1, 0) == Tile::Water), 0, 0),
            Tile::Pump if plan.style == Style::Bunker && running == 0 => {
                self.put(Kind::Engine, 0, 0, 8);
                self.light(10, 56, Glow::Screen);
            }
            Tile::Pump => self.put(Kind::Pump, running, 0, 9),
            Tile::Console => {
                self.put(Kind::Console, variant, 0, 7);
                self.light(4, 64, Glow::Screen);
            }
            Tile::Stairs => {
                self.put(Kind::Stairs, 0, 0, 4);
                self.light(4, 48, Glow::Flame);
            }
            Tile::Town => {
                let to = plan
                    .spot(self.x, self.y)
                    .zip(game)
                    .and_then(|(spot, game)| game.world().area(spot.subject));
                let style = to.and_then(|area| Style::named(&area.look));
                self.put(Kind::Town, town_variant(style.unwrap_or(Style::Adobe)), 0, 4);
                self.light(4, 52, Glow::Flame);
            }
            Tile::Fence => self.put(
                Kind::Fence,
                self.sides(&|tile| tile == Tile::Fence) | (variant & 6 | self.y & 1) << 4,
                0,
                6,
            ),
            Tile::Bulkhead if plan.style == Style::Bunker => self.cistern(variant),
            Tile::Adobe | Tile::Bulkhead => {
                self.put(
                    Kind::Wall,
                    self.sides(&|other| other == tile || other.is_wall())
                        | ((self.x + self.y) & 31) << 4,
                    0,
                    8,
                );
                self.block([2, 0, 12 + 4 * i32::from(self.tile(1, 0).is_wall()), CELL], 19);
            }
            Tile::Doorway | Tile::Door => {
                self.put(Kind::Door, i32::from(tile == Tile::Door), 0, 9);
                self.light(12, 44, Glow::Flame);
            }
            Tile::Mesa => self.cliff(),

            Tile::Concrete if plan.style == Style::Bunker => self.fittings(variant),
            _ => {}
        }
    }

    /// A world may have large things where nobody can go, as long as they hide no open ground.
    fn put_outskirts(&mut self, picture: Option<usize>) {
        let is_plot =
            self.y.rem_euclid(3) == 0 && (self.x + self.y.div_euclid(3) * 3).rem_euclid(6) == 0;
        let is_shut = |near: i32| {
            let [x, y] = [self.x + near % 7 - 3, self.y - near / 7];
            !self.plan.contains(x, y) && near >= 14 || self.plan.tile(x, y) == Tile::Mesa
        };
        if let Some(index) = picture.filter(|_| is_plot && (0..42).all(is_shut)) {
            self.put(
                Kind::Pictured(index as u16),
                self.pick(0, 240),
                self.pick(1, 13) - 6,
                self.pick(2, 13),
            );
        }
    }

    /// The shadow of a mesa's edge: lower at its corners, and ragged along its length.
    fn cliff(&mut self) {
        let rock = self.sides(&|tile| tile == Tile::Mesa);
        let corner = rock.count_ones() < 3;
        let is_on_top = || rock == 15 && (2..4).all(|south| self.tile(0, south) == Tile::Mesa);
        if self.plan.has_tree(self.x, self.y) && is_on_top() {
            self.scatter(Kind::Cactus, 1);
        }
        // Where the cliff wears thin, at a south corner or a spur, a fallen rock shows the cell is shut.
        if corner && (rock & 4 == 0 || rock & 10 == 0) {
            self.put(Kind::Boulder, self.pick(1, 8) * 2, 0, 8);
        }
        for i in (0..4).filter(|_| rock != 15) {
            let (x, y) = (i % 2, i / 2);
            let crag = smooth((self.x * 2 + x) as f32 / 2.5, (self.y * 2 + y) as f32 / 2.5, 114);
            let height = (crag * 20.0) as i32 + if corner { 14 } else { 24 };
            match (corner, rock & 1 == 0) {
                (true, north) => {
                    self.block([5 + x * 3, 2 + y * 3 + i32::from(north) * 9, 3, 3], height)
                }
                (false, true) => {}
                (false, false) => self.block([2 + x * 6, y * 8 - 3, 6, 8], height),
            }
        }
    }

    /// Reeds by water, weeds at the foot of walls, and a thin growth elsewhere.
    fn weeds(&mut self, tile: Tile) {
        let luck = self.pick(7, 100);
        if luck >= 45 && tile != Tile::Gravel {
            return;
        }
        let sheltered =
            self.sides(&|tile| matches!(tile, Tile::Fence | Tile::Adobe | Tile::Mesa)) != 0;
        let lush = smooth(self.x as f32 / 3.0, self.y as f32 / 3.0, 111);
        match self.sides(&|tile| tile == Tile::Water) {
            0 if luck < 5 && sheltered => self.scatter(Kind::Bush, 1),
            0 if luck < 45 && sheltered => self.scatter(Kind::Grass, 1),
            0 if tile == Tile::Sand && (luck as f32) < lush * lush * 26.0 => {
                self.scatter(Kind::Grass, 1)
            }
            0 => {}
            _ if self.plan.land.has(Trait::Tar) => {}
            bank if lush > 0.4 && self.plan.role(self.x, self.y) == Role::Plain => {
                let toward = (bank >> 1 & 1) - (bank >> 3 & 1);
                self.put(Kind::Reeds, luck % 16, toward * (luck % 4), luck % 7);
                self.scatter(if luck < 25 { Kind::Flowers } else { Kind::Grass }, 1);
            }
            _ => {}
        }
    }

    /// Tanks that stand in the water, well clear of any passage.
    fn cistern(&mut self, variant: i32) {
        let clear = || (0..40).all(|i| self.tile(i % 5 - 2, i / 5 - 4) == Tile::Bulkhead);
        let [across, down] = [self.x.rem_euclid(MAINS[0]), self.y.rem_euclid(MAINS[1])];
        if self.plan.flooded && down == 2 && matches!(across, 2 | 5 | 8) && variant < 11 && clear()
        {
            self.put(Kind::Tank, variant, 0, 4);
            self.light(4, 44, Glow::Screen);
        }
    }

    /// Bulbs and pipes on the wall behind a passage, and drains in its floor.
    fn fittings(&mut self, variant: i32) {
        let backed = self.tile(0, -1) == Tile::Bulkhead && self.tile(0, -2) == Tile::Bulkhead;
        match self.x.rem_euclid(7) {
            0 if backed => {
                self.put(Kind::Bulb, 0, 0, -8);
                self.light(-4, 44, Glow::Flame);
            }
            2 | 5 if backed && variant < 9 => self.put(Kind::Pipes, variant, 0, -8),
            _ if variant == 15 => self.put(Kind::Grate, 0, 0, 0),
            _ => {}
        }
    }

    /// What shows the cell's role.
    fn mark(&mut self, game: Option<&Game>) {
        let (plan, tile) = (self.plan, self.tile(0, 0));
        let (badge, height) = match plan.role(self.x, self.y) {
            Role::Scene if tile == Tile::Person => (Badge::Talk, 24),
            Role::Scene => (Badge::Try, 22),
            Role::Hazard => {
                return self.put(
                    Kind::Fumes,
                    self.pick(0, 4) * 2 + i32::from(tile == Tile::Ford),
                    0,
                    5,
                );
            }
            Role::Plain => return,
            Role::Loot => {
                self.light(4, 30, plan.house_at(self.x, self.y).map_or(Glow::Flame, Glow::Hearth));
                return self.put(Kind::Chest, 0, 0, 6);
            }
            Role::Exit if matches!(tile, Tile::Town | Tile::Cave | Tile::Stairs) => return,
            Role::Exit => {
                let way_out = SIDES
                    .iter()
                    .position(|(east, south)| !plan.contains(self.x + east, self.y + south));
                self.light(0, 34, Glow::Faint);
                return self.put(Kind::Arrow, way_out.unwrap_or(0) as i32, 0, 0);
            }
            Role::Goal if plan.is_flowing() => return self.oasis(),
            Role::Goal if plan.won => return,
            Role::Goal => (Badge::Goal, 27),
            Role::Lock if tile == Tile::Door => return,
            Role::Lock => (Badge::Lock, if tile == Tile::Water { 0 } else { 24 }),
            Role::Fight => {
                let monster = game
                    .zip(plan.spot(self.x, self.y))
                    .and_then(|(game, spot)| game.area().monsters.get(usize::from(spot.subject)));
                self.put(Kind::Ring, 0, 0, 2);
                (
                    Badge::Danger,
                    if monster.is_some_and(|monster| monster.kind < 3) { 15 } else { 27 },
                )
            }
            Role::Recruit => (Badge::Talk, 24),
            // It floats over the floor that the party stands on to trade, so it goes behind them.
            Role::Shop => return self.put(Kind::Badge, Badge::Trade as i32, 0, 4),
            Role::Healer => (Badge::Heal, 18),
        };
        let [x, y] = middle(self.x, self.y);
        self.dressing.props.push(Prop {
            kind: Kind::Badge,
            variant: badge as i32,
            foot: [x, y + 7],
            lift: height + 7,
        });
    }

    /// Water has come: a pond, with green things springing up round it.
    fn oasis(&mut self) {
        self.put(Kind::Flood, 1, 0, 14);
        if (1..14).all(|south| matches!(self.tile(0, south), Tile::Street | Tile::Road)) {
            self.put(Kind::Stream, 0, 0, 30);
        }
        for i in 0..26 {
            let (turn, out) = (i as f32 * 0.382, 1.0 + self.pick(i, 9) as f32 * 0.05);
            let [east, south] = [(turn, 48.0), (turn + 0.25, 28.0)]
                .map(|(turn, reach)| (crate::noise::wave(turn) * reach * out) as i32);
            self.put(
                if i % 3 == 0 { Kind::Reeds } else { Kind::Flowers },
                i as i32 % 16,
                east,
                16 + south,
            );
        }
    }

    /// A prop that the scenario asks for. On a way that is walked, it stands to one side.
    fn put_scenery(&mut self, kind: Kind) {
        let trodden = matches!(self.tile(0, 0), Tile::Road | Tile::Street);
        let variant = match kind {
            Kind::Trough => i32::from(self.plan.is_flowing()),
            // Counted off, as chance would set two of a kind side by side.
            Kind::Stall => {
                self.dressing.props.iter().filter(|prop| prop.kind == kind).count() as i32 % 60
            }
            Kind::Pictured(_) => self.pick(0, 240),
            _ => 2 + self.pick(0, 14),
        };
        let (east, south) = match kind {
            _ if kind.behaviour(&self.plan.skin) == Behaviour::Lies => (0, 0),
            Kind::Pipes => (0, -8),
            Kind::Bunting => (0, 4),
            Kind::Windmill => (0, 5),
            Kind::Arch => (8, 6),
            Kind::Locomotive | Kind::Carriage => (0, 5),
            _ if trodden && self.tile(0, -1) != self.tile(0, 0) => (0, -9),
            _ if trodden => (-11, 3),
            _ if self.tile(0, -1).is_wall() => (0, -1),
            _ => (0, 6),
        };
        self.put(kind, variant, east, south);
        match kind {
            Kind::Lamp | Kind::Fire => self.light(south, 62, Glow::Flame),
            Kind::Bunting | Kind::Stall => self.light(south + 2, 52, Glow::Faint),
            _ => {}
        }
    }
}
