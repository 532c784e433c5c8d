//! A picture of art.toml that is painted from words, such as `paint = ["dusk", "dam 50 20"]`.

use dryfork_render::art_set::Role;
use dryfork_worlds::{Layer, painting_words, skyline_words};

use super::Node;
use crate::Code;

const MAX_LAYERS: usize = 40;

/// Each takes a few milliseconds, and a line of text asks for it.
pub(super) const MAX_PAINTINGS: usize = 100;

pub(super) const ROLES: [Role; 3] = [Role::Slide, Role::Title, Role::Skyline];

pub(super) fn layers(role: Role, list: Node) -> Vec<Layer> {
    let words: Vec<_> =
        if role == Role::Skyline { skyline_words().collect() } else { painting_words().collect() };
    list.list_up_to(MAX_LAYERS, "layers").filter_map(|node| layer(node, &words)).collect()
}

fn layer(node: Node, words: &[&'static str]) -> Option<Layer> {
    let text = node.text().to_lowercase();
    let mut parts = text.split_whitespace();
    let (first, numbers) = (parts.next()?, parts.map(|part| part.parse().ok()));
    let Some(&word) = words.iter().find(|word| **word == first) else {
        let cure = format!("write one of these: {}", words.join(", "));
        node.report(Code::BadValue, format!("{first:?} cannot be painted here"), cure);
        return None;
    };
    match numbers.collect::<Vec<_>>()[..] {
        [] => Some(Layer { word, across: 50, near: 0 }),
        [Some(across @ 0..=100)] => Some(Layer { word, across, near: 0 }),
        [Some(across @ 0..=100), Some(near @ 0..=100)] => Some(Layer { word, across, near }),
        _ => {
            let cure = "write the word, then how far across and how near, such as \"tree 30 60\"";
            node.report(Code::BadValue, "a layer has up to two numbers, each from 0 to 100", cure);
            None
        }
    }
}
