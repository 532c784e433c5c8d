//! Playing a tune, a passage at a time. It is played as written once, and never quite the same again.

use crate::tape::RATE;
use crate::tune::{Part, Tune, Voice};
use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// The seconds for which a passage rings on into the next.
const TAIL: f32 = 3.5;

/// How loud any tune is made, as the root of its mean square, and what its peaks are held under.
const LOUDNESS: f32 = 0.085;
const CEILING: f32 = 0.8;

/// One part of a tune.
pub struct Passage {
    /// These run on past its end, and are mixed with the start of the next, so there is no seam.
    pub samples: Vec<f32>,
    /// When the next begins.
    pub seconds: f32,
}

impl Tune {
    /// The passage of this number, from 0. They never run out.
    pub fn passage(&self, number: u32) -> Passage {
        let (round, place) =
            (number as usize / self.order.len(), number as usize % self.order.len());
        let mut chance = Pcg32::new(number.into(), 7);
        // Later rounds begin at other parts.
        let part = &self.parts[self.order[(place + round / 2) % self.order.len()]];
        let seconds = part.beats() * self.beat;
        let mut samples = vec![0.0; ((seconds + TAIL) * RATE) as usize];
        let resting = (round > 0 && part.voices.len() > 2)
            .then(|| chance.next_u32() as usize % (part.voices.len() + 1));
        for (index, voice) in
            part.voices.iter().enumerate().filter(|&(index, _)| Some(index) != resting)
        {
            let is_understudied = round > 0 && chance.next_u32().is_multiple_of(2);
            let voice = Voice {
                instrument: if is_understudied {
                    voice.instrument.understudy()
                } else {
                    voice.instrument
                },
                ..voice.clone()
            };
            self.play(&mut samples, part, &voice, if index == 0 { 1.0 } else { 0.62 }, &mut chance);
        }
        reverberate(&mut samples);
        level(&mut samples, seconds, if resting == Some(0) { 0.75 } else { 1.0 });
        Passage {
            samples,
            seconds: seconds + if place + 1 == self.order.len() { self.pause } else { 0.0 },
        }
    }

    fn play(
        &self,
        samples: &mut [f32],
        part: &Part,
        voice: &Voice,
        level: f32,
        chance: &mut Pcg32,
    ) {
        let (mut beat, end) = (0.0, part.beats());
        for (pitches, beats) in voice.notes.iter().cycle() {
            if beat > end - 0.01 {
                return;
            }
            // No hand is quite even, and a chord is a quick strum.
            let luck = (chance.next_u32() % 100) as f32 / 100.0;
            for (string, &pitch) in pitches.iter().enumerate() {
                let start = (beat * self.beat + luck * 0.008 + string as f32 * 0.012) * RATE;
                voice.instrument.play(
                    &mut samples[start as usize..],
                    pitch,
                    beats.min(end - beat) * self.beat,
                    level * (0.82 + luck * 0.18),
                );
            }
            beat += beats;
        }
    }
}

/// A small room: four echoes that feed on themselves, and grow dull.
fn reverberate(samples: &mut [f32]) {
    let dry = samples.to_vec();
    for delay in [1051, 1319, 1637, 1973] {
        let (mut line, mut dulled) = (vec![0.0; delay], 0.0);
        for (index, (sample, dry)) in samples.iter_mut().zip(&dry).enumerate() {
            dulled += (line[index % delay] - dulled) * 0.45;
            line[index % delay] = dry + dulled * 0.68;
            *sample += dulled * 0.11;
        }
    }
}

/// Brings a passage to the usual loudness, and rounds off any peak.
fn level(samples: &mut [f32], seconds: f32, share: f32) {
    let power = samples.iter().map(|sample| sample * sample).sum::<f32>() / (seconds * RATE);
    let gain = LOUDNESS * share / power.sqrt().max(0.02);
    for sample in samples {
        *sample = (*sample * gain / CEILING).tanh() * CEILING;
    }
}

impl Tune {
    /// The first so many seconds, as a page would play them, and the sample at which each passage begins.
    pub fn recording(&self, seconds: f32) -> (Vec<f32>, Vec<usize>) {
        let (mut samples, mut starts) = (vec![0.0; (seconds * RATE) as usize], vec![0]);
        while let Some(rest) = samples.get_mut(starts[starts.len() - 1]..) {
            let passage = self.passage(starts.len() as u32 - 1);
            rest.iter_mut().zip(passage.samples).for_each(|(sample, own)| *sample += own);
            starts.push(starts[starts.len() - 1] + (passage.seconds * RATE) as usize);
        }
        starts.pop();
        (samples, starts)
    }
}
