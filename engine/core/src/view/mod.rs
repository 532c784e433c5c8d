//! Views: what a host may show. A page never works a rule out for itself; it asks here.

mod advice;
mod choices;
mod chores;
mod fight;
mod forecast;
mod frame;
#[doc(hidden)]
pub mod glance;
mod goods;
mod landmarks;
mod lead;
mod narration;
mod objections;
mod plot;
mod prompts;
mod prose;
mod quest;
mod records;
mod route;
mod scenes;
mod sight;
mod snapshot;
mod standing;
mod tactics;

pub use crate::world::tiles::OwnTile;
pub use choices::Choice;
pub use fight::{AllyRecord, CombatRecord, FoeRecord, GroupRecord, IntentRecord, OrderRecord};
pub use goods::{Fit, Ware};
pub use narration::{Line, Tone};
pub use plot::{Quest, Usable};
#[doc(hidden)]
pub use prose::PARAGRAPH_BREAK;
pub use prose::Prose;
pub use records::{AttributeRecord, ItemRecord, MemberRecord, SkillRecord};
pub use route::Route;
pub use scenes::Lesson;
pub use sight::{Feature, MapWindow, Sight, TILES};
pub use snapshot::{MemberSnapshot, Snapshot};
pub use standing::Standing;
pub use tactics::Offer;
