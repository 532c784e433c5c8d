//! The game in a terminal. It draws the engine's views and sends it keys, and knows no rule.

mod app;
mod card;
mod console;
mod draw;
mod keyboard;

use std::io;
use std::sync::Arc;

use dryfork_core::{Session, World};

use app::App;
use console::{Console, Input};

/// Where games are kept between runs. Troubles are sentences, and are shown to the player.
pub trait Shelf {
    /// The games that can be continued, the latest first.
    fn games(&mut self) -> Vec<Result<Session, String>>;

    /// Says which of [`Self::games`] is played from now on, or that a new one is.
    fn choose(&mut self, game: Option<usize>);

    /// What to tell the player of the game that has just been opened.
    fn warning(&self) -> Option<String> {
        None
    }

    /// Keeps the game that is being played.
    fn keep(&mut self, session: &Session) -> Result<(), String>;
}

/// Takes over the terminal until the player leaves, and gives the game that was open then.
/// Without a `first` game, it opens at the title.
///
/// The process should end soon after: a thread goes on reading the keyboard.
pub fn play(
    world: Arc<World>,
    first: Option<Session>,
    shelf: &mut dyn Shelf,
) -> io::Result<Option<Session>> {
    let mut app = App::new(world, first, shelf);
    let mut console = Console::take()?;
    loop {
        app.autosave();
        console.draw(|buffer| draw::screen(&mut app, buffer))?;
        // All that has been typed is played before the next save, so a slow disk delays no key.
        for input in console.inputs() {
            match input {
                Input::Press(press) => app.press(press),
                Input::Resize => {}
                Input::Suspend => console.suspend()?,
                Input::Quit => app.quit(),
                Input::Signal(signal) => {
                    app.autosave();
                    return console.die_of(signal).map(|()| None);
                }
            }
            if app.has_quit() {
                app.autosave();
                return Ok(app.into_session());
            }
        }
    }
}
