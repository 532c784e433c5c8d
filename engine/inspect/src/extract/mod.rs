//! The files that a survey is turned into. Every path is made of fixed words and numbers, so no
//! input can choose where anything goes.

mod bitmap;
mod chart;

use std::collections::HashMap;

use dryfork_formats::block::Disk;
use dryfork_formats::graphics::portrait::Portrait;
use dryfork_formats::graphics::tileset::Tileset;
use dryfork_formats::graphics::{Frame, Picture};
use serde_json::Value;

use crate::json::pretty;
use crate::{MapEntry, Numbered, Survey};
use bitmap::Bitmap;

/// The path of the file that lists the others. It holds [`Survey::index`].
pub const INDEX: &str = "index.json";

/// Each file's path, with `/` between its folders, and its content.
type Files = Vec<(String, Vec<u8>)>;

/// Files that are made together, and only when asked for.
pub struct Part<'a> {
    name: String,
    make: Box<dyn Fn(&str) -> Files + Sync + 'a>,
}

impl<'a> Part<'a> {
    fn new(name: impl Into<String>, make: impl Fn(&str) -> Files + Sync + 'a) -> Self {
        Self { name: name.into(), make: Box::new(make) }
    }

    fn file(path: impl Into<String>, make: impl Fn() -> Vec<u8> + Sync + 'a) -> Self {
        Self::new(path, move |path| vec![(path.to_owned(), make())])
    }

    fn json(path: impl Into<String>, make: impl Fn() -> Value + Sync + 'a) -> Self {
        Self::file(path, move || pretty(&make()).into_bytes())
    }

    /// A folder of pictures, numbered from 0.
    fn row<T: Sync>(folder: impl Into<String>, pictures: &'a [T]) -> Self
    where
        Bitmap: From<&'a T>,
    {
        Self::new(folder, move |folder| {
            numbered(folder, pictures.iter().map(|picture| Bitmap::from(picture).png()))
        })
    }

    /// The path of its one file, or of the folder that its pictures go in.
    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn files(&self) -> Files {
        (self.make)(&self.name)
    }
}

pub(crate) fn map_path(map: &MapEntry) -> String {
    match map.location {
        Some(location) => format!("maps/{location:03}"),
        None => format!("maps/{}-{}", map.file.to_lowercase(), map.block.address.offset),
    }
}

pub(crate) fn tileset_path(tileset: &Numbered<Tileset>) -> String {
    format!("tilesets/{:03}", tileset.number)
}

pub(crate) fn portrait_path(portrait: &Numbered<Portrait>) -> String {
    let folder = if portrait.disk == Disk::One { "portraits" } else { "portraits-2" };
    format!("{folder}/{:03}", portrait.number)
}

fn numbered(folder: &str, contents: impl Iterator<Item = Vec<u8>>) -> Files {
    contents.enumerate().map(|(number, png)| (format!("{folder}/{number:03}.png"), png)).collect()
}

/// A folder of an animation's frames, and beside it the whole as one picture.
fn animation<const W: usize, const H: usize>(
    folder: &str,
    frames: &[Frame<Picture<W, H>>],
) -> Files {
    let mut packed = HashMap::new();
    let stills = frames.iter().map(|Frame { picture, .. }| {
        packed.entry(picture.pixels()).or_insert_with(|| Bitmap::from(picture).png()).clone()
    });
    let mut files = numbered(folder, stills);
    files.push((format!("{folder}-animated.png"), bitmap::animated_png(frames)));
    files
}

impl Survey {
    /// All that there is to extract.
    pub fn parts(&self) -> Vec<Part<'_>> {
        let mut parts = vec![Part::file(INDEX, || self.index().into_bytes())];
        if !(self.maps.is_empty() && self.texts.is_empty() && self.paragraphs.is_empty()) {
            parts.push(Part::json("strings.json", || self.strings_json()));
        }
        if !(self.maps.is_empty() && self.saves.is_empty() && self.skills.is_empty()) {
            parts.push(Part::json("characters.json", || self.characters_json()));
        }
        if !self.shops.is_empty() {
            parts.push(Part::json("shops.json", || self.shops_json()));
        }
        for map in &self.maps {
            parts.push(Part::json(map_path(map) + ".json", || self.map_json(map)));
            parts.push(Part::file(map_path(map) + ".png", || self.chart(&map.block.map).png()));
        }
        self.add_pictures(&mut parts);
        parts
    }

    fn add_pictures<'a>(&'a self, parts: &mut Vec<Part<'a>>) {
        let pictures = &self.pictures;
        parts.extend([
            Part::row("sprites", &pictures.sprites),
            Part::row("cursors", &pictures.cursors),
            Part::row("font", &pictures.font),
            Part::row("text-font", &pictures.text_font),
        ]);
        let tilesets = pictures.tilesets.iter();
        parts
            .extend(tilesets.map(|tileset| Part::row(tileset_path(tileset), &tileset.value.tiles)));
        for entry @ Numbered { value: portrait, .. } in &pictures.portraits {
            let path = portrait_path(entry);
            parts.push(Part::file(format!("{path}.png"), || Bitmap::from(&portrait.picture).png()));
            parts.push(Part::new(path, |folder| animation(folder, &portrait.frames(self.dialect))));
        }
        if let Some(title) = &pictures.title {
            parts.push(Part::file("title.png", move || Bitmap::from(title).png()));
        }
        if let Some(ending) = &pictures.ending {
            parts.push(Part::new("ending", |folder| {
                let (mut files, repeated) =
                    (animation(folder, &ending.frames()), ending.loop_frames());
                if !repeated.is_empty() {
                    files.push((format!("{folder}-loop.png"), bitmap::animated_png(&repeated)));
                }
                files
            }));
        }
    }
}
