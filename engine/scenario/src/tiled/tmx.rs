//! Reading TMX, which says in XML what Tiled's JSON says.

use std::str::FromStr;

use roxmltree::{Document, Node, ParsingOptions};
use serde_json::Value as Json;

use super::model::{Data, Layer, Map, Object, Point, Property, Template, Tile, Tileset};

/// The parser descends by recursion, so it is given nothing deeper than this.
const MAX_DEPTH: usize = 64;

/// Reads a file whose root is the element `what`.
pub(super) fn read<T>(text: &str, what: &str, from_root: fn(Node) -> T) -> Result<T, String> {
    if depth(text) > MAX_DEPTH {
        return Err(format!("this is nested deeper than the limit of {MAX_DEPTH}"));
    }
    // An entity could stand for more than any limit allows.
    if text.contains("<!ENTITY") {
        return Err("this defines an XML entity. Open it in Tiled, and save it again".into());
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options)
        .map_err(|why| format!("this is not XML: {why}"))?;
    let root = document.root_element();
    root.has_tag_name(what)
        .then(|| from_root(root))
        .ok_or_else(|| format!("this is not a {what} of Tiled's"))
}

pub(super) fn map(node: Node) -> Map {
    Map {
        orientation: attribute(node, "orientation"),
        width: attribute(node, "width"),
        height: attribute(node, "height"),
        tilewidth: attribute(node, "tilewidth"),
        tileheight: attribute(node, "tileheight"),
        infinite: flag(node, "infinite") == Some(true),
        properties: properties(node),
        tilesets: children(node, "tileset").map(tileset).collect(),
        layers: node.children().filter_map(layer).collect(),
    }
}

pub(super) fn template(node: Node) -> Template {
    Template {
        object: children(node, "object").next().map(object).unwrap_or_default(),
        tileset: children(node, "tileset").next().map(tileset),
    }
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
    optional(node, name).unwrap_or_default()
}

fn optional<T: FromStr>(node: Node, name: &str) -> Option<T> {
    node.attribute(name)?.parse().ok()
}

fn flag(node: Node, name: &str) -> Option<bool> {
    optional::<u8>(node, name).map(|number| number != 0)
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

pub(super) fn tileset(node: Node) -> Tileset {
    let tile = |node| Tile { id: attribute(node, "id"), properties: properties(node) };
    let point = |node| Point { x: attribute(node, "x"), y: attribute(node, "y") };
    let image = children(node, "image").next();
    Tileset {
        firstgid: attribute(node, "firstgid"),
        name: attribute(node, "name"),
        source: attribute(node, "source"),
        image: image.map(|image| attribute(image, "source")).unwrap_or_default(),
        tilewidth: attribute(node, "tilewidth"),
        tileheight: attribute(node, "tileheight"),
        tileoffset: children(node, "tileoffset").next().map(point).unwrap_or_default(),
        objectalignment: attribute(node, "objectalignment"),
        tiles: children(node, "tile").map(tile).collect(),
    }
}

fn layer(node: Node) -> Option<Layer> {
    let data = children(node, "data").next();
    ["layer", "objectgroup", "group"].contains(&node.tag_name().name()).then(|| Layer {
        name: attribute(node, "name"),
        visible: flag(node, "visible"),
        offsetx: attribute(node, "offsetx"),
        offsety: attribute(node, "offsety"),
        data: data.map(ids),
        compression: data.map(|data| attribute(data, "compression")).unwrap_or_default(),
        objects: children(node, "object").map(object).collect(),
        layers: node.children().filter_map(layer).collect(),
    })
}

fn ids(data: Node) -> Data {
    let text = data.text().unwrap_or_default();
    match data.attribute("encoding") {
        Some("base64") => Data::Base64(text.to_owned()),
        Some(_) => Data::Ids(text.split(',').map_while(|id| id.trim().parse().ok()).collect()),
        None => Data::Ids(children(data, "tile").map(|tile| attribute(tile, "gid")).collect()),
    }
}

fn object(node: Node) -> Object {
    let point = |text: &str| {
        let (x, y) = text.split_once(',')?;
        Some(Point { x: x.parse().ok()?, y: y.parse().ok()? })
    };
    let points = node.children().find_map(|shape| shape.attribute("points"));
    Object {
        id: attribute(node, "id"),
        template: attribute(node, "template"),
        x: attribute(node, "x"),
        y: attribute(node, "y"),
        name: optional(node, "name"),
        width: optional(node, "width"),
        height: optional(node, "height"),
        rotation: optional(node, "rotation"),
        visible: flag(node, "visible"),
        gid: optional(node, "gid"),
        polygon: points.map(|points| points.split_whitespace().filter_map(point).collect()),
    }
}
