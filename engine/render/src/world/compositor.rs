//! Puts one frame of a place together: ground, shadows, lamps, then all that stands, back to front.

use super::art::house::{self, Design};
use super::art::{Behaviour, Kind, PropCache, PropState, room};
use super::camera::{CELL, Moment, Shot, cell_of, middle, origin, seconds};
use super::dress::{Dressing, Glow, Prop};
use super::effects::Effects;
use super::figures::{self, Actor, Figure, FigureCache};
use super::ground::Ground;
use super::lighting::{Cutout, Lighting, Pool, Pose};
use super::plan::{House, Plan};
use super::tile::Style;
use crate::art_set::Skin;
use crate::canvas::{Frame, Sprite};
use crate::land::Trait;
use crate::light::Daylight;
use crate::noise::{pick, smooth, wave};
use crate::weather;
use dryfork_core::Game;

/// What is this far out of view may still lean into it, or throw a shadow or a light there.
const REACH: i32 = 100;

/// How much sunlight the ground throws back on what stands in the shade.
const BOUNCED: f32 = 0.52;

const UNDERGROUND: Daylight = Daylight {
    sun: [128, 152, 190],
    ambient: [88, 104, 148],
    shadow: [0.25, 0.2],
    sky: [[0; 3]; 3],
    night: 0.5,
    arc: 0.0,
};

/// The parts of a house, each drawn and sorted as one sprite.
#[derive(Clone, Copy)]
enum Part {
    Back,
    Front,
    Outside,
}

struct Building {
    design: Design,
    /// From 0 with the roof on to 1 with it off.
    lifted: f32,
    /// Each part, unlit and then lit.
    sprites: [Option<Cutout>; 6],
}

#[derive(Clone, Copy)]
enum Subject {
    Prop(Kind, PropState),
    Figure(Figure),
    House(usize, Part, bool),
}

/// Something that stands in view.
struct Piece {
    subject: Subject,
    pose: Pose,
    /// What is deeper is drawn later.
    depth: i32,
    casts: bool,
}

#[derive(Default)]
struct Pictures {
    prop_cache: PropCache,
    figure_cache: FigureCache,
    buildings: Vec<Building>,
}

impl Pictures {
    fn get(&mut self, skin: &Skin, subject: Subject) -> &Cutout {
        match subject {
            Subject::Prop(kind, state) => self.prop_cache.get(skin, kind, state),
            Subject::Figure(figure) => self.figure_cache.get(&skin.art, figure),
            Subject::House(i, part, lit) => {
                let Building { design, sprites, .. } = &mut self.buildings[i];
                sprites[part as usize * 2 + usize::from(lit)].get_or_insert_with(|| match part {
                    Part::Back => room::back(design).into(),
                    Part::Front => room::front(design).into(),
                    Part::Outside => house::outside(design, lit).into(),
                })
            }
        }
    }
}

pub(super) struct Compositor {
    pub(super) plan: Plan,
    dressing: Dressing,
    residents: Vec<Actor>,
    pictures: Pictures,
    ground: Ground,
    /// The ground in view, with all that lies on it.
    floor: Sprite,
    lighting: Lighting,
    lantern: Option<Pool>,
    /// The time of the last frame, and the minute of the day whose light it showed.
    last: Option<(f32, f32)>,
}

impl Compositor {
    pub(super) fn new(plan: Plan, game: Option<&Game>) -> Compositor {
        let buildings = plan.houses.iter().map(|&house| Building::new(&plan, house)).collect();
        Compositor {
            dressing: Dressing::of(&plan, game),
            residents: game.map_or(Vec::new(), |game| figures::residents(&plan, game)),
            pictures: Pictures { buildings, ..Pictures::default() },
            ground: Ground::default(),
            floor: Sprite::default(),
            lighting: Lighting::default(),
            lantern: None,
            last: None,
            plan,
        }
    }

    /// Takes up a change to the place, keeping all the pictures that it leaves true.
    pub(super) fn revise(&mut self, plan: Plan, game: &Game) {
        let old = std::mem::replace(self, Compositor::new(plan, Some(game)));
        if old.plan.houses != self.plan.houses
            || (old.plan.style, old.plan.land) != (self.plan.style, self.plan.land)
        {
            return;
        }
        let buildings = std::mem::take(&mut self.pictures.buildings);
        (self.pictures, self.ground, self.last) = (old.pictures, old.ground, old.last);
        for (kept, new) in self.pictures.buildings.iter_mut().zip(buildings) {
            if kept.design.doors != new.design.doors {
                *kept = new;
            }
        }
        for (i, (was, is)) in (0..).zip(old.plan.spots.iter().zip(&self.plan.spots)) {
            if was.image != is.image {
                self.ground.forget(middle(i % self.plan.width, i / self.plan.width));
            }
        }
    }

    /// The same for an author's change, which may also alter the country past the map's edge.
    pub(super) fn follow_edit(&mut self, plan: Plan, game: &Game) {
        for [x, y] in plan.cells_unlike(&self.plan) {
            self.ground.forget(middle(x, y));
        }
        self.revise(plan, game);
    }

    pub(super) fn draw(&mut self, frame: &mut Frame, minute: u32, party: &[Actor], shot: &Shot) {
        let size = [frame.width(), frame.height()];
        let minute = self.advance(minute, party, shot);
        let daylight = match self.plan.style {
            Style::Bunker => UNDERGROUND,
            _ if self.plan.skin.is_desert() => self.plan.land.weather(Daylight::at(minute)),
            _ => self.plan.land.weather(self.plan.skin.light(Daylight::at(minute))),
        };
        let dark = if self.plan.is_shut_in() { 1.0 } else { daylight.night };
        let now = Moment { origin: origin(size, shot.centre), size, time: seconds(shot), dark };
        if [self.floor.width(), self.floor.height()] != size {
            self.floor = Sprite::new(size[0], size[1]);
        }
        self.ground.copy(&self.plan, &mut self.floor, now.origin, now.time);
        let mut pieces = self.arrange(&now, party, shot);
        self.lighting.begin(size, daylight, &self.plan.skin.palette);
        self.cast_shadows(&now, &mut pieces);
        self.light_lamps(&now, party);

        let effects = Effects { plan: &self.plan, now: &now };
        effects.ripple(&mut self.floor);
        self.lighting.show_ground(frame, &self.floor, now.origin);
        effects.guide(frame, shot);
        for piece in &pieces {
            self.lighting.show(
                frame,
                self.pictures.get(&self.plan.skin, piece.subject),
                piece.pose,
            );
        }
        for Building { design, .. } in self.pictures.buildings.iter().filter(|b| b.lifted == 0.0) {
            effects.smoke(frame, design.chimney_on_map(), &daylight);
        }
        effects.fountain(frame, &daylight);
        if self.plan.land.has(Trait::Rain) && !shot.still {
            self.plan.land.rain(frame, now.time, &daylight);
        } else if !shot.still && self.plan.skin.is_desert() {
            effects.air(frame, &daylight);
        } else if !shot.still {
            weather::draw(frame, &self.plan.skin, now.origin, now.time, &daylight);
        }
    }

    /// Eases the roofs and the light toward where they should be, and gives the minute to show.
    /// After any gap between frames they are there at once.
    fn advance(&mut self, minute: u32, party: &[Actor], shot: &Shot) -> u32 {
        let (then, shown) = self.last.unwrap_or((f32::NAN, 0.0));
        let smooth = !shot.still && (0.0..0.25).contains(&(shot.time - then));
        let step = if smooth { (shot.time - then) * 5.0 } else { 1.0 };
        for building in &mut self.pictures.buildings {
            let (house, doors) = (building.design.house, &building.design.doors);
            let inside = party
                .iter()
                .any(|actor| house.holds(cell_of(actor.foot[0]), cell_of(actor.foot[1])));
            building.lifted = (building.lifted
                + if inside || doors.is_empty() || shot.roofless { step } else { -step })
            .clamp(0.0, 1.0);
        }
        let behind = minute as f32 - shown;
        let shown = if (1.0..60.0).contains(&behind) {
            shown + behind * step.min(1.0)
        } else {
            minute as f32
        };
        self.last = Some((shot.time, shown));
        (shown + 0.5) as u32
    }

    /// Lays the flat props on the floor, and lists everything else in view from back to front.
    fn arrange(&mut self, now: &Moment, party: &[Actor], shot: &Shot) -> Vec<Piece> {
        let mut pieces: Vec<Piece> = Vec::new();
        let mut add = |piece: Piece| {
            pieces.insert(pieces.partition_point(|other| other.depth <= piece.depth), piece)
        };
        let Pictures { prop_cache, buildings, .. } = &mut self.pictures;
        let house_at = |[x, y]: [i32; 2]| self.plan.house_at(cell_of(x), cell_of(y - 1));
        let seen =
            |at| now.is_near(at, REACH) && house_at(at).is_none_or(|i| buildings[i].lifted > 0.0);

        let effects = Effects { plan: &self.plan, now };
        let tumbleweed = [-1, 0, 1].map(|lane| effects.tumbleweed(lane).filter(|_| !shot.still));
        for prop in self
            .dressing
            .props
            .iter()
            .chain(tumbleweed.iter().flatten())
            .filter(|prop| seen(prop.foot))
        {
            let piece = Piece::of(prop, &self.plan.skin, now);
            match piece.subject {
                Subject::Prop(kind, state)
                    if kind.behaviour(&self.plan.skin) == Behaviour::Lies =>
                {
                    let (sprite, [x, y]) =
                        (&prop_cache.get(&self.plan.skin, kind, state).sprite, piece.pose.foot);
                    self.floor.stamp(sprite, x - sprite.width() / 2, y - sprite.height() / 2);
                }
                _ => add(piece),
            }
        }
        let leader = party.first().map_or([0; 2], |leader| leader.foot);
        let residents = self.residents.iter().filter(|actor| seen(actor.foot));
        for actor in residents
            .map(|actor| actor.watching(leader, now.time))
            .chain(party.iter().rev().copied())
        {
            let pose =
                Pose { foot: now.in_view(actor.foot), glow: now.dark * 0.52, ..Pose::default() };
            add(Piece {
                subject: Subject::Figure(actor.figure),
                pose,
                depth: pose.foot[1],
                casts: true,
            });
        }
        for (i, building) in buildings.iter().enumerate() {
            let House { x, y, w, h } = building.design.house;
            let at = [x * CELL + w * CELL / 2, (y + h) * CELL];
            let (foot, lifted) = (now.in_view(at), building.lifted);
            let parts = [(Part::Back, (1 - h) * CELL - 2), (Part::Front, -1), (Part::Outside, 0)];
            for (part, deeper) in
                parts.into_iter().filter(|_| now.is_near(at, w.max(h) * CELL + CELL * 2))
            {
                let outside = matches!(part, Part::Outside);
                let pose = Pose {
                    foot,
                    gone: if outside { lifted } else { 0.0 },
                    indoors: matches!(part, Part::Back),
                    ..Pose::default()
                };
                if if outside { lifted < 1.0 } else { lifted > 0.0 } {
                    add(Piece {
                        subject: Subject::House(i, part, now.dark > 0.3),
                        pose,
                        depth: foot[1] + deeper,
                        casts: false,
                    });
                }
            }
        }
        pieces
    }

    fn cast_shadows(&mut self, now: &Moment, pieces: &mut [Piece]) {
        for &([x, y, w, h], height) in &self.dressing.blocks {
            if now.is_near([x, y], REACH + w.max(h)) {
                let [x, y] = now.in_view([x, y]);
                self.lighting.cast_block([x, y, w, h], height);
            }
        }
        // Only walls and cliffs shade what stands, or everything would be in its own shadow.
        for piece in pieces.iter_mut().filter(|piece| piece.casts) {
            piece.pose.shaded = self.lighting.is_shaded(piece.pose.foot);
            if piece.pose.shaded {
                piece.pose.glow = piece.pose.glow.max(BOUNCED * (1.0 - now.dark));
            }
        }
        for piece in pieces.iter().filter(|piece| piece.casts && piece.depth < now.size[1] + 2) {
            self.lighting.cast(self.pictures.get(&self.plan.skin, piece.subject), piece.pose.foot);
        }
    }

    fn light_lamps(&mut self, now: &Moment, party: &[Actor]) {
        let flicker = |seed: i32| 0.92 + 0.12 * smooth(now.time * 5.0, seed as f32, 120);
        for lamp in self.dressing.lamps.iter_mut().filter(|lamp| now.is_near(lamp.at, lamp.radius))
        {
            let power = match lamp.glow {
                Glow::Flame => now.dark,
                Glow::Faint => now.dark * 0.55,
                Glow::Screen => now.dark * 0.8,
                Glow::Hearth(house) => self.pictures.buildings[house].lifted * 0.9,
            };
            if power > 0.15 {
                let pool =
                    lamp.pool.get_or_insert_with(|| Pool::new(&self.plan, lamp.at, lamp.radius));
                self.lighting.shine(
                    pool,
                    now.origin,
                    power * flicker(lamp.at[0]),
                    lamp.glow == Glow::Screen,
                );
            }
        }
        if let Some(leader) = party.first().filter(|_| now.dark > 0.3) {
            let radius = if self.plan.is_shut_in() { 116 } else { 76 };
            self.lantern.take_if(|pool| pool.at != leader.foot);
            let pool =
                self.lantern.get_or_insert_with(|| Pool::new(&self.plan, leader.foot, radius));
            self.lighting.shine(pool, now.origin, now.dark * 0.95 * flicker(0), false);
        }
    }
}

impl Building {
    fn new(plan: &Plan, house: House) -> Building {
        Building { design: Design::of(plan, house), lifted: 0.0, sprites: Default::default() }
    }
}

impl Piece {
    /// A prop, as it is at this moment.
    fn of(prop: &Prop, skin: &Skin, now: &Moment) -> Piece {
        let ([x, y], behaviour) = (prop.foot, prop.kind.behaviour(skin));
        let mut state = PropState { variant: prop.variant, phase: 0 };
        let mut pose = Pose { foot: now.in_view(prop.foot), ..Pose::default() };
        let depth = pose.foot[1];
        if let Kind::Pictured(index) = prop.kind {
            state.phase = skin.art.pictures[usize::from(index)]
                .frame_at(prop.variant as usize, now.time) as i32;
        }
        match behaviour {
            Behaviour::Burns => state.phase = i32::from(now.dark > 0.3),
            Behaviour::Moves(rate) if prop.kind == Kind::Tumbleweed => {
                state.phase = (now.time * f32::from(rate)) as i32 & 3
            }
            Behaviour::Moves(rate) => {
                state.phase = ((now.time * f32::from(rate)) as i32 + pick(x, y, 121, 4)) & 3
            }
            // Gusts cross the map from the west.
            Behaviour::Sways => {
                pose.lean = i32::from(
                    wave(now.time * 0.35 - (x + y / 2) as f32 / 210.0)
                        + wave(now.time * 1.3 + y as f32 * 0.13) * 0.4
                        > 0.7,
                )
            }
            _ if prop.kind == Kind::Badge => {
                pose.foot[1] -= prop.lift + i32::from(wave(now.time * 0.8) > 0.0);
            }
            _ => {}
        }
        Piece {
            subject: Subject::Prop(prop.kind, state),
            pose,
            depth,
            casts: behaviour != Behaviour::Hangs,
        }
    }
}
