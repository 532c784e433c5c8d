//! The notation for a tune. docs/music.md describes it.

use crate::instruments::{INSTRUMENTS, Instrument};

const MAX_TEXT: usize = 64 << 10;
const MAX_VOICES: usize = 8;
const MAX_CHORD: usize = 4;
const MAX_SECONDS: f32 = 60.0;

#[derive(Debug, Clone, PartialEq)]
pub struct Tune {
    /// In seconds.
    pub(crate) beat: f32,
    /// The silence after each time through, in seconds.
    pub(crate) pause: f32,
    pub(crate) parts: Vec<Part>,
    /// Places in `parts`.
    pub(crate) order: Vec<usize>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Part {
    name: String,
    /// The first leads. One that is shorter than the longest is repeated.
    pub(crate) voices: Vec<Voice>,
}

#[derive(Debug, Clone, PartialEq)]
pub(crate) struct Voice {
    pub(crate) instrument: Instrument,
    /// The pitches that sound together, as MIDI numbers them, and for how many beats.
    pub(crate) notes: Vec<(Vec<u8>, f32)>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Mistake {
    /// From 1.
    pub line: usize,
    pub what: String,
    pub cure: &'static str,
}

type Trouble = (String, &'static str);

impl Voice {
    pub(crate) fn beats(&self) -> f32 {
        self.notes.iter().map(|note| note.1).sum()
    }
}

impl Part {
    pub(crate) fn beats(&self) -> f32 {
        self.voices.iter().map(Voice::beats).fold(0.0, f32::max)
    }
}

impl Tune {
    pub fn parse(text: &str) -> Result<Self, Mistake> {
        let mut tune = Self { beat: 0.6, pause: 0.0, parts: Vec::new(), order: Vec::new() };
        let at = |line| move |(what, cure)| Mistake { line, what, cure };
        if text.len() > MAX_TEXT {
            return Err(at(1)(("it is past the limit of 64 KiB".into(), "make it shorter")));
        }
        for (number, line) in (1..).zip(text.lines()) {
            // A sharp follows its note with no space.
            let words: Vec<_> = line
                .split_whitespace()
                .take_while(|word| !word.starts_with('#'))
                .filter(|word| *word != "|")
                .collect();
            tune.read_line(&words).map_err(at(number))?;
        }
        if tune.parts.is_empty() || tune.parts.iter().any(|part| part.voices.is_empty()) {
            return Err(at(text.lines().count().max(1))((
                "a part has no notes".into(),
                "add a line such as `guitar: a3 c4 e4*2`",
            )));
        }
        if tune.order.is_empty() {
            tune.order = (0..tune.parts.len()).collect();
        }
        Ok(tune)
    }

    fn read_line(&mut self, words: &[&str]) -> Result<(), Trouble> {
        let Some((first, rest)) = words.split_first() else { return Ok(()) };
        let number = |range: std::ops::RangeInclusive<f32>, cure| {
            let number = rest
                .first()
                .and_then(|word| word.parse().ok())
                .filter(|number| rest.len() == 1 && range.contains(number));
            number.ok_or((format!("`{first}` takes one number"), cure))
        };
        match &*first.to_ascii_lowercase() {
            "tempo" if self.parts.is_empty() => {
                self.beat =
                    60.0 / number(30.0..=300.0, "give the beats in a minute, from 30 to 300")?
            }
            "tempo" => return Err(("the tempo comes too late".into(), "put it before the notes")),
            "pause" => self.pause = number(0.0..=120.0, "give the seconds of silence, up to 120")?,
            "part" => self.parts.push(Part { name: rest.join(" "), voices: Vec::new() }),
            "order" => {
                let place = |name: &&str| {
                    self.parts
                        .iter()
                        .position(|part| part.name.eq_ignore_ascii_case(name))
                        .ok_or((format!("there is no part {name:?} above"), "put `order` last"))
                };
                self.order = rest.iter().map(place).collect::<Result<_, _>>()?;
            }
            name => self.add_voice(name.trim_end_matches(':'), rest)?,
        }
        Ok(())
    }

    fn add_voice(&mut self, name: &str, words: &[&str]) -> Result<(), Trouble> {
        let unknown = || {
            (
                format!("there is no instrument {name:?}"),
                "use guitar, harp, bell, piano, flute, reed, fiddle, strings, bass or drum",
            )
        };
        let instrument =
            *INSTRUMENTS.iter().find(|instrument| instrument.name == name).ok_or_else(unknown)?;
        let voice = Voice {
            instrument,
            notes: words.iter().map(|word| note(word)).collect::<Result<_, _>>()?,
        };
        if self.parts.is_empty() {
            self.parts.push(Part { name: String::new(), voices: Vec::new() });
        }
        let (last, seconds) = (self.parts.len() - 1, voice.beats() * self.beat);
        if !(0.1..=MAX_SECONDS).contains(&seconds) || self.parts[last].voices.len() == MAX_VOICES {
            return Err((
                "a part has up to 8 voices, each from a tenth of a second to a minute long".into(),
                "begin another with `part NAME`",
            ));
        }
        self.parts[last].voices.push(voice);
        Ok(())
    }
}

/// Such as `a3`, `f#4*2`, `bb2/2`, `c3+e3+g3*4` or `-`.
fn note(word: &str) -> Result<(Vec<u8>, f32), Trouble> {
    let wrong = || {
        (
            format!("{word:?} is not a note"),
            "write such as a3, f#4*2, bb2/2, c3+e3+g3, or - for a rest",
        )
    };
    let (rest, over) = word.split_once('/').unwrap_or((word, "1"));
    let (pitches, times) = rest.split_once('*').unwrap_or((rest, "1"));
    let beats = times
        .parse::<u8>()
        .ok()
        .zip(over.parse::<u8>().ok())
        .filter(|&(times, over)| times > 0 && (1..=8).contains(&over));
    let chord = pitches
        .split('+')
        .filter(|_| pitches != "-")
        .map(pitch)
        .collect::<Option<Vec<_>>>()
        .filter(|chord| chord.len() <= MAX_CHORD);
    chord.zip(beats.map(|(times, over)| f32::from(times) / f32::from(over))).ok_or_else(wrong)
}

fn pitch(name: &str) -> Option<u8> {
    let (letter, change, octave) = match *name.to_ascii_lowercase().as_bytes() {
        [letter, octave] => (letter, 0, octave),
        [letter, b'#', octave] => (letter, 1, octave),
        [letter, b'b', octave] => (letter, -1, octave),
        _ => return None,
    };
    let step = b"c d ef g a b".iter().position(|&own| own == letter)? as u8;
    (b'1'..=b'7')
        .contains(&octave)
        .then(|| (12 * (octave - b'0' + 1) + step).saturating_add_signed(change))
}
