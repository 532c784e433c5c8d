//! A fight as a scene. The engine has already played the round; this shows its events one by one.

use crate::app::App;
use crate::card::Card;
use dryfork_core::event::Outcome;
use dryfork_core::view::Line;
use dryfork_core::{Condition, Event, Game, Member, Mode};
use dryfork_render::fight::FightScene;
use std::collections::VecDeque;

const HURRY: f32 = 3.5;

pub(crate) struct Playback {
    pub(crate) scene: FightScene,
    /// The party as of the event on screen, so that its cards give nothing away.
    pub(crate) party: Vec<Member>,
    pub(crate) is_hurried: bool,
    queue: VecDeque<(Event, Option<Line>)>,
    /// Seconds into the event on screen, and how many it wants.
    elapsed: f32,
    length: f32,
    /// What was gained, once the fight is won.
    spoils: Option<Vec<Line>>,
}

impl Playback {
    fn new(scene: FightScene, game: &Game) -> Self {
        let party = game.party().members().to_vec();
        Self {
            scene,
            party,
            is_hurried: false,
            queue: VecDeque::new(),
            elapsed: 0.0,
            length: 0.0,
            spoils: None,
        }
    }

    pub(crate) fn opening(before: &Game, start: &Event) -> Option<Self> {
        Some(Self::new(FightScene::opening(before, start)?, before))
    }

    pub(crate) fn resumed(game: &Game) -> Option<Self> {
        Some(Self::new(FightScene::new(game)?, game))
    }

    pub(crate) fn enqueue(&mut self, event: Event, line: Option<Line>) {
        if !matches!(event, Event::Input { .. } | Event::Ignored { .. } | Event::Cancel) {
            self.queue.push_back((event, line));
        }
    }

    pub(crate) fn is_playing(&self) -> bool {
        !self.queue.is_empty() || self.elapsed < self.length
    }

    /// How far through the event on screen, from 0 to 1.
    pub(crate) fn progress(&self) -> f32 {
        if self.elapsed < self.length { self.elapsed / self.length } else { 1.0 }
    }

    fn begin(&mut self, event: &Event, line: Option<&Line>) {
        self.elapsed = (self.elapsed - self.length).max(0.0);
        self.length = self.scene.begin(event);
        let mut change = |slot: dryfork_core::Slot, change: &dyn Fn(&mut Member)| {
            self.party.get_mut(slot.index()).map(change)
        };
        match *event {
            Event::MonsterAttack { member, damage: Some(damage), .. } => {
                change(member, &|member| {
                    member.hp = u32::from(member.hp).saturating_sub(damage) as u16
                })
            }
            Event::UseItem { target, heal, .. } => change(target, &|member| member.hp += heal),
            Event::Unconscious { member } => {
                change(member, &|member| member.condition = Condition::Unconscious)
            }
            Event::Death { member } => change(member, &|member| member.condition = Condition::Dead),
            Event::Bonesetting { target, success: true, .. } => {
                change(target, &|member| (member.hp, member.condition) = (1, Condition::Conscious))
            }
            _ => None,
        };
        match (event, &mut self.spoils) {
            (Event::CombatEnd { result: Outcome::Victory, .. }, spoils) => {
                *spoils = Some(Vec::new())
            }
            (_, Some(spoils)) => spoils.extend(line.cloned()),
            _ => {}
        }
    }
}

impl App {
    pub(crate) fn is_scene_playing(&self) -> bool {
        self.playback.as_ref().is_some_and(Playback::is_playing)
    }

    /// Moves the scene on, and gives whether the page's text has changed.
    pub(crate) fn advance_playback(&mut self, seconds: f32) -> bool {
        let Some(playback) = self.playback.as_mut().filter(|playback| playback.is_playing()) else {
            return false;
        };
        playback.elapsed += seconds * if playback.is_hurried { HURRY } else { 1.0 };
        let mut has_changed = false;
        while let Some(playback) =
            self.playback.as_mut().filter(|playback| playback.elapsed >= playback.length)
        {
            has_changed = true;
            let Some((event, line)) = playback.queue.pop_front() else {
                self.settle_playback();
                break;
            };
            playback.begin(&event, line.as_ref());
            self.report(&event, line);
        }
        has_changed
    }

    pub(crate) fn skip_playback(&mut self) {
        self.sound.muffled(true);
        self.advance_playback(f32::INFINITY);
        self.sound.muffled(false);
    }

    /// After the last event, the scene waits for orders, stays as the picture of a defeat, or goes.
    fn settle_playback(&mut self) {
        let Some(mut playback) = self.playback.take() else { return };
        if matches!(self.game().mode(), Mode::Combat(_) | Mode::GameOver) {
            playback.party = self.game().party().members().to_vec();
            (playback.elapsed, playback.length) = (0.0, 0.0);
            self.playback = Some(playback);
            self.announce_prompt();
        } else if let Some(spoils) = playback.spoils.filter(|spoils| !spoils.is_empty()) {
            self.log.clear();
            self.drop_old_cards();
            self.deal(Card::new("The fight is won".into(), String::new(), spoils));
        }
    }
}
