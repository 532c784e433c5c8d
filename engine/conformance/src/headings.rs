//! The part of the specification that says when each event is logged.

use serde_json::Value;

/// Each heading, with the types of event that it governs.
const BY_TYPE: [(&str, &str); 11] = [
    ("keys.md#modes", "new_game ignored cancel prompt shop_close char_open char_close"),
    ("keys.md#the-six-words", "reorder unequip give drop"),
    ("events.md#the-snapshot", "checkpoint"),
    (
        "rules.md#the-map",
        "move map_change blocked bump look cell_change natural_heal day rest warning save load \
         shop_open item_gain item_lost",
    ),
    ("rules.md#the-party", "check money xp promote train"),
    ("rules.md#items", "buy sell equip use_item bonesetting reload unjammed"),
    ("rules.md#hooks", "unlock key_used recruit dismiss heal_all win"),
    ("rules.md#fights", "encounter_start surprised round_orders attack unconscious death"),
    (
        "rules.md#a-round",
        "round_start click jam wait no_target advance group_closes monster_dies flee",
    ),
    ("rules.md#the-end", "combat_end game_over"),
    ("events.md#refusals", "refusal"),
];

/// `None` for an event that many rules log, such as a message.
pub(crate) fn of_event(event: &Value) -> Option<&'static str> {
    let kind = if event.get("ui").is_some() { "refusal" } else { event["type"].as_str()? };
    let governs = |types: &str| types.split(' ').any(|listed| listed == kind);
    BY_TYPE.iter().find(|(_, types)| governs(types)).map(|&(heading, _)| heading)
}
