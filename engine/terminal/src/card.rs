//! Cards: what is laid over the game until a key closes it.

use dryfork_core::view::Prose;
use dryfork_core::{Key, Session};

pub(crate) struct Card {
    pub(crate) title: String,
    pub(crate) passages: Vec<Passage>,
    pub(crate) offer: Option<Offer>,
    /// How many rows are above the window. It may be too many until the card is next drawn.
    pub(crate) scroll: usize,
}

pub(crate) struct Passage {
    pub(crate) heading: String,
    pub(crate) text: Prose,
}

/// What a card can do besides closing, and the letter that does it.
pub(crate) struct Offer {
    pub(crate) letter: char,
    pub(crate) label: &'static str,
    pub(crate) command: Command,
}

pub(crate) enum Command {
    Send(Key),
    /// Goes back to when so many keys had been played.
    Rewind(usize),
    /// Shows so many hints.
    Hint(usize),
    /// Shows one of the ending's slides, from 0.
    Slide(usize),
}

const HELP: [(&str, &str); 5] = [
    (
        "On the map",
        "Arrows walk. Walk into a person, a door or a counter to deal with it. 1 to 7 open a \
         character's sheet, to equip, reload, give and train. J is the journal, and H a hint.",
    ),
    (
        "What you see",
        "@ is the party and ! a fight. Things to talk to, take, open or leave by stand out from \
         the ground. L and an arrow name what is next to you.",
    ),
    (
        "In menus and fights",
        "Press the key beside a choice, in either case. Esc goes back. In a fight, A gives \
         everyone a sensible order.",
    ),
    (
        "The window",
        "PgUp reads older messages, and PgDn the rest of a long menu. A larger window shows more \
         of the map. V shows the plain text frame.",
    ),
    (
        "Leaving",
        "The game is saved after every key. Q on the map, or Ctrl-C anywhere, leaves. S and O \
         keep and load a quick save besides.",
    ),
];

impl Card {
    fn new(title: &str, passages: impl IntoIterator<Item = (String, impl Into<Prose>)>) -> Self {
        let passages =
            passages.into_iter().map(|(heading, text)| Passage { heading, text: text.into() });
        Self { title: title.into(), passages: passages.collect(), offer: None, scroll: 0 }
    }

    pub(crate) fn notice(title: &str, text: String) -> Self {
        Self::new(title, [(String::new(), text)])
    }

    pub(crate) fn about_save(warning: String) -> Self {
        Self::notice("About this save", warning)
    }

    pub(crate) fn offering(self, letter: char, label: &'static str, command: Command) -> Self {
        Self { offer: Some(Offer { letter, label, command }), ..self }
    }

    pub(crate) fn help() -> Self {
        Self::new("Help", HELP.map(|(heading, text)| (heading.into(), text.to_owned())))
    }

    pub(crate) fn hint(session: &Session, shown: usize) -> Self {
        let hints = dryfork_solver::hints(session.game());
        let has_more = hints.len() > shown;
        let card =
            Self::new("A hint", hints.into_iter().take(shown).map(|hint| (String::new(), hint)));
        if has_more { card.offering('H', "Tell me more", Command::Hint(shown + 1)) } else { card }
    }

    pub(crate) fn slide(session: &Session, index: usize) -> Self {
        let (game, slides) = (session.game(), session.game().slides());
        let slide =
            game.world().paragraph(slides[index]).map(|it| (it.heading(), game.prose(&it.text)));
        let card = Self::new(&format!("The end, {} of {}", index + 1, slides.len()), slide);
        if index + 1 < slides.len() {
            card.offering('N', "Next", Command::Slide(index + 1))
        } else {
            card
        }
    }

    /// What to do next, and then all that has been read, the latest first.
    pub(crate) fn journal(session: &Session) -> Self {
        let (game, world) = (session.game(), session.game().world());
        let next =
            session.shown_objective().map(|objective| ("Next".into(), game.prose(&objective.text)));
        let read = session.journal().iter().rev().filter_map(|&n| world.paragraph(n));
        let read = read.map(|paragraph| (paragraph.heading(), game.prose(&paragraph.text)));
        Self::new("Journal", next.into_iter().chain(read))
    }
}
