//! The arrays that a step fills in, each with a row for each game.

use super::observation::{ACTIONS, Foes, Members, Menu, Status, Window};

macro_rules! rows {
    ($($(#[$about:meta])* $name:ident: $row:ty,)*) => {
        pub struct Rows<'a> {
            $($(#[$about])* pub $name: &'a mut [$row],)*
        }

        impl Rows<'_> {
            pub(super) fn are(&self, count: usize) -> bool {
                $(self.$name.len() == count)&&*
            }

            /// Takes the first rows away.
            pub(super) fn split_off(&mut self, count: usize) -> Self {
                Self { $($name: self.$name.split_off_mut(..count).unwrap_or_default(),)* }
            }
        }
    };
}

rows! {
    cells: Window,
    tiles: Window,
    party: Members,
    foes: Foes,
    menu: Menu,
    status: Status,
    action_mask: [i8; ACTIONS],
    reward: f64,
    terminated: bool,
    truncated: bool,
    is_success: bool,
    /// Of the episode.
    seed: i64,
    /// 0 if the task has none.
    par: i64,
    /// A valid action, by lot. The lots are apart from the game's own dice.
    sample: i64,
}
