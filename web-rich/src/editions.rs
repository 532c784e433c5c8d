//! Fetching the earlier edition of an adventure that a save or a link was made in.

use crate::app::App;
use crate::host;
use dryfork_core::World;
use std::sync::Arc;
use wasm_bindgen::prelude::*;

impl App {
    /// Calls `open` with the world for a game of `edition`: at once, unless that must be fetched.
    /// New games still begin in the page's own world.
    pub(crate) fn in_edition(
        &mut self,
        edition: Option<u16>,
        open: impl FnOnce(&mut Self, Arc<World>) + 'static,
    ) {
        let latest = self.world.clone();
        let Some(edition) = edition.filter(|&edition| edition < latest.edition()) else {
            return open(self, latest);
        };
        self.shell.tell(format!("Fetching edition {edition}, which that game was made in…"));
        let asked_on = self.shell.screens_shown;
        let answer = move |pack: Option<Vec<u8>>, trouble: Option<String>| {
            let world = match (pack, trouble) {
                (_, Some(trouble)) => Err(trouble),
                (Some(pack), _) => {
                    World::from_pack("its edition", &pack).map_err(|why| why.to_string())
                }
                (None, None) => Ok(latest),
            };
            App::update(|app| match world {
                // The player has gone on to something else.
                Ok(_) if app.shell.screens_shown != asked_on => {}
                Ok(world) => {
                    app.shell.toast = None;
                    open(app, world);
                }
                Err(why) => app.shell.tell(format!("That game cannot be opened: {why}.")),
            });
        };
        let (id, latest) = (self.world.id(), self.world.edition());
        host::fetch_edition(id, latest, edition, &Closure::once_into_js(answer));
    }
}
