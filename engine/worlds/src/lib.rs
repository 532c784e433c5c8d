//! Snow, forest, marsh, coast, a ruined city, caves and rooms, with their props and creatures; and paintings.
//!
//! They are drawn when a scenario is compiled, and its pack carries those that it uses in the same
//! form as an author's own pictures. None of this code is in a page.

mod creatures;
mod floors;
mod grounds;
mod painting;
mod props;
mod realms;
mod skylines;
mod tiling;
mod title;
mod walls;

pub use creatures::{creature, creature_words};
pub use painting::{Layer, painting, painting_words, skyline, skyline_words};
pub use props::{prop, prop_words};
pub use realms::{Kit, WORLDS, World, world_of};
