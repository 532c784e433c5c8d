//! The map that is being painted, drawn by the game's own renderer.

use std::sync::Arc;

use dryfork_core::probe::{self, Staging, map::FIRST_TILE};
use dryfork_core::{Game, Place, World};
use dryfork_editor::samplers;
use dryfork_render::art_set::ArtSet;
use dryfork_render::canvas::Frame;
use dryfork_render::people::Facing;
use dryfork_render::world::{self, Shot, Walker, WorldView};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::pictures::image;

#[wasm_bindgen]
pub struct Painter {
    /// The latest that compiled, if any has.
    pub(crate) world: Option<Arc<World>>,
    /// Bare sand, for a map that has never compiled.
    blank: Arc<World>,
    game: Game,
    /// Where the party stands at first, if that is on this map.
    start: Option<[f32; 2]>,
    view: WorldView,
    frame: Frame,
}

#[wasm_bindgen]
impl Painter {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Result<Self, JsError> {
        let side = dryfork_compiler::limits::MAX_SIDE;
        let game = samplers::game("desert", &(".".repeat(side) + "\n").repeat(side))?;
        let blank = game.world().clone();
        Ok(Self {
            world: None,
            blank,
            game,
            start: None,
            view: WorldView::new(),
            frame: Frame::new(1, 1),
        })
    }

    pub fn open(&mut self, pack: &[u8]) -> Result<(), JsError> {
        let world = World::from_pack("the game", pack)?;
        // While the last world is still here, its art can be kept.
        ArtSet::of(&world);
        self.world = Some(world);
        Ok(())
    }

    /// Chooses a map and an hour. `tiles` are its rows as they are now written, each `width` long,
    /// so a stroke shows before it is compiled.
    pub fn stage(&mut self, location: Option<u8>, hour: u8, width: usize, tiles: &[u8]) {
        let own = self.world.as_ref().zip(location).filter(|(world, at)| world.area(*at).is_some());
        let (world, location) = own.unwrap_or((&self.blank, 0));
        let start = Staging::default().game(world).place();
        self.start =
            own.filter(|_| start.location == location).map(|_| [start.x, start.y].map(f32::from));
        let place = Some(Place { location, x: 0, y: 0 });
        self.game = Staging { place, hour: Some(hour), ..Staging::default() }.game(world);
        for (y, row) in (0..=u8::MAX).zip(tiles.chunks(width.max(1))) {
            for (x, tile) in (0..=u8::MAX).zip(row) {
                probe::sketch(
                    &mut self.game,
                    Place { location, x, y },
                    FIRST_TILE.saturating_add(*tile),
                );
            }
        }
        self.view.follow_edit(&self.game);
    }

    /// `x` and `y` are the place in the middle, in cells.
    pub fn draw(
        &mut self,
        width: i32,
        height: i32,
        x: f32,
        y: f32,
        roofless: bool,
    ) -> Result<ImageData, JsValue> {
        if [self.frame.width(), self.frame.height()] != [width, height] {
            self.frame = Frame::new(width, height);
        }
        let leader = self.start.map(|at| Walker { at, facing: Facing::South, stride: None });
        let shot = Shot {
            centre: [x, y],
            walkers: leader.as_slice(),
            still: true,
            roofless,
            ..Shot::default()
        };
        self.view.draw(&mut self.frame, &self.game, &shot);
        image(&self.frame)
    }

    /// A map in ink, as the player's chart has it.
    pub fn chart(&self, location: u8) -> Result<Option<ImageData>, JsValue> {
        let place = Some(Place { location, x: 0, y: 0 });
        let game =
            self.world.as_ref().map(|world| Staging { place, ..Staging::default() }.game(world));
        game.map(|game| image(&world::chart(&game, |_, _| true))).transpose()
    }
}
