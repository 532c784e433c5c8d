//! The objectives of scenario.toml.

use dryfork_core::Place;
use dryfork_core::notes::Objective;
use dryfork_formats::savegame::Position;

use super::grid::Grids;
use super::map::Context;
use super::node::Node;
use crate::Code;

/// The location, `x` and `y` of a table of `map` and `at`.
pub(super) fn place(node: Node, grids: &Grids) -> Option<[u8; 3]> {
    let Position { x, y, location } = grids.position(node.given()?.fields(&["map", "at"]));
    Some([location, x, y])
}

pub(super) fn read(
    table: Node,
    Context { catalogue, grids, flags, plot, .. }: Context,
) -> Objective {
    let table = table.fields(&["text", "where", "until"]);
    let until = table.get("until").fields(&["item", "paragraph", "changed", "visited", "flag"]);
    let flag = until.get("flag").given().map(|name| {
        if let Some(changed) = until.get("changed").given() {
            changed.report(
                Code::Conflict,
                "an objective cannot wait for both `changed` and `flag`",
                "keep one",
            );
        }
        let Place { location, x, y } = Place::of_flag(flags.id(name));
        [location, x, y]
    });
    Objective {
        text: plot.prose(table.need("text")),
        at: place(table.get("where"), grids),
        until_item: until.get("item").given().map(|item| catalogue.items.id(item)),
        until_changed: flag.or(place(until.get("changed"), grids)),
        until_paragraph: until.get("paragraph").given().map(|name| catalogue.paragraphs.id(name)),
        until_visited: until
            .get("visited")
            .given()
            .and_then(|map| grids.names.find(map))
            .map(|location| location as u8),
    }
}
