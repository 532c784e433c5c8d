//! Playing keys, and turning their events into cards, messages, sounds and steps.

use crate::app::{App, Entry, Panel};
use crate::card::Card;
use crate::command::Command;
use crate::playback::Playback;
use crate::sound::Effect;
use crate::troupe::Troupe;
use crate::{dom, host};
use dryfork_core::view::{Feature, Line, Tone};
use dryfork_core::{Event, Game, ItemKind, Key, Mode, Session};
use std::mem::discriminant;

const LOG_ENTRIES: usize = 12;

/// A scene that says more letters than this would not fit in a phone's log, and gets a card.
const LONGEST_IN_THE_LOG: usize = 160;

impl App {
    /// Plays the player's keys, but stops to ask before one that would lose something.
    pub(crate) fn play(&mut self, keys: &[Key]) {
        if self.is_at_title || self.watch.is_some() {
            return;
        }
        if keys == [Key::ESC] && self.take_back_choice() {
            return;
        }
        self.brush_card();
        self.toast.take_if(|toast| !toast.offers_file);
        for (index, &key) in keys.iter().enumerate() {
            if let Some(objection) = self.game().objection(key) {
                self.skip_playback();
                return self.remark(objection);
            }
            if let Some(warning) = self.game().warning(key) {
                (self.walk, self.held) = (None, None);
                self.panel = Some(Panel::Warning(Command::Keys(keys[index..].to_vec()), warning));
                return;
            }
            self.press(key);
        }
    }

    /// Does what a warning held back.
    pub(crate) fn insist(&mut self) {
        match self.panel.take() {
            Some(Panel::Warning(Command::Keys(keys), _)) => {
                keys.into_iter().for_each(|key| self.press(key))
            }
            Some(Panel::Warning(Command::RemovePack(index), _)) => self.remove_pack(index, true),
            _ => {}
        }
    }

    pub(crate) fn press(&mut self, key: Key) {
        self.skip_playback();
        let (before, known) = (self.game().clone(), self.session.journal().len());
        host::note_keys(&[script_word(key), " "].concat(), false);
        let events = self.session.press(key).to_vec();
        self.bearings.take();
        self.remark = None;
        self.has_unsaved_keys = self.watch.is_none();
        if self.game().mode() != before.mode() {
            self.cards.clear();
            self.preamble = None;
        }
        self.troupe.follow(self.session.game(), &before, key);

        let mut lines: Vec<_> = events.iter().map(|event| self.game().narrate(event)).collect();
        if !matches!(before.mode(), Mode::Combat(_)) {
            gather(&events, &mut lines);
        }
        let speech = self.speech_card(&before, key, &lines);
        for (event, line) in events.iter().zip(lines) {
            if let Event::EncounterStart { .. } = event {
                self.playback = Playback::opening(&before, event);
            }
            match (event, &mut self.playback) {
                (&Event::Paragraph { n }, _) => {
                    // Walking over the same words again is no reason to stop.
                    let is_in_passing =
                        self.game().steps() != before.steps() && self.playback.is_none();
                    self.show_paragraph(
                        n,
                        line,
                        is_in_passing && self.session.journal()[..known].contains(&n),
                    );
                }
                (_, Some(playback)) => playback.enqueue(event.clone(), line),
                (_, None) => self.report(event, line),
            }
        }
        speech.into_iter().for_each(|card| self.deal(card));

        if self.game().mode() != before.mode() && !matches!(self.game().mode(), Mode::Create(_)) {
            (self.walk, self.held) = (None, None);
            self.announce_prompt();
        }
        if self.is_text_view {
            self.skip_playback();
        }
    }

    /// A card of all that a scene said, if it has ended and said much.
    fn speech_card(&self, before: &Game, key: Key, lines: &[Option<Line>]) -> Option<Card> {
        let said = lines.iter().flatten().filter(|line| line.tone == Tone::Story);
        let text = said.map(|line| &*line.text).collect::<Vec<_>>().join("\n");
        let is_over = *self.game().mode() == Mode::Map && self.playback.is_none();
        if !is_over || !self.world().is_richer() || text.chars().count() <= LONGEST_IN_THE_LOG {
            return None;
        }
        let (at, [across, down]) = match before.mode() {
            Mode::Ask(asking) => (asking.stage.at, [0, 0]),
            _ => (before.place(), key.direction()?),
        };
        let speaker = before.sight(i16::from(at.x) + across, i16::from(at.y) + down);
        let heading = match speaker.feature {
            Some(Feature::Scene) => before.name_of(&speaker),
            _ => self.game().area().name.clone(),
        };
        Some(Card::new(heading, text, Vec::new()))
    }

    /// While a scene plays, the question that follows it waits its turn.
    pub(crate) fn announce_prompt(&self) {
        let prompt = self.game().prompt();
        if !prompt.is_empty() && !self.is_scene_playing() {
            self.announce(&prompt);
        }
    }

    /// Sounds an event, and says what there is to say about it.
    pub(crate) fn report(&mut self, event: &Event, line: Option<Line>) {
        if let Some(effect) = Effect::of(event, self.game()) {
            self.sound.play(effect);
        }
        if matches!(event, Event::Bump { .. } | Event::Blocked { .. }) {
            self.held = None;
        }
        if let Some(line) = line {
            if !matches!(event, Event::Day { .. }) {
                (self.walk, self.held) = (None, None);
            }
            if let Event::ItemGain { item, .. } = *event
                && self.playback.is_none()
                && self.world().item(item).kind == ItemKind::Quest
            {
                self.drop_old_cards();
                self.deal(Card::of_find(self.world().item(item), &line));
            }
            self.announce(&line.text);
            self.add_entry(line, None);
        }
    }

    fn add_entry(&mut self, line: Line, paragraph: Option<u16>) {
        self.log.retain(|entry| paragraph.is_none() || entry.paragraph != paragraph);
        if self.log.len() == LOG_ENTRIES {
            self.log.pop_front();
        }
        self.log.push_back(Entry { line, paragraph, shown_at: dom::now() });
    }

    fn show_paragraph(&mut self, n: u16, line: Option<Line>, is_old_news: bool) {
        let (Some(paragraph), Some(mut line)) = (self.world().paragraph(n).cloned(), line) else {
            return;
        };
        line.text = paragraph.heading();
        self.add_entry(line, Some(n));
        if is_old_news {
            return;
        }
        (self.walk, self.held) = (None, None);
        self.announce(&paragraph.text);
        if matches!(self.game().mode(), Mode::Confirm(_) | Mode::Won) {
            self.preamble = Some(n);
        } else if self.game().ending() != Some(n) {
            self.drop_old_cards();
            self.deal(Card::new(paragraph.heading(), paragraph.text, Vec::new()));
        }
    }

    /// Puts another game on screen, with nothing of the last one left over.
    pub(crate) fn show(&mut self, session: Session) {
        self.session = session;
        self.bearings.take();
        self.is_at_title = false;
        self.has_unsaved_keys = false;
        (self.panel, self.walk, self.held, self.hover) = (None, None, None, None);
        self.cards.clear();
        self.log.clear();
        self.remark = None;
        self.troupe = Troupe::gathered(self.game());
        self.playback = Playback::resumed(self.game());

        if self.playback.is_some() {
            let latest: Vec<Line> = self.session.messages().cloned().collect();
            let told = latest.into_iter().filter(|line| line.tone != Tone::Paragraph);
            told.for_each(|line| self.add_entry(line, None));
        }

        let latest = self.session.journal().last().copied();

        let last_read = self.game().events().iter().rev().find_map(|event| match *event {
            Event::Paragraph { n } => Some(n),
            _ => None,
        });
        self.preamble = last_read.or(latest.filter(|_| *self.game().mode() == Mode::Won));
        if let Some(n) =
            latest.filter(|_| self.session.keys().is_empty() && self.game().steps() == 0)
        {
            self.show_paragraph(n, self.game().narrate(&Event::Paragraph { n }), false);
        }

        let start = self.session.start();
        let header =
            format!("seed {}\nstart {}\n", start.seed, if start.create { "create" } else { "new" });
        let words = self.session.keys().iter().flat_map(|&key| [script_word(key), " "]);
        host::note_keys(&words.fold(header, |script, word| script + word), true);
    }
}

/// Makes one line of what a scene does to each member, which would crowd its story out of the log.
fn gather(events: &[Event], lines: &mut [Option<Line>]) {
    for (index, event) in events.iter().enumerate() {
        let is_alike =
            |at: &usize| discriminant(&events[*at]) == discriminant(event) && lines[*at].is_some();
        if matches!(event, Event::Hurt { .. } | Event::Xp { .. } | Event::Promote { .. })
            && let Some(first) = (0..index).find(is_alike)
            && let (Some(line), Some(first)) = (lines[index].take(), &mut lines[first])
        {
            first.text = match event {
                Event::Xp { delta, .. } => format!("Everyone earns {delta} experience."),
                _ => format!("{} {}", first.text, line.text),
            };
        }
    }
}

fn script_word(key: Key) -> &'static str {
    match key.name() {
        " " => "SPACE",
        // At the start of a line, this would begin a caption.
        ">" => ">*1",
        name => name,
    }
}
