//! The art of Dry Fork, drawn in code into a pixel buffer.
//!
//! Everything is painted in the [`palette`] on a [`canvas::Sprite`], then lit into a
//! [`canvas::Frame`] that a page can show. Nothing here rolls the rules' dice: variety comes from
//! [`noise`], so the same game always gives the same picture.

pub mod art_set;
pub mod brush;
pub mod canvas;
pub mod classic;
pub mod fight;
pub mod icons;
pub mod light;
pub mod monsters;
pub mod noise;
pub mod palette;
pub mod people;
pub mod title;
pub mod vocabulary;
pub mod world;

mod land;
mod vista;
mod weather;

pub use land::is_raining;
