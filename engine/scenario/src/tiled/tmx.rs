//! Reading TMX, which says in XML what Tiled's JSON says.

use std::str::FromStr;

use roxmltree::{Document, Node};
use serde_json::Value as Json;

use super::read::{Data, Layer, Map, Object, Property, Tile, Tileset};

/// The parser descends by recursion, so it is given nothing deeper than this.
const MAX_DEPTH: usize = 64;

pub(super) fn read(text: &str) -> Result<Map, String> {
    if depth(text) > MAX_DEPTH {
        return Err(format!("this is nested deeper than the limit of {MAX_DEPTH}"));
    }
    let document = Document::parse(text).map_err(|why| format!("this is not XML: {why}"))?;
    let map = document.root_element();
    if !map.has_tag_name("map") {
        return Err("this is not a map of Tiled's".into());
    }
    Ok(Map {
        width: attribute(map, "width"),
        height: attribute(map, "height"),
        tilewidth: attribute(map, "tilewidth"),
        tileheight: attribute(map, "tileheight"),
        infinite: map.attribute("infinite") == Some("1"),
        properties: properties(map),
        tilesets: children(map, "tileset").map(tileset).collect(),
        layers: map.descendants().filter_map(layer).collect(),
    })
}

/// How deep the elements go, as far as their tags show.
fn depth(text: &str) -> usize {
    const ASIDES: [(&str, &str); 3] = [("!--", "-->"), ("![CDATA[", "]]>"), ("?", "?>")];
    let (mut rest, mut depth, mut deepest) = (text, 0_usize, 0);
    while let Some((_, tag)) = rest.split_once('<') {
        rest = tag;
        if let Some((start, end)) = ASIDES.iter().find(|(start, _)| tag.starts_with(start)) {
            rest = tag[start.len()..].split_once(end).map_or("", |(_, after)| after);
        } else if tag.starts_with('/') {
            depth = depth.saturating_sub(1);
        } else if !closes_itself(tag) {
            depth += 1;
        }
        deepest = deepest.max(depth);
    }
    deepest
}

fn closes_itself(tag: &str) -> bool {
    let mut quote = None;
    let end = tag.find(|letter| {
        match (quote, letter) {
            (None, '"' | '\'') => quote = Some(letter),
            (Some(open), _) if open == letter => quote = None,
            _ => {}
        }
        letter == '<' || letter == '>' && quote.is_none()
    });
    end.is_some_and(|end| tag[..=end].ends_with("/>"))
}

fn children<'a>(node: Node<'a, 'a>, tag: &'a str) -> impl Iterator<Item = Node<'a, 'a>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}

fn attribute<T: FromStr + Default>(node: Node, name: &str) -> T {
    node.attribute(name).and_then(|text| text.parse().ok()).unwrap_or_default()
}

fn properties(owner: Node) -> Vec<Property> {
    let property = |node: Node| {
        let text = node.attribute("value").or(node.text()).unwrap_or_default();
        let value = match node.attribute("type") {
            None | Some("string") => text.into(),
            Some("int" | "bool") => serde_json::from_str(text).unwrap_or_default(),
            Some(_) => Json::Null,
        };
        Property { name: attribute(node, "name"), value }
    };
    children(owner, "properties")
        .flat_map(|list| children(list, "property"))
        .map(property)
        .collect()
}

fn tileset(node: Node) -> Tileset {
    let tile = |node| Tile { id: attribute(node, "id"), properties: properties(node) };
    Tileset {
        firstgid: attribute(node, "firstgid"),
        name: attribute(node, "name"),
        source: attribute(node, "source"),
        tiles: children(node, "tile").map(tile).collect(),
    }
}

fn layer(node: Node) -> Option<Layer> {
    let layer = Layer { name: attribute(node, "name"), ..Layer::default() };
    // A tile's collision shapes are a group of objects too.
    if node.has_tag_name("objectgroup") && !node.parent()?.has_tag_name("tile") {
        return Some(Layer { objects: children(node, "object").map(object).collect(), ..layer });
    }
    let data = children(node, "data").next().filter(|_| node.has_tag_name("layer"))?;
    let text = data.text().unwrap_or_default();
    let ids = match data.attribute("encoding") {
        Some("base64") => Data::Base64(text.to_owned()),
        Some(_) => Data::Ids(text.split(',').map_while(|id| id.trim().parse().ok()).collect()),
        None => Data::Ids(children(data, "tile").map(|tile| attribute(tile, "gid")).collect()),
    };
    Some(Layer { data: Some(ids), compression: attribute(data, "compression"), ..layer })
}

fn object(node: Node) -> Object {
    Object {
        id: attribute(node, "id"),
        name: attribute(node, "name"),
        x: attribute(node, "x"),
        y: attribute(node, "y"),
        width: attribute(node, "width"),
        height: attribute(node, "height"),
    }
}
