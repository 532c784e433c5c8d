//! The scenario's own pictures, as pixels that a canvas takes.

use crate::Driver;
use dryfork_formats::graphics::ending::{self, Ending};
use dryfork_formats::graphics::{EGA, Picture, sprite, tileset, title};
use dryfork_formats::{Error, FileSet, map::FIRST_TILE};
use js_sys::{Object, Reflect, Uint8ClampedArray};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
impl Driver {
    /// The picture for each `image` that a cell of this map can have: ten sprites, then the tiles.
    #[wasm_bindgen(unchecked_return_type = "Picture[]")]
    pub fn images(&self) -> Result<Vec<JsValue>, JsError> {
        let game = self.session.game();
        let files = game.world().files();
        let sprites = sprite::read(files.reader(sprite::FILE)?, files.reader(sprite::MASK_FILE)?)?;
        let sprites = (0..usize::from(FIRST_TILE)).map(|index| match sprites.get(index) {
            Some(sprite) => pixels(sprite.picture.pixels(), 16, sprite.visible.as_flattened()),
            None => pixels(&[0], 1, &[false]),
        });
        let tiles = tiles(files, game.area().map.info.tileset)?;
        Ok(sprites.chain(tiles.iter().map(opaque)).collect())
    }

    #[wasm_bindgen(js_name = titlePicture, unchecked_return_type = "Picture")]
    pub fn title_picture(&self) -> Result<JsValue, JsError> {
        let files = self.session.game().world().files();
        Ok(opaque(&title::read(files.reader(title::FILE)?)?))
    }

    /// The first frame of the closing animation.
    #[wasm_bindgen(js_name = endingPicture, unchecked_return_type = "Picture")]
    pub fn ending_picture(&self) -> Result<JsValue, JsError> {
        let files = self.session.game().world().files();
        Ok(opaque(&Ending::read(files.reader(ending::FILE)?)?.picture))
    }
}

/// Tilesets are numbered on from the first disk's file into the second's.
fn tiles(files: &FileSet, number: u8) -> Result<Vec<tileset::Tile>, Error> {
    let mut sets = Vec::new();
    for file in tileset::FILES {
        sets.extend(tileset::read_file(files.reader(file)?)?);
        if usize::from(number) < sets.len() {
            return Ok(sets.swap_remove(number.into()).tiles);
        }
    }
    Ok(Vec::new())
}

fn opaque<const W: usize, const H: usize>(picture: &Picture<W, H>) -> JsValue {
    pixels(picture.pixels(), W, &[])
}

/// A pixel past the end of `visible` is visible.
pub(crate) fn pixels(colours: &[u8], width: usize, visible: &[bool]) -> JsValue {
    let mut rgba = Vec::new();
    for (at, &colour) in colours.iter().enumerate() {
        rgba.extend(EGA[usize::from(colour)]);
        rgba.push(if visible.get(at) == Some(&false) { 0 } else { u8::MAX });
    }
    let (picture, height) = (Object::new(), colours.len() / width);
    let rgba = Uint8ClampedArray::from(&rgba[..]);
    for (name, value) in [("width", width.into()), ("height", height.into()), ("rgba", rgba.into())]
    {
        Reflect::set(&picture, &name.into(), &value).expect("a new object takes any field");
    }
    picture.into()
}
