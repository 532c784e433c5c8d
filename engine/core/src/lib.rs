//! The rules of Dry Fork. A key goes in, and events come out.
//!
//! A [`World`] is a scenario's compiled files, read once. A [`Game`] is played in a world: it is
//! small, quick to clone, and exact, so one seed and one list of keys give one list of events. A
//! [`Session`] is a game with its history: messages, a journal, saves, links and rewinding.
//! Nothing here touches a file, a clock or a float.
//!
//! ```no_run
//! use dryfork_core::{Game, Key, Start, World};
//!
//! let world = World::from_pack("dry-fork.pack", &std::fs::read("dry-fork.pack")?)?;
//! let mut game = Game::new(world, Start { seed: 1, create: false });
//! for event in game.press(Key::UP) {
//!     println!("{event:?}");
//! }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod event;
pub mod plot;
#[doc(hidden)]
pub mod probe;
pub mod scene;
pub mod script;
pub mod session;
pub mod tactics;
pub mod text;
pub mod view;

mod action;
mod clock;
mod dice;
mod fight;
mod flags;
mod game;
mod ids;
mod invariants;
mod key;
mod letters;
#[doc(hidden)]
pub mod media;
mod member;
mod mode;
mod party;
mod rules;
mod state;
mod world;

pub use action::{Action, Direction, Menu};
pub use clock::Clock;
pub use event::Event;
pub use fight::{Fight, Group, Order, Typing};
pub use game::{Game, Start};
pub use ids::{GroupId, ItemId, Place, Pocket, SkillId, Slot};
pub use key::{Key, UnknownKey};
pub use member::{Attribute, Condition, Held, Member, Obstacle};
pub use mode::{
    Asking, Draft, DraftStep, KeySet, Mode, Question, Remedy, SheetStep, ShopStep, TrainerStep,
    UseStep,
};
pub use party::Party;
pub use script::Script;
pub use session::Session;
#[doc(hidden)]
pub use world::tiles;
pub use world::{
    Area, DataError, Item, ItemKind, LocatedError, Monster, Part, Skill, World, hook, names, notes,
    notes::Notes,
};

/// Whether this build has the richer rules.
#[deprecated = "every build has the richer rules"]
pub const RICHER: bool = true;
