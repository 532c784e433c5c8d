//! Sound, through Web Audio. Nothing is made until the player's first gesture.

mod synth;

use dryfork_core::tactics::Deed;
use dryfork_core::{Event, Game, Mode};
use dryfork_render::light::Daylight;
use web_sys::{AudioBuffer, AudioContext, AudioNode, GainNode};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Effect {
    StepOnSand,
    StepOnWood,
    StepOnStone,
    Thud,
    Shot,
    Swing,
    Clack,
    Coins,
    Paper,
    Water,
    /// One note of a guitar. The theme is made of it.
    Pluck,
    Wind,
    Insects,
    Drips,
}

const AMBIENCES: [Effect; 3] = [Effect::Wind, Effect::Insects, Effect::Drips];

/// The theme: semitones above the pluck's own note, and the beats until the next one.
const THEME: [(i8, u8); 22] = [
    (-12, 1),
    (0, 1),
    (7, 2),
    (5, 1),
    (3, 1),
    (0, 6),
    (-12, 1),
    (0, 1),
    (7, 2),
    (10, 1),
    (7, 7),
    (-16, 1),
    (3, 1),
    (8, 2),
    (7, 1),
    (5, 3),
    (-14, 1),
    (2, 1),
    (5, 2),
    (3, 1),
    (2, 2),
    (0, 14),
];
const SECONDS_A_BEAT: f64 = 0.42;
const SECONDS_BETWEEN_THEMES: f64 = 45.0;

impl Effect {
    pub(crate) fn of(event: &Event, game: &Game) -> Option<Self> {
        Some(match *event {
            Event::Move { x, y, .. } => {
                match game.sight(x.into(), y.into()).tile_name().unwrap_or_default() {
                    ground if ground.starts_with("plank") => Self::StepOnWood,
                    "concrete floor" | "stairs" | "ford stones" | "gravel bed" | "salt crust" => {
                        Self::StepOnStone
                    }
                    _ => Self::StepOnSand,
                }
            }
            Event::Deed { deed, .. } => match deed {
                Deed::Shot | Deed::Stray | Deed::Blast | Deed::Pin => Self::Shot,
                Deed::Swing | Deed::Fail | Deed::Smoke => Self::Swing,
                Deed::Strike | Deed::Prick | Deed::Interrupt | Deed::Fall => Self::Thud,
                Deed::Reload | Deed::Turn | Deed::Mark => Self::Clack,
                Deed::Heal => Self::Paper,
                Deed::Phase | Deed::Call | Deed::Taunt => Self::Pluck,
                _ => Self::StepOnSand,
            },
            Event::Perk { .. } => Self::Pluck,
            Event::PartyAttack { ranged: true, .. } | Event::MonsterAttack { ranged: true, .. } => {
                Self::Shot
            }
            Event::PartyAttack { hit: false, .. } | Event::MonsterAttack { hit: false, .. } => {
                Self::Swing
            }
            Event::PartyAttack { .. } | Event::MonsterAttack { .. } | Event::Bump { .. } => {
                Self::Thud
            }
            Event::MonsterDies { .. } | Event::Unconscious { .. } | Event::Death { .. } => {
                Self::Thud
            }
            Event::Click { .. }
            | Event::Jam { .. }
            | Event::Unjammed { .. }
            | Event::Reload { .. } => Self::Clack,
            Event::Unlock { .. } | Event::Equip { .. } | Event::ItemGain { .. } => Self::Clack,
            Event::Money { .. } => Self::Coins,
            Event::CharOpen { .. } | Event::UseItem { .. } | Event::Save { .. } => Self::Paper,
            Event::Promote { .. } | Event::Recruit { .. } | Event::HealAll { .. } => Self::Pluck,
            Event::Win { .. } => Self::Water,
            _ => return None,
        })
    }
}

pub(crate) struct Sound {
    output: Option<Output>,
    volume: u8,
    is_muffled: bool,
}

struct Output {
    context: AudioContext,
    master: GainNode,
    buffers: Vec<(Effect, AudioBuffer)>,
    /// Each ambience that has been needed so far, and the level that it is making for.
    ambiences: Vec<(Effect, GainNode, f32)>,
    /// The last effect and when it began. Several at one instant would only be louder.
    latest: (Effect, f64),
    next_note: usize,
    next_note_at: f64,
}

impl Sound {
    pub(crate) fn new(volume: u8) -> Self {
        Self { output: None, volume, is_muffled: false }
    }

    /// Call this in a gesture: only there does a browser let sound begin, or begin again.
    pub(crate) fn start(&mut self) {
        if self.output.is_none() && self.volume > 0 {
            self.output = Output::open();
            self.set_volume(self.volume);
        }
        self.set_awake(true);
    }

    pub(crate) fn set_awake(&self, is_awake: bool) {
        if let Some(Output { context, .. }) = &self.output {
            let _ = if is_awake { context.resume() } else { context.suspend() };
        }
    }

    pub(crate) fn set_volume(&mut self, volume: u8) {
        self.volume = volume;
        let level = [0.0, 0.2, 0.45, 0.85][usize::from(volume.min(3))];
        if let Some(output) = &self.output {
            output.master.gain().set_value(level);
        }
    }

    /// While muffled, effects are dropped. A skipped scene would otherwise sound all at once.
    pub(crate) fn set_muffled(&mut self, is_muffled: bool) {
        self.is_muffled = is_muffled;
    }

    pub(crate) fn play(&mut self, effect: Effect) {
        let Some(output) = self.output.as_mut().filter(|_| !self.is_muffled && self.volume > 0)
        else {
            return;
        };
        let now = output.context.current_time();
        if output.latest.0 != effect || now - output.latest.1 > 0.05 {
            output.latest = (effect, now);
            // No two steps or shots are quite alike. A note must stay in tune.
            let rate = if effect == Effect::Pluck {
                2.0
            } else {
                0.92 + 0.16 * js_sys::Math::random() as f32
            };
            output.sound(effect, &output.master.clone(), rate, now);
        }
    }

    /// Fades the ambience to suit the place and the hour, and plays the theme's next note when due.
    /// At the title there is no game.
    pub(crate) fn keep_time(&mut self, game: Option<&Game>) {
        let Some(output) = self.output.as_mut().filter(|_| self.volume > 0) else { return };
        let levels = game.map_or([0.8, 0.2, 0.0], ambience_levels);
        for (ambience, level) in AMBIENCES.into_iter().zip(levels) {
            output.fade(ambience, level);
        }
        if !game.is_some_and(|game| matches!(game.mode(), Mode::Combat(_))) {
            output.play_theme();
        }
    }
}

/// How loud each of [`AMBIENCES`] is where the party stands.
fn ambience_levels(game: &Game) -> [f32; 3] {
    let night = Daylight::at(game.clock().minute_of_day().into()).night;
    let here = game.sight(game.place().x.into(), game.place().y.into());
    let is_underground =
        game.area().look.contains("underground") || here.tile_name() == Some("concrete floor");
    if is_underground { [0.1, 0.0, 1.0] } else { [1.0 - 0.6 * night, night, 0.0] }
}

impl Output {
    fn open() -> Option<Self> {
        let context = AudioContext::new().ok()?;
        let (master, limiter) =
            (context.create_gain().ok()?, context.create_dynamics_compressor().ok()?);
        master
            .connect_with_audio_node(&limiter)
            .ok()?
            .connect_with_audio_node(&context.destination())
            .ok()?;
        let (buffers, ambiences) = Default::default();
        Some(Self {
            context,
            master,
            buffers,
            ambiences,
            latest: (Effect::Wind, 0.0),
            next_note: 0,
            next_note_at: 1.5,
        })
    }

    fn buffer(&mut self, effect: Effect) -> Option<AudioBuffer> {
        if let Some((_, buffer)) = self.buffers.iter().find(|(made, _)| *made == effect) {
            return Some(buffer.clone());
        }
        let samples = synth::samples(effect);
        let buffer = self.context.create_buffer(1, samples.len() as u32, synth::RATE).ok()?;
        buffer.copy_to_channel(&samples, 0).ok()?;
        self.buffers.push((effect, buffer.clone()));
        Some(buffer)
    }

    fn sound(&mut self, effect: Effect, into: &AudioNode, rate: f32, at: f64) -> Option<()> {
        let source = self.context.create_buffer_source().ok()?;
        source.set_buffer(Some(&self.buffer(effect)?));
        source.set_loop(AMBIENCES.contains(&effect));
        source.playback_rate().set_value(rate);
        source.connect_with_audio_node(into).ok()?;
        source.start_with_when(at).ok()
    }

    fn fade(&mut self, effect: Effect, level: f32) -> Option<()> {
        let now = self.context.current_time();
        if level > 0.0 && self.ambiences.iter().all(|(playing, ..)| *playing != effect) {
            let gain = self.context.create_gain().ok()?;
            gain.gain().set_value(0.0);
            gain.connect_with_audio_node(&self.master).ok()?;
            self.sound(effect, &gain, 1.0, now);
            self.ambiences.push((effect, gain, 0.0));
        }
        let (_, gain, target) =
            self.ambiences.iter_mut().find(|(playing, ..)| *playing == effect)?;
        if std::mem::replace(target, level) != level {
            gain.gain().set_target_at_time(level, now, 0.8).ok()?;
        }
        Some(())
    }

    /// Notes are booked ahead, as an idle page comes by only once a second.
    fn play_theme(&mut self) {
        let now = self.context.current_time();
        while self.next_note_at < now + 1.5 {
            let ((semitones, beats), at) = (THEME[self.next_note], self.next_note_at.max(now));
            let rate = js_sys::Math::pow(2.0, f64::from(semitones) / 12.0) as f32;
            self.sound(Effect::Pluck, &self.master.clone(), rate, at);
            self.next_note = (self.next_note + 1) % THEME.len();
            self.next_note_at = at
                + f64::from(beats) * SECONDS_A_BEAT
                + if self.next_note == 0 { SECONDS_BETWEEN_THEMES } else { 0.0 };
        }
    }
}
