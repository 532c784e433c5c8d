//! Pictures, all in the 16 colours of the EGA card.
//!
//! ```
//! use dryfork_formats::Reader;
//! use dryfork_formats::graphics::{EGA, title};
//!
//! let file = [0x4E; 288 * 128 / 2];
//! let picture = title::read(Reader::new("TITLE.PIC", &file))?;
//! let [left, right] = [0, 1].map(|x| EGA[usize::from(picture.pixels()[x])]);
//! assert_eq!((left, right), ([0xAA, 0, 0], [0xFF, 0xFF, 0x55]));
//! # Ok::<(), dryfork_formats::Error>(())
//! ```

pub mod cursor;
pub mod ending;
pub mod font;
pub mod portrait;
pub mod sprite;
pub mod tileset;
pub mod title;

mod animation;
mod picture;

pub use animation::{Frame, MAX_FRAMES, TICK_MICROSECONDS};
pub(crate) use picture::bit;
pub use picture::{EGA, Masked, Picture};
