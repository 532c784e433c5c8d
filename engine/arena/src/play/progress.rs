//! How far an episode has come: milestones reached, and the walk toward the next.

use dryfork_core::script::Player;
use dryfork_core::{Event, Game, ItemId, Key, Mode, Place};

use super::approach::Approach;
use super::attempt::Ending;
use super::tally::Fights;
use super::task::{LoadedTask, Milestone, Until};

/// Progress is counted in thousandths, so that it adds up exactly.
pub(crate) const WHOLE: u32 = 1000;

#[derive(Debug, Clone, Default)]
pub(crate) struct Progress {
    reached: usize,
    memory: Memory,
    /// Toward the next milestone, once the party has been on its map.
    approach: Option<Approach>,
    /// It never falls, so walking to and fro earns nothing.
    pub(crate) best: u32,
}

/// What a player has read, and where they have been. A game does not keep either.
#[derive(Debug, Clone, Default)]
struct Memory {
    paragraphs: Vec<u16>,
    /// A bit for each location.
    visited: [u64; 4],
}

impl Memory {
    fn follow(&mut self, game: &Game) {
        let location = game.place().location;
        self.visited[usize::from(location / 64)] |= 1 << (location % 64);
        for event in game.events() {
            if let Event::Paragraph { n } | Event::Slide { n } = *event
                && !self.paragraphs.contains(&n)
            {
                self.paragraphs.push(n);
            }
        }
    }

    fn has_visited(&self, location: u8) -> bool {
        self.visited[usize::from(location / 64)] >> (location % 64) & 1 == 1
    }
}

/// A player whose keys are remembered, as those of a task's setup must be.
struct Remembered<'a, P>(&'a mut P, &'a mut Memory);

impl<P: Player> Player for Remembered<'_, P> {
    fn press(&mut self, key: Key) -> &[Event] {
        self.0.press(key);
        self.1.follow(self.0.game());
        self.0.game().events()
    }

    fn game(&self) -> &Game {
        self.0.game()
    }
}

impl Progress {
    /// Plays a task's setup on a new game. There is none if that leaves nothing to play for.
    pub(crate) fn set_up(loaded: &LoadedTask, player: &mut impl Player) -> Option<Self> {
        let mut progress = Self::default();
        progress.memory.follow(player.game());
        loaded.setup.play(&mut Remembered(player, &mut progress.memory), |_| {}).ok()?;
        progress.advance(loaded, player.game(), &Fights::default(), false);
        progress.ending(player.game(), 1).is_none().then_some(progress)
    }

    pub(crate) fn ending(&self, game: &Game, actions_left: u32) -> Option<Ending> {
        if self.best == WHOLE {
            Some(Ending::Passed)
        } else if game.mode().is_over() {
            Some(Ending::GameOver)
        } else {
            (actions_left == 0).then_some(Ending::OutOfActions)
        }
    }

    /// Takes in the game after a key.
    pub(crate) fn follow(&mut self, loaded: &LoadedTask, game: &Game, fights: &Fights) {
        self.memory.follow(game);
        self.advance(loaded, game, fights, is_quiet(game));
    }

    fn advance(&mut self, loaded: &LoadedTask, game: &Game, fights: &Fights, is_quiet: bool) {
        let milestones = &loaded.milestones;
        let mut scene = Scene { game, fights, memory: &self.memory, is_quiet };
        debug_assert_eq!(
            scene.passed(&milestones[self.reached..]),
            Scene { is_quiet: false, ..scene }.passed(&milestones[self.reached..]),
        );
        while let Some(count) = scene.passed(&milestones[self.reached..]) {
            self.reached += count;
            self.approach = None;
            // The next may have been met long ago.
            scene.is_quiet = false;
        }
        let goal = milestones.get(self.reached).and_then(|next| next.at).map(Place::from);
        let nearness = match goal.filter(|goal| goal.location == game.place().location) {
            Some(goal) => {
                let measure = || Approach::to(goal, game, &loaded.distances[self.reached]);
                self.approach.get_or_insert_with(measure).nearness(game.place())
            }
            None => 0,
        };
        let now = (self.reached as u32 * WHOLE + nearness) / milestones.len() as u32;
        self.best = self.best.max(now);
    }
}

/// Whether the last key left alone what the party carries, what it has read, and the maps. Most do.
pub(crate) fn is_quiet(game: &Game) -> bool {
    use Event::*;
    game.events().iter().all(|event| {
        matches!(
            event,
            Input { .. }
                | Ignored { .. }
                | Cancel
                | Prompt { .. }
                | Move { .. }
                | Blocked { .. }
                | Bump { .. }
                | Look { .. }
                | Message { .. }
                | Refused { .. }
                | Rest
                | CharOpen { .. }
                | CharClose
                | Save { .. }
        )
    })
}

/// The game just after a key.
#[derive(Clone, Copy)]
struct Scene<'a> {
    game: &'a Game,
    fights: &'a Fights,
    memory: &'a Memory,
    is_quiet: bool,
}

impl Scene<'_> {
    /// How many of the milestones `ahead` have just been left behind, if any.
    fn passed(&self, ahead: &[Milestone]) -> Option<usize> {
        let optional = ahead.iter().take_while(|milestone| milestone.optional).count();
        let within_reach = &ahead[..ahead.len().min(optional + 1)];
        within_reach.iter().rposition(|milestone| self.shows(&milestone.until)).map(|at| at + 1)
    }

    fn shows(&self, until: &Until) -> bool {
        let Self { game, fights, memory, is_quiet } = *self;
        let is = |id: ItemId, name: &str| *game.world().item(id).name == *name;
        let saw = |wanted: &dyn Fn(&Event) -> bool| game.events().iter().any(wanted);
        let mut members = game.party().members().iter();
        match until {
            Until::Won => *game.mode() == Mode::Won,
            Until::ShopOpen => matches!(game.mode(), Mode::Shop { .. }),
            Until::Recruited => saw(&|event| matches!(event, Event::Recruit { .. })),
            Until::SkillTried => saw(&|event| matches!(event, Event::Check { .. })),
            Until::Mode(name) => game.mode().name() == name,
            &Until::Reached(place) => game.place() == place.into(),
            _ if is_quiet => false,
            &Until::Changed(place) => game.has_changed(place.into()),
            Until::Paragraph(n) => memory.paragraphs.contains(n),
            Until::Carrying(item) => {
                members.any(|member| member.items().any(|(_, held)| is(held.item, item)))
            }
            Until::Bought(name) => {
                saw(&|event| matches!(*event, Event::Buy { item, .. } if is(item, name)))
            }
            Until::Equipped { who, item } => members.any(|member| {
                let mut worn = member.items().filter(|&(pocket, _)| member.has_equipped(pocket));
                *member.name == **who && worn.any(|(_, held)| is(held.item, item))
            }),
            &Until::Felled(count) => fights.felled >= count,
            &Until::FightsWon(count) => fights.won >= count,
            &Until::Objective(number) => {
                let done = || game.objectives_done(&memory.paragraphs, |at| memory.has_visited(at));
                !game.mode().is_over() && done() >= number
            }
        }
    }
}
