//! A session: a game, the keys that led to it, and what its player has read and seen on the way.

mod carry;
mod exchange;
mod link;
mod memory_cells;
mod outlook;
mod revision;
mod save;
pub(crate) mod staging;
mod story;

pub use link::MAX_LINK;
pub use outlook::{DeadEnd, Move, Outlook};
pub use revision::Revision;
pub use save::{MAX_SAVE, Origin, SaveError};
pub use story::{Loss, Moment, MomentKind};

use crate::game::Play;
use crate::notes::Objective;
use crate::script::{Player, RanOut, Script};
use crate::view::{Feature, Line};
use crate::{Clock, Event, Game, Key, Place, Start, World};
use outlook::Foresight;
use std::sync::Arc;
use story::Story;

/// The most keys that a history holds. Past this, the older half is let go.
pub const MAX_KEYS: usize = 2_000_000;

/// How often the whole game is kept, so that seeking never replays more keys than this.
const KEYS_BETWEEN_STOPS: usize = 4096;

/// How far back [`Session::history`] goes.
const KEYS_OF_HISTORY: usize = 4096;
const LINES_OF_HISTORY: usize = 500;

#[derive(Debug, Clone)]
pub struct Session {
    start: Start,
    game: Game,
    story: Story,
    keys: Vec<Key>,
    /// One byte for each key, from the game after it. A replay that drifts is caught by these.
    proofs: Vec<u8>,
    /// Stop `n` is the game after `n * KEYS_BETWEEN_STOPS` keys. There is always a first.
    stops: Vec<Arc<Stop>>,
    moments: Vec<Moment>,
    foresight: Foresight,
}

/// The whole of a game at one key, from which the keys after it can be played again.
#[derive(Debug, Clone, PartialEq, Eq)]
struct Stop {
    play: Play,
    story: Story,
}

/// A script that has been played through, to be watched.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Replay {
    pub session: Session,
    /// Each caption, with the number of keys that come before it.
    pub captions: Vec<(usize, Arc<str>)>,
}

/// A save or a link that has been opened.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Opened {
    pub session: Session,
    /// The first key that no longer plays as it did, if the scenario's figures or the rules have
    /// changed. A save then opens where it was made, but cannot be rewound; a link stops there.
    pub drift: Option<Drift>,
    /// Each is a sentence.
    warnings: Vec<String>,
}

impl Opened {
    /// What to tell the player, if the game is not quite as it was left.
    pub fn warning(&self) -> Option<String> {
        (!self.warnings.is_empty()).then(|| self.warnings.join(" "))
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[error("this game no longer replays as it was played: it first differs at key {number}, {key}")]
#[non_exhaustive]
pub struct Drift {
    /// From 1.
    pub number: usize,
    pub key: Key,
}

impl Session {
    /// A new game. Its opening events are in [`Game::events`].
    pub fn new(world: Arc<World>, start: Start) -> Self {
        Self::opening(Game::new(world, start), start)
    }

    /// A new game in which `O` loads what `S` saved in `earlier`.
    pub fn with_save_of(earlier: &Self, start: Start) -> Self {
        let mut game = Game::new(earlier.game.world().clone(), start);
        game.play.saved.clone_from(&earlier.game.play.saved);
        Self::opening(game, start)
    }

    fn opening(game: Game, start: Start) -> Self {
        let mut story = Story::default();
        story.follow(&game, 0, &mut Vec::new());
        Self::beginning_at(game, story, start)
    }

    fn beginning_at(game: Game, story: Story, start: Start) -> Self {
        let stops = vec![Arc::new(Stop { play: game.play.clone(), story: story.clone() })];
        Self {
            start,
            game,
            story,
            keys: Vec::new(),
            proofs: Vec::new(),
            stops,
            moments: Vec::new(),
            foresight: Foresight::default(),
        }
    }

    /// This game with no keys behind it. Its world may not be the one that its story was told in.
    fn without_history(self) -> Self {
        let mut story = self.story.without_history();
        story.look_around(self.game.place());
        story.count_losses(&self.game);
        Self::beginning_at(self.game, story, self.start)
    }

    /// Plays one key, remembers it, and gives its events.
    pub fn press(&mut self, key: Key) -> &[Event] {
        if self.keys.len() == MAX_KEYS {
            self.forget_older_half();
        }
        self.game.press(key);
        self.keys.push(key);
        self.proofs.push(proof(&self.game));
        self.story.follow(&self.game, self.keys.len(), &mut self.moments);
        self.foresight.follow(&self.game, self.keys.len());
        if self.keys.len().is_multiple_of(KEYS_BETWEEN_STOPS) {
            self.stops
                .push(Arc::new(Stop { play: self.game.play.clone(), story: self.story.clone() }));
        }
        self.game.events()
    }

    fn forget_older_half(&mut self) {
        let halfway = self.after(self.keys.len() / 2);
        let mut shorter =
            Self::beginning_at(halfway.game, halfway.story.without_history(), self.start);
        for &key in &self.keys[halfway.keys.len()..] {
            shorter.press(key);
        }
        *self = shorter;
    }

    /// This session as it was after its first `count` keys. It can be played on from there.
    pub fn after(&self, count: usize) -> Self {
        let count = count.min(self.keys.len());
        // Starting at least one key back gives the game that key's events.
        let stops = &self.stops[..=count.saturating_sub(1) / KEYS_BETWEEN_STOPS];
        let (stop, kept) = (&stops[stops.len() - 1], (stops.len() - 1) * KEYS_BETWEEN_STOPS);
        let mut past = Self {
            start: self.start,
            game: Game::resume(self.game.world().clone(), stop.play.clone()),
            story: stop.story.clone(),
            keys: self.keys[..kept].to_vec(),
            proofs: self.proofs[..kept].to_vec(),
            stops: stops.to_vec(),
            moments: self.moments.iter().take_while(|moment| moment.key <= kept).cloned().collect(),
            foresight: Foresight::default(),
        };
        for &key in &self.keys[kept..count] {
            past.press(key);
        }
        past
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn start(&self) -> Start {
        self.start
    }

    pub fn keys(&self) -> &[Key] {
        &self.keys
    }

    /// The latest messages, oldest first.
    pub fn messages(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.story.log.iter()
    }

    /// The messages of the latest keys, oldest first, each with its time. They are played again to
    /// find them, so a session that has no keys has only its [`Self::messages`].
    pub fn history(&self) -> Vec<(Clock, Line)> {
        let from = self.keys.len().saturating_sub(KEYS_OF_HISTORY);
        let Self { mut game, story, .. } = self.after(from);
        let earlier = story.log.into_iter().filter(|_| from == 0);
        let mut lines: Vec<_> = earlier.map(|line| (game.clock(), line)).collect();
        for &key in &self.keys[from..] {
            game.press(key);
            let told = game.events().iter().filter_map(|event| game.narrate(event));
            lines.extend(told.map(|line| (game.clock(), line)));
        }
        lines.split_off(lines.len().saturating_sub(LINES_OF_HISTORY))
    }

    /// The paragraphs that have been shown, each once, in the order they first were.
    pub fn journal(&self) -> &[u16] {
        &self.story.journal
    }

    /// The fights, places and first readings so far, in order.
    pub fn moments(&self) -> &[Moment] {
        &self.moments
    }

    /// Whether the party has been near enough to a cell to have it on its map.
    pub fn has_seen(&self, place: Place) -> bool {
        self.story.has_seen(place)
    }

    /// An item that the game cannot be won without, and that can no longer be had.
    pub fn loss(&self) -> Option<Loss> {
        self.story.losses.iter().copied().find(|loss| self.game.is_needed(loss.item))
    }

    /// How many keys had been played when the party last stood on the map with nothing open.
    /// After a defeat, that is just before the fight.
    pub fn last_calm(&self) -> usize {
        self.story.last_calm as usize
    }

    /// For a list of saves, such as `Saltwell · day 1 08:24 · Hessa Brand, Tobin Ash`.
    pub fn label(&self) -> String {
        let game = &self.game;
        let names: Vec<&str> = game.party().members().iter().map(|member| &*member.name).collect();
        let party = if names.is_empty() { "No party yet".into() } else { names.join(", ") };
        format!("{} · {} · {party}", game.area().name, game.clock())
    }

    /// What the scenario asks of the player now: the stage of the quest that they follow, or else
    /// the main story's next. Show its text through [`Game::prose`].
    pub fn objective(&self) -> Option<&Objective> {
        let followed = self.game.followed_objective().filter(|_| !self.game.mode().is_over());
        followed.or_else(|| self.main_objective())
    }

    /// The same for the main story, whichever quest is followed.
    pub fn main_objective(&self) -> Option<&Objective> {
        let has_visited = |location| self.story.has_visited(location);
        let current = self.game.objectives_done(&self.story.journal, has_visited);
        let objectives = &self.game.world().notes().objectives;
        objectives.get(current).filter(|_| !self.game.mode().is_over())
    }

    /// The objective to put on screen. One that sends the party to a shop may be done in the
    /// doorway, and then it stays until they have been to the counter or have walked away.
    pub fn shown_objective(&self) -> Option<&Objective> {
        const STEPS_FROM_THE_DOOR: u16 = 5;
        let (game, current) = (&self.game, self.objective()?);
        if game.followed_quest().is_some() {
            return Some(current);
        }
        let objectives = game.world().notes().objectives.iter();
        let before = objectives.take_while(|&each| !std::ptr::eq(each, current)).last();
        let is_at_the_door = |before: &&Objective| {
            let counter = before.at.map(Place::from).filter(|counter| {
                counter.location == game.place().location && !self.story.shops.contains(counter)
            });
            counter.map(|at| game.sight(at.x.into(), at.y.into())).is_some_and(|sight| {
                matches!(sight.feature, Some(Feature::Shop { .. }))
                    && game.distance_to(&sight) <= STEPS_FROM_THE_DOOR
            })
        };
        before.filter(is_at_the_door).or(Some(current))
    }

    /// 24 lines of 80 columns. Hosts show [`Game::key_line`] under it.
    pub fn text_frame(&self) -> String {
        self.game.text_frame(self.messages())
    }
}

/// A byte that all but surely changes when a key plays differently. It reads no prose.
fn proof(game: &Game) -> u8 {
    let state = &game.play.state;
    let mix = |hash: u32, value: u32| (hash.rotate_left(13) ^ value).wrapping_mul(0x9E37_79B1);
    let place = u32::from_le_bytes([
        state.place.location,
        state.place.x,
        state.place.y,
        game.mode().name().len() as u8,
    ]);
    let members = state.party.members().iter().flat_map(|member| {
        let pack = member.pockets.iter().flatten();
        let pack = pack.map(|held| u32::from(held.item.0) << 16 | u32::from(held.status)).sum();
        [member.money, member.xp, member.hp.into(), member.skill_points.into(), pack]
    });
    let monsters = match game.mode() {
        crate::Mode::Combat(fight) => {
            fight.groups.iter().flat_map(|group| &group.hp).copied().fold(0, mix)
        }
        _ => 0,
    };
    let values = [state.dice.state, place, state.clock.minute_of_day().into(), monsters]
        .into_iter()
        .chain(members);
    (values.fold(0, mix) >> 24) as u8
}

impl Replay {
    /// Plays `script` from a new game, with the scenario's seed if the script has none.
    pub fn of(world: Arc<World>, script: &Script) -> Result<Self, RanOut> {
        let start =
            Start { seed: script.seed.unwrap_or(world.notes().seed), create: script.create };
        let mut replay = Self::from(Session::new(world, start));
        script.play(&mut replay, |_| {})?;
        Ok(replay)
    }

    /// The caption that goes with the game after `count` keys.
    pub fn caption_after(&self, count: usize) -> Option<&str> {
        self.captions.iter().rfind(|&&(at, _)| at < count.max(1)).map(|(_, text)| &**text)
    }

    /// How many keys it takes to make step `step`, or all of them if it is never made.
    pub fn keys_to_step(&self, step: u32) -> usize {
        let mut game = self.session.after(0).game;
        let keys = self.session.keys().iter();
        keys.take_while(|&&key| game.steps() < step && !game.press(key).is_empty()).count()
    }
}

impl From<Session> for Replay {
    fn from(session: Session) -> Self {
        Self { session, captions: Vec::new() }
    }
}

impl Player for Replay {
    fn press(&mut self, key: Key) -> &[Event] {
        self.session.press(key)
    }

    fn game(&self) -> &Game {
        &self.session.game
    }

    fn caption(&mut self, text: &Arc<str>) {
        self.captions.push((self.session.keys.len(), text.clone()));
    }
}
