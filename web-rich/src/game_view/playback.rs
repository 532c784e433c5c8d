//! A fight as a scene. The engine has already played the round; this shows its events one by one.

use super::{Card, GameView};
use crate::shell::Shell;
use crate::sound;
use dryfork_core::event::Outcome;
use dryfork_core::view::{Line, Standing};
use dryfork_core::{Event, Game, Member, Mode, Slot};
use dryfork_render::fight::FightScene;
use std::collections::VecDeque;

const HURRY: f32 = 3.5;

pub(crate) struct Playback {
    pub(crate) scene: FightScene,
    /// The party as of the event on screen, so that its cards give nothing away.
    pub(crate) party: Vec<Member>,
    pub(crate) is_hurried: bool,
    /// Whose order is wanted, once the scene has caught up with the game.
    pub(crate) asking: Option<Slot>,
    /// The words for the sound of each group's monsters.
    pub(crate) voices: Vec<String>,
    pub(crate) has_boss: bool,
    queue: VecDeque<(Event, Option<Line>, Standing)>,
    /// Seconds into the event on screen, and how many it wants.
    elapsed: f32,
    length: f32,
    /// What was gained, once the fight is won.
    spoils: Option<Vec<(u32, Line)>>,
}

impl Playback {
    fn new(scene: FightScene, game: &Game, kinds: &mut dyn Iterator<Item = u8>) -> Self {
        let monsters: Vec<_> =
            kinds.filter_map(|kind| game.area().monsters.get(usize::from(kind))).collect();
        let party = game.party().members().to_vec();
        Self {
            scene,
            party,
            is_hurried: false,
            asking: None,
            voices: monsters.iter().map(|monster| sound::voice_of(monster)).collect(),
            has_boss: monsters.iter().any(|monster| game.world().is_boss(monster)),
            queue: VecDeque::new(),
            elapsed: 0.0,
            length: 0.0,
            spoils: None,
        }
    }

    pub(crate) fn opening(before: &Game, start: &Event) -> Option<Self> {
        let Event::EncounterStart { groups } = start else { return None };
        Some(Self::new(
            FightScene::opening(before, start)?,
            before,
            &mut groups.iter().map(|group| group.kind),
        ))
    }

    pub(crate) fn resumed(game: &Game) -> Option<Self> {
        let Mode::Combat(fight) = game.mode() else { return None };
        let mut playback = Self::new(
            FightScene::new(game)?,
            game,
            &mut fight.groups.iter().map(|group| group.monster),
        );
        playback.foresee(game);
        Some(playback)
    }

    /// A forecast costs too much to make for each frame, so it is made after each key.
    pub(super) fn foresee(&mut self, game: &Game) {
        let combat = game.combat().filter(|_| !self.is_playing());
        self.asking = combat.as_ref().filter(|combat| !combat.is_ready).map(|combat| combat.member);
        combat.iter().for_each(|combat| self.scene.foresee(combat));
    }

    pub(crate) fn enqueue(&mut self, event: Event, line: Option<Line>, after: Standing) {
        if !matches!(event, Event::Input { .. } | Event::Ignored { .. } | Event::Cancel) {
            self.queue.push_back((event, line, after));
        }
    }

    pub(crate) fn is_playing(&self) -> bool {
        !self.queue.is_empty() || self.elapsed < self.length
    }

    /// How far through the event on screen, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        if self.elapsed < self.length { self.elapsed / self.length } else { 1.0 }
    }

    fn begin(&mut self, event: &Event, line: Option<&Line>, after: Standing) {
        self.elapsed = (self.elapsed - self.length).max(0.0);
        self.length = self.scene.begin(event, &after);
        self.party = after.party;
        match (event, &mut self.spoils) {
            (Event::CombatEnd { result: Outcome::Victory, .. }, spoils) => {
                *spoils = Some(Vec::new())
            }
            // What is said has a card of its own.
            (Event::Line { .. }, _) => {}
            (Event::Xp { delta, .. }, Some(spoils)) => {
                spoils.extend(line.map(|it| (*delta, it.clone())))
            }
            (_, Some(spoils)) => spoils.extend(line.map(|it| (0, it.clone()))),
            _ => {}
        }
    }
}

/// Makes one line of the same experience for the whole party.
fn with_shares_as_one(spoils: &[(u32, Line)], members: usize) -> Vec<Line> {
    let mut lines = Vec::new();
    for run in spoils.chunk_by(|one, next| one.0 == next.0) {
        let is_shared = run[0].0 > 0 && members > 1 && run.len() == members;
        lines.extend(run.iter().take(if is_shared { 1 } else { run.len() }).map(|it| it.1.clone()));
        if let Some(line) = lines.last_mut().filter(|_| is_shared) {
            line.text = everyone_earns(run[0].0);
        }
    }
    lines
}

pub(super) fn everyone_earns(experience: u32) -> String {
    format!("Everyone earns {experience} experience.")
}

impl GameView {
    pub(crate) fn is_scene_playing(&self) -> bool {
        self.playback.as_ref().is_some_and(Playback::is_playing)
    }

    /// Moves the scene on, and gives whether the page's text has changed.
    pub(crate) fn advance_playback(&mut self, seconds: f32, shell: &mut Shell) -> bool {
        let Some(playback) = self.playback.as_mut().filter(|playback| playback.is_playing()) else {
            return false;
        };
        playback.elapsed += seconds * if playback.is_hurried { HURRY } else { 1.0 };
        let mut has_changed = false;
        while let Some(playback) =
            self.playback.as_mut().filter(|playback| playback.elapsed >= playback.length)
        {
            has_changed = true;
            let Some((event, line, after)) = playback.queue.pop_front() else {
                self.settle_playback(shell);
                break;
            };
            playback.begin(&event, line.as_ref(), after);
            self.report(&event, line, shell);
        }
        has_changed
    }

    pub(crate) fn skip_playback(&mut self, shell: &mut Shell) {
        shell.sound.set_muffled(true);
        self.advance_playback(f32::INFINITY, shell);
        shell.sound.set_muffled(false);
    }

    /// After the last event, the scene waits for orders, stays as the picture of a defeat, or goes.
    fn settle_playback(&mut self, shell: &mut Shell) {
        let Some(mut playback) = self.playback.take() else { return };
        if matches!(self.game().mode(), Mode::Combat(_) | Mode::GameOver) {
            playback.party = self.game().party().members().to_vec();
            (playback.elapsed, playback.length) = (0.0, 0.0);
            playback.foresee(self.game());
            self.playback = Some(playback);
            self.announce_prompt();
        } else if let Some(spoils) = playback.spoils.filter(|spoils| !spoils.is_empty()) {
            self.log.entries.clear();
            let lines = with_shares_as_one(&spoils, self.party().len());
            let card = Card::new("The fight is won".into(), String::new(), lines);
            self.cards.replace(card, self.session.game().world(), shell);
        }
    }
}
