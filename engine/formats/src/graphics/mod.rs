//! Pictures, all in the 16 colours of the EGA card.

pub mod cursor;
pub mod ending;
pub mod font;
pub mod portrait;
pub mod sprite;
pub mod tileset;
pub mod title;

mod picture;

pub use picture::{EGA, Masked, Picture};
