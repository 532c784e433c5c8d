//! Pressing a key, and turning its events into cards, messages, sounds and fight scenes.

use super::{Card, GameView, Playback, script_word};
use crate::shell::Shell;
use crate::{dom, host, sound};
use dryfork_core::view::{Feature, Line, Prose};
use dryfork_core::{Event, Game, ItemKind, Key, Mode, Place};
use std::mem::discriminant;

/// A scene that says more letters than this would not fit in a phone's log, and gets a card.
const LONGEST_IN_THE_LOG: usize = 160;

impl GameView {
    /// Gives whether there is news, which a party on its way should stop for.
    pub(crate) fn press(&mut self, key: Key, shell: &mut Shell) -> bool {
        self.skip_playback(shell);
        let (before, pages_known) = (self.game().clone(), self.session.journal().len());
        host::note_keys(&[script_word(key), " "].concat(), false);
        let events = self.session.press(key).to_vec();
        self.markers.take();
        self.log.remark = None;
        self.party_walk.follow(self.session.game(), &before, key);
        let is_new_mode = self.game().mode() != before.mode();
        if is_new_mode {
            self.cards.clear();
            self.preamble = None;
        }

        let mut lines: Vec<_> =
            self.game().events().iter().map(|event| self.game().narrate(event)).collect();
        if !matches!(before.mode(), Mode::Combat(_)) {
            merge_alike(&events, &mut lines);
        }
        let speech = self.speech_card(&before, key, &lines);
        let mut has_news = is_new_mode;
        for ((event, line), after) in
            events.into_iter().zip(lines).zip(self.game().standings_since(&before))
        {
            if let Event::EncounterStart { .. } = event {
                self.playback = Playback::opening(&before, &event);
                has_news = true;
            }
            if let Event::Paragraph { n } = event {
                // Walking over the same words again is no reason to stop.
                let is_in_passing =
                    self.game().steps() != before.steps() && self.playback.is_none();
                let is_old = is_in_passing && self.session.journal()[..pages_known].contains(&n);
                self.show_paragraph(n, line, is_old, shell);
                has_news |= !is_old;
            } else if let Event::Slide { .. } = event {
                // The ending's own screen shows these, one at a time.
            } else if let Some(playback) = &mut self.playback {
                playback.enqueue(event, line, after);
            } else {
                has_news |= line.is_some() && !matches!(event, Event::Day { .. });
                self.report(&event, line, shell);
            }
        }
        if let Some(card) = speech {
            self.cards.add(card, shell);
        }

        if let Some(playback) = &mut self.playback {
            playback.foresee(self.session.game());
        }
        if is_new_mode && !matches!(self.game().mode(), Mode::Create(_)) {
            self.announce_prompt();
        }
        if shell.is_text_view {
            self.skip_playback(shell);
        }
        has_news
    }

    /// A card of all that a scene said, if it has ended, and said much or has a face to say it.
    fn speech_card(&self, before: &Game, key: Key, lines: &[Option<Line>]) -> Option<Card> {
        let told = self.game().events().iter().zip(lines);
        let said = told.filter(|(event, _)| matches!(event, Event::Message { .. }));
        let prose =
            Prose::of_paragraphs(said.filter_map(|(_, line)| Some(line.as_ref()?.as_prose())));
        let is_over = *self.game().mode() == Mode::Map && self.playback.is_none();
        if !is_over || !self.world().is_richer() || prose.is_empty() {
            return None;
        }
        let (at, [across, down]) = match before.mode() {
            Mode::Ask(asking) => (asking.stage.at, [0, 0]),
            _ => (before.place(), key.direction()?),
        };
        let speaker = before.sight(i16::from(at.x) + across, i16::from(at.y) + down);
        let face = self.world().talker_at(Place { x: speaker.x as u8, y: speaker.y as u8, ..at });
        if face.is_none() && prose.text().chars().count() <= LONGEST_IN_THE_LOG {
            return None;
        }
        let heading = match speaker.feature {
            Some(Feature::Scene) => before.name_of(&speaker),
            _ => self.game().area().name.clone(),
        };
        Some(Card::new(heading, prose, Vec::new()).spoken_by(face))
    }

    /// While a scene plays, the question that follows it waits its turn.
    pub(super) fn announce_prompt(&self) {
        let prompt = self.game().prompt();
        if prompt.is_empty() || self.is_scene_playing() {
            return;
        }
        // What the enemy means to do is said once, before the round's first order.
        if self.game().keys_to_back_out().is_empty() {
            for foe in self.game().combat().iter().flat_map(|combat| &combat.foes) {
                foe.intent
                    .iter()
                    .for_each(|intent| dom::announce(&format!("{}: {}.", foe.label, intent.text)));
            }
        }
        dom::announce(&prompt);
    }

    /// Sounds an event, and says what there is to say about it.
    pub(super) fn report(&mut self, event: &Event, line: Option<Line>, shell: &mut Shell) {
        let game = self.session.game();
        let voices = self.playback.as_ref().map_or(&[][..], |playback| &playback.voices);
        if let Some(words) = sound::of_event(event, game, voices) {
            shell.sound.play(&words);
        }
        let Some(line) = line else { return };
        if let Event::ItemGain { item, .. } = *event
            && self.playback.is_none()
            && game.world().item(item).kind == ItemKind::Quest
        {
            self.cards.replace(Card::of_find(game.world().item(item), &line), game.world(), shell);
        }
        if let Event::Line { speech, asks: false } = *event
            && !game.mode().is_over()
        {
            let name = game.speaker_name(speech.speaker).unwrap_or(&game.area().name);
            self.cards.add(
                Card::new(name.into(), line.as_prose(), Vec::new()).spoken_by(Some(speech)),
                shell,
            );
        }
        dom::announce(&line.text);
        self.log.add(line, None);
    }

    /// One that `is_old` gets only its line in the log.
    pub(super) fn show_paragraph(
        &mut self,
        n: u16,
        line: Option<Line>,
        is_old: bool,
        shell: &mut Shell,
    ) {
        let game = self.session.game();
        let Some((paragraph, mut line)) = game.world().paragraph(n).zip(line) else { return };
        let (prose, text) =
            (line.as_prose(), std::mem::replace(&mut line.text, paragraph.heading()));
        line.prose = None;
        self.log.add(line, Some(n));
        if is_old {
            return;
        }
        dom::announce(&text);
        if matches!(game.mode(), Mode::Confirm(_) | Mode::Won) {
            self.preamble = Some(n);
        } else if game.ending() != Some(n) {
            self.cards.replace(Card::of_paragraph(paragraph, prose), game.world(), shell);
        }
    }
}

/// Makes one line of what a scene does to each member, which would crowd its story out of the log.
fn merge_alike(events: &[Event], lines: &mut [Option<Line>]) {
    for (index, event) in events.iter().enumerate() {
        let is_alike =
            |at: &usize| discriminant(&events[*at]) == discriminant(event) && lines[*at].is_some();
        if matches!(event, Event::Hurt { .. } | Event::Xp { .. } | Event::Promote { .. })
            && let Some(first) = (0..index).find(is_alike)
            && let (Some(line), Some(first)) = (lines[index].take(), &mut lines[first])
        {
            first.text = match event {
                Event::Xp { delta, .. } => super::playback::everyone_earns(*delta),
                _ => format!("{} {}", first.text, line.text),
            };
        }
    }
}
