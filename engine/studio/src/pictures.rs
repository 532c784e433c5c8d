//! The small pictures of the palette and the forms.

use dryfork_core::probe;
use dryfork_editor::samplers;
use dryfork_render::art_set::{ArtSet, Role};
use dryfork_render::canvas::Frame;
use dryfork_render::people::{self, Facing, Health, Look, Pose, Stance};
use dryfork_render::world::{self, Shot, WorldView};
use dryfork_render::{icons, monsters};
use wasm_bindgen::prelude::*;
use web_sys::ImageData;

use crate::painter::Painter;

pub(crate) fn image(frame: &Frame) -> Result<ImageData, JsValue> {
    // The bytes are copied, as an image that is made from a slice would still be a view of them.
    let pixels = js_sys::Uint8ClampedArray::from(frame.bytes());
    ImageData::new_with_js_u8_clamped_array(&pixels, frame.width() as u32)
}

/// A house and the country round it, in one of the worlds.
#[wasm_bindgen]
pub fn sample(world: &str) -> Result<ImageData, JsValue> {
    let look = dryfork_worlds::world_of(world).map_or("salt", |world| world.name());
    let (game, mut frame) =
        (samplers::game(look, samplers::OUTSIDE).map_err(JsError::from)?, Frame::new(176, 112));
    WorldView::new().draw(
        &mut frame,
        &game,
        &Shot { centre: [5.5, 2.6], still: true, ..Shot::default() },
    );
    image(&frame)
}

/// Each standard tile as a map of this look has it.
#[wasm_bindgen]
pub fn swatches(look: &str) -> Result<Vec<ImageData>, JsValue> {
    let look: String =
        look.chars().filter(|it| it.is_ascii_alphabetic() || ", ".contains(*it)).collect();
    let (game, cells) = samplers::tiles(&look).map_err(JsError::from)?;
    let (mut view, mut frame) = (WorldView::new(), Frame::new(32, 32));
    let swatch = |[x, y]: [usize; 2]| {
        let shot = Shot { centre: [x as f32, y as f32 - 0.3], still: true, ..Shot::default() };
        view.draw(&mut frame, &game, &shot);
        image(&frame)
    };
    cells.into_iter().map(swatch).collect()
}

#[wasm_bindgen]
impl Painter {
    /// The picture of something, from its words: the scenario's own if it has one, or else ours.
    /// `kind` is the place of a monster's kind in their list, or 1 for a woman.
    pub fn picture(
        &self,
        subject: &str,
        name: &str,
        look: &str,
        kind: u8,
    ) -> Result<Option<ImageData>, JsValue> {
        let roles: &[Role] = match subject {
            "portrait" => &[Role::Portrait],
            "figure" => &[Role::Figure],
            "monster" => &[Role::Fighter],
            "icon" => &[Role::Icon],
            "prop" => &[Role::Prop],
            "tile" => &[Role::Prop, Role::Wall, Role::Ground],
            "slide" => &[Role::Slide],
            "title" => &[Role::Title],
            _ => &[],
        };
        let art = self.world.as_ref().map(ArtSet::of).unwrap_or_default();
        let number = self
            .world
            .as_ref()
            .filter(|_| subject == "slide")
            .and_then(|world| probe::paragraph_called(world, name));
        let own_name = number.map_or(name.to_owned(), |number| number.to_string());
        let own = roles.iter().find_map(|&role| match role {
            Role::Title => art.pictures.iter().find(|it| it.role == role),
            _ => art.get(role, &own_name, look),
        });
        let frame = own
            .map(|it| it.show(&art.colours(), 0, 0.0))
            .or_else(|| standard(subject, name, look, kind));
        frame
            .filter(|frame| frame.width() > 0 && frame.height() > 0)
            .map(|it| image(&it))
            .transpose()
    }
}

fn standard(subject: &str, name: &str, look: &str, kind: u8) -> Option<Frame> {
    let person = || if kind == 1 { Look::of(name, 1, look) } else { Look::of_stranger(name, look) };
    let sprite = match subject {
        "portrait" => return Some(people::portrait(&person(), Health::Well, 0.0)),
        "icon" => return icons::described(&format!("{look} {name}")),
        "figure" => people::figure(&person(), Facing::South, Stance::Stand),
        "monster" => {
            let mut words = look.split([' ', ',']).chain(name.split(' '));
            match words.find_map(|word| dryfork_worlds::creature(word, None)) {
                Some([fighter, _]) => fighter.frame(0, 0).clone(),
                None => monsters::fighter(&monsters::Breed::of(name, kind, 1, look), Pose::Ready),
            }
        }
        "prop" => world::scenery(name, 2)
            .or_else(|| Some(dryfork_worlds::prop(name)?.frame(0, 0).clone()))?,
        _ => return None,
    };
    Some(Frame::from_sprite(&sprite))
}
