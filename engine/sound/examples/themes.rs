//! Writes ten minutes of each theme as a WAV file, and prints its loudness, its peak and its seams.
//!
//! `cargo run --release -p dryfork-sound --example themes -- FOLDER`

use dryfork_sound::{RATE, THEMES, Tune};
use std::{error::Error, path::PathBuf};

fn main() -> Result<(), Box<dyn Error>> {
    let folder = PathBuf::from(std::env::args().nth(1).ok_or("give a folder to write to")?);
    std::fs::create_dir_all(&folder)?;
    let decibels = |level: f32| 20.0 * level.log10();
    let step = |samples: &[f32]| {
        samples.windows(2).map(|pair| (pair[1] - pair[0]).abs()).fold(0.0, f32::max)
    };
    println!("theme        passages  RMS dB  peak dB  largest step: at a seam, anywhere");
    for (name, text) in THEMES {
        let (samples, starts) = Tune::parse(text).map_err(|mistake| mistake.what)?.recording(600.0);
        let format = hound::WavSpec {
            channels: 1,
            sample_rate: RATE as u32,
            bits_per_sample: 16,
            sample_format: hound::SampleFormat::Int,
        };
        let mut file = hound::WavWriter::create(folder.join(name).with_extension("wav"), format)?;
        for sample in &samples {
            file.write_sample((sample * f32::from(i16::MAX)) as i16)?;
        }
        file.finalize()?;
        let loudness = decibels(
            (samples.iter().map(|it| f64::from(it * it)).sum::<f64>() / samples.len() as f64).sqrt()
                as f32,
        );
        let peak = decibels(samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak)));
        let seam = starts[1..]
            .iter()
            .filter_map(|&start| samples.get(start - 2..start + 2))
            .map(step)
            .fold(0.0, f32::max);
        println!(
            "{name:12} {:8} {loudness:7.1} {peak:8.1} {seam:18.3} {:9.3}",
            starts.len(),
            step(&samples)
        );
    }
    Ok(())
}
