//! The `[music]` of art.toml: which theme, tune or recording is heard where.

use std::io::Cursor;

use dryfork_core::text;
use dryfork_sound::{OCCASIONS, THEMES, Tune};
use symphonia::core::errors::Error;
use symphonia::core::formats::TrackType;
use symphonia::core::io::MediaSourceStream;

use super::Node;
use super::sheets::{Trouble, bytes_of, path_from};
use crate::Code;
use crate::art::{Cue, MAX_RECORDINGS, Music};
use crate::source::names::Names;
use crate::sources::Reader;

const SILENCE: &str = "none";

pub(super) fn file_names(table: Node) -> Vec<String> {
    let files = table
        .entries()
        .map(|(_, value)| value)
        .filter(|value| value.is_text() && value.raw_text().contains('.'));
    files.filter_map(|value| path_from("", value.raw_text())).collect()
}

pub(super) fn read(table: Node, files: &Reader, maps: &Names) -> Music {
    let mut music = Music::default();
    let keys: Vec<_> = OCCASIONS.into_iter().chain(maps.all().iter().map(String::as_str)).collect();
    let ours: Vec<_> = THEMES.iter().map(|&(name, _)| name).chain([SILENCE]).collect();
    for (key, value) in table.entries() {
        let name = value.raw_text();
        let cue = match name.to_ascii_lowercase().rsplit_once('.') {
            None => {
                Ok(Cue::Theme(value.choice("theme", &ours).map_or("", |index| ours[index]).into()))
            }
            Some((_, "tune")) => tune(files, name),
            Some(_) => recording(files, name, &mut music.recordings),
        };
        let cue = cue.map_err(|(code, what, cure)| value.report(code, what, cure));
        if let (Some(index), Ok(cue)) = (key.choice("occasion or map", &keys), cue) {
            let key = OCCASIONS
                .get(index)
                .map_or_else(|| (index - OCCASIONS.len()).to_string(), |&name| name.into());
            music.cues.insert(key, cue);
        }
    }
    music
}

fn tune(files: &Reader, name: &str) -> Result<Cue, Trouble> {
    let text = text::decode(bytes_of(files, "", name)?).map_err(|why| {
        (Code::UnreadableFile, format!("{name}: {why}"), "save it as UTF-8".into())
    })?;
    Tune::parse(&text).map_err(|mistake| {
        (
            Code::Syntax,
            format!("{name}, line {}: {}", mistake.line, mistake.what),
            mistake.cure.into(),
        )
    })?;
    Ok(Cue::Tune(text.into_owned()))
}

fn recording(files: &Reader, name: &str, recordings: &mut Vec<Vec<u8>>) -> Result<Cue, Trouble> {
    let bytes = bytes_of(files, "", name)?;
    if let Some(index) = recordings.iter().position(|known| known == bytes) {
        return Ok(Cue::Recording(index));
    }
    if recordings.len() == MAX_RECORDINGS {
        return Err((
            Code::OverLimit,
            format!("there are over {MAX_RECORDINGS} recordings"),
            "use one of them again".into(),
        ));
    }
    let cure = "export it again, as MP3, Ogg Vorbis or WAV";
    decode(bytes).map_err(|why| {
        (Code::UnreadableFile, format!("{name} cannot be read as sound: {why}"), cure.into())
    })?;
    recordings.push(bytes.into());
    Ok(Cue::Recording(recordings.len() - 1))
}

/// Decodes the start of a recording, and reads through the rest.
fn decode(bytes: &[u8]) -> Result<(), Error> {
    const TRIED: usize = 20;
    let stream = MediaSourceStream::new(Box::new(Cursor::new(bytes.to_vec())), Default::default());
    let probe = symphonia::default::get_probe();
    let mut format =
        probe.probe(&Default::default(), stream, Default::default(), Default::default())?;
    let no_track = || Error::Unsupported("it has no track");
    let track = format.default_track(TrackType::Audio).ok_or_else(no_track)?.clone();
    let codec = track.codec_params.as_ref().and_then(|it| it.audio()).ok_or_else(no_track)?;
    let mut decoder =
        symphonia::default::get_codecs().make_audio_decoder(codec, &Default::default())?;
    let mut length = 0;
    for (count, packet) in std::iter::from_fn(|| format.next_packet().ok()?).enumerate() {
        if count < TRIED {
            decoder.decode(&packet)?;
        }
        length += packet.dur.get();
    }
    // An MP3 with no index only guesses at its length.
    let is_whole = length > 0 && length >= track.num_frames.unwrap_or(0) / 10 * 9;
    is_whole.then_some(()).ok_or(Error::DecodeError("it is empty, or cut short"))
}

/// The words of what is heard on each map that names any.
pub(super) fn airs(table: Node, maps: &Names) -> Vec<(u8, String)> {
    const MAX_AIRS: usize = 4;
    let known: Vec<_> = dryfork_sound::air_words().collect();
    let of_map = |(map, list): (Node, Node)| {
        let chosen = list.list_up_to(MAX_AIRS, "airs").filter_map(|it| it.choice("air", &known));
        let words: Vec<_> = chosen.map(|index| known[index]).collect();
        Some((maps.find(map)? as u8, words.join(" ")))
    };
    table.entries().filter_map(of_map).collect()
}
