use super::*;

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
}

fn largest_step(samples: &[f32]) -> f32 {
    samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
}

#[test]
fn every_sound_is_heard_none_clips_and_no_two_are_alike() {
    let words = effects::KINDS
        .iter()
        .flat_map(|(kind, all)| all.iter().map(move |effect| format!("{kind} {}", effect.0)));
    let words = words.chain(airs::AIRS.iter().map(|air| format!("air {}", air.0)));
    let all: Vec<_> = words.map(|words| (words.clone(), sound(&words).unwrap())).collect();
    for (index, (words, samples)) in all.iter().enumerate() {
        assert!((0.01..0.95).contains(&peak(samples)), "{words} peaks at {}", peak(samples));
        assert!(all[..index].iter().all(|other| other.1 != *samples), "{words}");
    }
}

#[test]
fn an_air_loops_with_no_click() {
    for &(word, ..) in airs::AIRS {
        let samples = airs::samples(word).unwrap();
        assert!(
            (samples[0] - samples[samples.len() - 1]).abs() <= largest_step(&samples).max(0.05),
            "{word}"
        );
    }
}

#[test]
fn each_passage_of_each_theme_is_as_loud_as_the_rest_and_ends_in_silence() {
    for (name, text) in THEMES {
        let tune = Tune::parse(text).unwrap();
        for part in &tune.parts {
            let fits = |voice: &tune::Voice| (part.beats() / voice.beats() + 0.001).fract() < 0.002;
            assert!(
                part.voices.iter().all(fits),
                "a voice of {name} is a beat out: {:?}",
                part.voices.iter().map(|it| it.beats()).collect::<Vec<_>>()
            );
        }
        let [first, again] =
            [0, tune.order.len() as u32].map(|number| tune.passage(number).samples);
        assert_ne!(first, again, "{name}");
        for samples in [first, again] {
            let loudness =
                (samples.iter().map(|it| it * it).sum::<f32>() / samples.len() as f32).sqrt();
            assert!((0.05..0.09).contains(&loudness) && peak(&samples) < 0.8, "{name}: {loudness}");
            assert!(
                samples[0].abs() < 0.001 && peak(&samples[samples.len() - 100..]) < 0.001,
                "{name}"
            );
        }
    }
}

#[test]
fn a_note_has_its_pitch_and_its_length() {
    let passage = Tune::parse("tempo 60\r\nFlute: A4*2 | -/2 # a remark").unwrap().passage(0);
    let second = &passage.samples[RATE as usize / 2..][..RATE as usize];
    let crossings = second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
    assert!(passage.seconds == 2.5 && (439..=442).contains(&crossings), "{crossings}");
}

#[test]
fn a_mistake_has_its_line() {
    for (text, line) in [
        ("", 1),
        ("tempo 5", 1),
        ("\nkazoo: a3", 2),
        ("harp: h3", 1),
        ("harp: a3/0", 1),
        ("harp: a3*255", 1),
        ("harp: a3\norder B", 2),
        ("part A", 1),
    ] {
        assert_eq!(Tune::parse(text).map_err(|mistake| mistake.line), Err(line), "{text}");
    }
}
