//! The page's address: what it opens, and the link to a game.

use crate::app::App;
use crate::panel::Panel;
use crate::shell::Shell;
use crate::{dom, host};
use dryfork_core::Session;
use web_sys::UrlSearchParams;

const GAME_FRAGMENT: &str = "#game=";

impl App {
    pub(crate) fn follow_address(&mut self) {
        self.show_title();
        if let Err(problem) = self.open_address() {
            self.shell.tell(problem);
        }
    }

    /// A link that is pasted over this page's address does not load the page again.
    pub(crate) fn follow_link(&mut self) {
        if dom::window().location().hash().is_ok_and(|hash| hash.starts_with(GAME_FRAGMENT)) {
            self.follow_address();
        }
    }

    fn open_address(&mut self) -> Result<(), String> {
        let location = dom::window().location();
        let query = UrlSearchParams::new_with_str(&location.search().unwrap_or_default())
            .map_err(|_| String::new())?;
        let number = |name: &str| {
            let parse = |text: String| text.parse::<u32>().ok().filter(|_| !text.starts_with('+'));
            let refusal = || {
                format!("The {name} in the address must be a whole number from 0 to {}.", u32::MAX)
            };
            query.get(name).map(|text| parse(text).ok_or_else(refusal)).transpose()
        };
        self.shell.is_text_view = query.get("view").as_deref() == Some("text");

        if let Some(link) = location.hash().unwrap_or_default().strip_prefix(GAME_FRAGMENT) {
            self.open_link(link.to_owned());
        } else if let Some(name) = query.get("replay") {
            if name != "walkthrough" {
                return Err("The only replay that an address can name is \"walkthrough\".".into());
            }
            self.watch_walkthrough(number("step")?);
        } else if query.has("new") {
            self.new_game(Some(number("seed")?.unwrap_or(self.world.notes().seed)), false);
        }
        Ok(())
    }

    fn open_link(&mut self, link: String) {
        let edition = Session::edition_of_link(&link).ok();
        self.in_edition(edition, move |app, world| match Session::from_link(world, &link) {
            Ok(opened) => {
                let warning = opened.warning();
                app.watch(opened.session.into(), "From a link", None);
                if let Some(warning) = warning {
                    app.shell.tell(warning);
                }
            }
            Err(error) => app.shell.tell(format!("The link cannot be opened: {error}.")),
        });
    }
}

/// Once a game is the player's own, reloading the page must not start the address's game again.
pub(crate) fn forget_game(is_text_view: bool) {
    let bare = host::scenario_address();
    let view = if bare.contains('?') { "&view=text" } else { "?view=text" };
    host::set_address(&[&*bare, if is_text_view { view } else { "" }].concat());
}

pub(crate) fn share(session: &Session, shell: &mut Shell) {
    let Some(link) = session.link() else {
        return shell.tell("This game is too long for a link, or its first keys are no longer kept. Export it as a file.");
    };
    let link = format!("{}{GAME_FRAGMENT}{link}", host::scenario_address());
    host::copy(&link);
    shell.panel = Some(Panel::Link(link));
}
