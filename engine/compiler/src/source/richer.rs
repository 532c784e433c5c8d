//! What the richer rules have besides the scenes of cells: flags, random encounters and a deadline.

use std::collections::BTreeMap;

use dryfork_core::notes::Mark;
use dryfork_core::scene::Cue;
use dryfork_core::scene::file::{self, MapRules, Rules, SideStep};
use dryfork_formats::map::class;

use super::catalogue::Catalogue;
use super::changes::Conversion;
use super::conditions::hours;
use super::grid::{Grid, LegendEntry};
use super::map::{Built, MAX_FLOOR_MESSAGE, MAX_OF_A_KIND, MapBuilder};
use super::names::Names;
use super::node::Node;
use super::scene::Owner;
use super::tiles::Tile;
use crate::Code;
use crate::parsed::ParsedScenario;

const MAX_ENCOUNTERS: usize = 32;
const MAX_TILES: usize = 32;

/// The kinds of side step that version 1 of the side file has, but for a `take` with a count.
const FIRST_KINDS: &str = "level coins person flag hours chance within on pay take recruit experience \
                           set clear change enter heal wait fees win lose";

/// Where a map has scenes.
pub(super) fn scenes_of(map: Node<'_>) -> Vec<Node<'_>> {
    vec![map.get("encounters"), map.get("legend")]
}

/// Calls `visit` with every field of some values, however deep.
pub(super) fn each_field<'a>(mut waiting: Vec<Node<'a>>, visit: &mut impl FnMut(&str, Node<'a>)) {
    while let Some(node) = waiting.pop() {
        if node.is_table() {
            for (key, value) in node.entries() {
                visit(key.raw_text(), value);
            }
            waiting.extend(node.entries().map(|(_, value)| value));
        } else if node.is_list() {
            waiting.extend(node.list());
        }
    }
}

/// Every name that a step sets. They are in the order of the alphabet, so that moving a scene does
/// not renumber them.
pub(super) fn flags<'a>(scenes: impl Iterator<Item = Node<'a>>) -> Names {
    let (mut setters, mut has_gap) = (BTreeMap::new(), false);
    for scenes in scenes {
        has_gap |= scenes.lost_text().is_some();
        each_field(vec![scenes], &mut |field, name| {
            if field == "set" && name.is_text() {
                let (text, is_variable) = (name.text().to_lowercase(), name.is_in_conversation());
                let is_spaced = is_variable && !setters.contains_key(&text);
                setters
                    .entry(if is_spaced { text.replace('_', " ") } else { text })
                    .or_insert(name);
            }
        });
    }
    if let Some(extra) = setters.values().nth(MAX_OF_A_KIND) {
        extra.one_too_many(MAX_OF_A_KIND, "flags");
        has_gap = true;
    }
    let mut flags = Names::new("flag", setters.into_values().take(MAX_OF_A_KIND));
    flags.has_gap |= has_gap;
    flags.remedy =
        "set it in some scene, with { set = \"...\" } or <<set $... to true>>".to_owned();
    flags.is_variable = true;
    flags
}

impl MapBuilder<'_> {
    /// Questions and open cells can name only the first 127 strings, and a scene's `say` any. So on
    /// a map with scenes, the former have first pick.
    pub(super) fn reserve_strings(&mut self, file: Node, grid: &Grid) {
        let mut has_scenes = file.get("encounters").given().is_some();
        each_field(scenes_of(file), &mut |field, value| match field {
            "do" | "talk" => has_scenes = true,
            "ask" | "password" | "text" => {
                for text in value.list() {
                    self.asked_text(text);
                }
            }
            _ => {}
        });
        let only_speaks = |special: &&LegendEntry| {
            let is_wall =
                special.table.get("wall").given().map_or(special.tile.is_solid(), Node::flag);
            has_scenes && !is_wall && !super::legend::has_action(special.table)
        };
        for say in grid.legend.iter().filter(only_speaks).flat_map(|it| it.table.get("say").list())
        {
            self.message_up_to(say, MAX_FLOOR_MESSAGE);
        }
    }

    /// Makes a map's encounters into one scene, which tries each in turn.
    pub(super) fn encounters(&mut self, list: Node) {
        let tables: Vec<_> = list.list_up_to(MAX_ENCOUNTERS, "encounters on a map").collect();
        self.map.info.max_random_encounters = tables.len() as u8;
        self.rules.wandering =
            tables.into_iter().rfold(Cue::END, |miss, table| self.encounter(table, miss));
    }

    fn encounter(&mut self, table: Node, miss: Cue) -> Cue {
        let table = table.fields(&["chance", "hours", "on", "within", "if", "say", "fight", "do"]);
        let special =
            LegendEntry { table, tile: Tile::default(), name: String::new(), cells: Vec::new() };
        let owner = Owner::of(&special);
        let mut cue = self.steps(table.get("do"), Cue::END, owner);
        if let Some(groups) = table.get("fight").given() {
            cue = self.fight_step(groups, class::RANDOM_ENCOUNTER, cue);
        }
        cue = self.say(table.get("say"), cue, owner);

        // The roll comes last, so that no dice are drawn where nothing could be met.
        cue = self.side_step("chance", &[table.need("chance").number(1..=100)], [cue, miss], table);
        if let Some(test) = table.get("if").given() {
            cue = self.test(test, [cue, miss]);
        }
        if let Some(tiles) = table.get("on").given() {
            let hit = cue;
            cue = super::some_of(tiles, MAX_TILES, "tiles").fold(miss, |other, tile| {
                self.side_step(
                    "on",
                    &[self.context.grids.tiles.named(tile).image().into()],
                    [hit, other],
                    tile,
                )
            });
        }
        if let Some(corners) = table.get("within").given() {
            cue = self.side_step("within", &self.rectangle(corners), [cue, miss], corners);
        }
        if let Some(span) = table.get("hours").given() {
            cue = self.side_step("hours", &hours(span), [cue, miss], span);
        }
        cue
    }

    fn rectangle(&self, corners: Node) -> [u16; 4] {
        let grid = &self.context.grids.grids[usize::from(self.location)];
        let cells: Vec<_> =
            corners.list().filter(|corner| corner.is_list() || corner.is_text()).collect();
        let [one, other] = cells[..] else {
            corners.report(
                Code::BadValue,
                "expected two corners",
                "write them like [[0, 0], [30, 12]]",
            );
            return [0; 4];
        };
        let [[x, y], [far_x, far_y]] = [one, other].map(|corner| grid.cell(corner));
        [x.min(far_x), y.min(far_y), x.max(far_x), y.max(far_y)].map(u16::from)
    }
}

/// Adds the maps to a parsed scenario, with the side file of the richer rules if anything needs it.
/// Gives the location and the place in its legend of each entry that a cell is changed into.
pub(super) fn gather(
    mut maps: Vec<Built>,
    grids: &[Grid],
    (flags, deadline): (&Names, Vec<u16>),
    parsed: &mut ParsedScenario,
) -> Vec<(usize, usize)> {
    let mut targets = Vec::new();
    for from in 0..maps.len() {
        for Conversion { step, location, entry, cell } in
            std::mem::take(&mut maps[from].conversions)
        {
            let (target, location) = (&mut maps[usize::from(location)], usize::from(location));
            let (to, name) = (target.legend[entry], &grids[location].legend[entry].name);
            // Labels belong to places, and of two the first counts.
            target.notes.labels.extend(cell.map(|[x, y]| Mark(x, y, name.clone())));
            targets.push((location, entry));
            let numbers = &mut maps[from].rules.steps[step.side_index().unwrap_or_default()].1;
            numbers.splice(..2.min(numbers.len()), [to.class, to.action].map(u16::from));
        }
    }
    let mut rules =
        Rules { format: file::FORMAT, flags: flags.all().into(), deadline, maps: Vec::new() };
    for (location, built) in (0..).zip(maps) {
        let entries = built.legend.iter().zip(&grids[usize::from(location)].legend);
        let named = entries.filter(|(cell, entry)| cell.action != 0 && !entry.name.is_empty());
        let legend = named.map(|(cell, entry)| (cell.class, cell.action, entry.name.clone()));
        parsed.names.legends.push(legend.collect());
        parsed.maps.push((location, built.map));
        parsed.hooks.extend(built.hooks);
        parsed.notes.locations.push(built.notes);
        rules.maps.push(built.rules);
    }
    let is_new = |step: &SideStep| {
        !FIRST_KINDS.split(' ').any(|kind| kind == step.0) || step.0 == "take" && step.1.len() > 1
    };
    let needs_more =
        |map: &MapRules| map.steps.len() > MAX_OF_A_KIND || map.steps.iter().any(is_new);
    // An older engine then refuses the set, and does not play it without its plot, or by the wrong rules.
    let is_new_set = parsed.plot.is_some() || parsed.tactics.is_some();
    if is_new_set || rules.maps.iter().any(needs_more) {
        rules.format = file::PLOT_FORMAT;
    }
    let is_needed = is_new_set
        || !rules.deadline.is_empty()
        || rules.maps.iter().any(|map| *map != MapRules::default());
    parsed.rules = is_needed.then_some(rules);
    targets
}

/// As the side file has it, for a game that starts at `start_hour`.
pub(super) fn deadline(
    table: Node,
    start_hour: u8,
    catalogue: &Catalogue,
    flags: &Names,
) -> Vec<u16> {
    let Some(table) = table.given() else { return Vec::new() };
    let table = table.fields(&["day", "hour", "paragraph", "unless"]);
    let (day, hour) = (table.need("day").number(1..=9999), table.get("hour").number(0..=23));
    if day == 1 && hour <= u16::from(start_hour) {
        let advice = format!("the game starts on day 1, at {start_hour:02}:00");
        table.report(Code::BadValue, "this deadline has passed before the game begins", advice);
    }
    vec![day, hour, catalogue.paragraphs.id(table.need("paragraph")), flags.id(table.get("unless"))]
}
