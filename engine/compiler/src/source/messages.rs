//! messages.toml: what the game itself says, as opposed to its places and people.

use super::node::Node;
use crate::Code;
use crate::parsed::{NAME_CODE, NUMBER_CODE};

/// The name of each message, from number 1.
const NAMES: [&str; 33] = [
    "party_full",
    "too_poor",
    "pack_full",
    "way_shut",
    "cannot_equip",
    "nothing_happens",
    "promoted",
    "experience",
    "unconscious",
    "dead",
    "jam",
    "unjammed",
    "reloaded",
    "click",
    "surprised",
    "victory",
    "defeat",
    "fled",
    "flight_failed",
    "saved",
    "loaded",
    "ask_load",
    "ask_heal",
    "ask_recruit",
    "ask_shop",
    "ask_member",
    "ask_item",
    "no_room",
    "found_coins",
    "healed",
    "cannot_sell",
    "no_ammunition",
    "not_conscious",
];

/// The messages by number, from 0. For one that is left out, the rules have words of their own.
pub(super) fn read(table: Node) -> Vec<String> {
    let table = table.fields(&NAMES);
    [String::new()].into_iter().chain(NAMES.map(|name| message(table.get(name)))).collect()
}

fn message(node: Node) -> String {
    let text = node.text().replace("{name}", NAME_CODE).replace("{number}", NUMBER_CODE);
    if text.contains(['{', '}']) {
        node.report(
            Code::BadValue,
            "this message has a blank that the game cannot fill",
            "use {name} or {number}",
        );
    }
    text
}
