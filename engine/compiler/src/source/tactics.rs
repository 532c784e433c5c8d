//! All that a source has for the tactical rules: perks.toml, orders.toml, and the fields of monsters,
//! items, people and maps that only those rules read. docs/fights.md describes them.

use dryfork_core::tactics::file::{self, Knack, Phase, Tactics};
use dryfork_core::tactics::{BASIC_ORDERS, EFFECTS, Effects, GROUNDS, MAX_PERKS, TRAITS, Traits};

use super::catalogue::{Catalogue, MONSTER_KINDS, named};
use super::grid::Grids;
use super::names::Names;
use super::node::Node;
use super::people::People;
use crate::Code;

pub(super) const PERKS_FILE: &str = "perks.toml";
pub(super) const ORDERS_FILE: &str = "orders.toml";

const MAX_ORDERS: usize = 90;
const MAX_PHASES: usize = 9;
const MAX_POWER: i64 = 999;

/// The fields of anything that changes an order or adds one.
const OF_KNACKS: [&str; 7] = ["changes", "adds", "does", "power", "chance", "once", "against"];

pub(super) fn is_chosen(index: Node) -> bool {
    index.get("fights").choice("set of rules", &["published", "tactical"]) == Some(1)
}

/// The files that are read, besides those of the catalogue.
pub(super) struct Files<'a> {
    pub(super) index: Node<'a>,
    pub(super) perks: Node<'a>,
    pub(super) orders: Node<'a>,
    pub(super) items: Node<'a>,
    pub(super) monsters: Node<'a>,
    pub(super) people: Node<'a>,
    pub(super) maps: Vec<Node<'a>>,
}

/// Complains of each field that a scenario of the published rules has in vain.
pub(super) fn refuse(files: &Files, grids: &Grids) {
    let tables = [files.items, files.monsters, files.people]
        .into_iter()
        .flat_map(|file| file.entries().map(|(_, table)| table));
    let entries = grids.grids.iter().flat_map(|grid| &grid.legend).map(|entry| entry.table);
    for table in tables
        .chain(entries)
        .chain(files.maps.iter().copied())
        .chain([files.index])
        .filter(|table| table.is_table())
    {
        for name in ["traits", "boss", "phases", "trait", "perks", "ground", "tuned_for"] {
            if let Some(node) = table.get(name).given() {
                let advice = format!("write fights = \"tactical\" in {}", super::FILE);
                node.report(
                    Code::NoEffect,
                    format!("the published rules make no use of `{name}`"),
                    advice,
                );
            }
        }
    }
}

pub(super) fn read(
    files: &Files,
    catalogue: &Catalogue,
    people: &People,
    grids: &Grids,
) -> Tactics {
    let mut tactics = Tactics { format: file::FORMAT, ..Tactics::default() };
    tactics.tuned_for = files.index.get("tuned_for").given().map_or(0, |node| node.number(1..=7));
    for (name, table) in named(&catalogue.monsters, files.monsters) {
        tactics.phases.extend(phases(name, table));
    }

    let perks = Names::of_table("perk", files.perks, MAX_PERKS, "perks");
    for (name, table) in named(&perks, files.perks) {
        let table = table.fields(&[&OF_KNACKS[..], &["level", "for", "person", "about"]].concat());
        let (weapons, own) = (["gun", "melee"], knack(table, None));
        let weapon = table
            .get("for")
            .choice("kind of weapon", &weapons)
            .map_or("", |index| weapons[index])
            .into();
        let (level, about) = (table.need("level").number(2..=99), table.need("about").text());
        let person = table.get("person").given().and_then(|node| people.names.find(node));
        let person = person.map_or(String::new(), |index| people.names.all()[index].clone());
        tactics.knacks.push(Knack { name, about, level, weapon, person, ..own });
    }
    let orders = Names::of_table("order", files.orders, MAX_ORDERS, "orders");
    for (name, table) in named(&orders, files.orders) {
        let table = table.fields(&[&OF_KNACKS[2..], &["skill", "item"]].concat());
        let (skill, item) =
            (catalogue.skills.id(table.get("skill")), catalogue.items.id(table.get("item")));
        if table.is_table()
            && table.get("skill").given().is_some() == table.get("item").given().is_some()
        {
            table.report(
                Code::MissingField,
                "an order comes with one thing",
                "give it a `skill` or an `item`",
            );
        }
        tactics.knacks.push(Knack { skill, item, ..knack(table, Some(name)) });
    }
    for (item, (_, table)) in (1..).zip(named(&catalogue.items, files.items)) {
        if let Some(own) = table.is_table().then(|| table.get("trait").given()).flatten() {
            tactics.knacks.push(Knack { item, ..knack(own.fields(&OF_KNACKS), None) });
        }
    }

    for (name, table) in
        named(&people.names, files.people).into_iter().filter(|(_, it)| it.is_table())
    {
        let own =
            table.get("perks").list_up_to(MAX_PERKS, "perks").filter_map(|perk| perks.find(perk));
        tactics.people.extend(own.map(|perk| (name.clone(), perk as u8)));
    }
    for (location, (map, grid)) in (0..).zip(files.maps.iter().zip(&grids.grids)) {
        tactics.grounds.extend(ground(*map).map(|ground| vec![location, ground]));
        for (entry, ground) in
            grid.legend.iter().filter_map(|entry| Some((entry, ground(entry.table)?)))
        {
            tactics.grounds.extend(
                entry.cells.iter().map(|&[x, y]| vec![location, ground, x.into(), y.into()]),
            );
        }
    }
    tactics
}

fn ground(table: Node) -> Option<u16> {
    let node = table.is_table().then(|| table.get("ground"))?;
    node.choice("ground", &GROUNDS.map(|(_, name, _)| name)).map(|index| index as u16)
}

/// There are none for a monster with nothing to set it apart.
fn phases(name: String, monster: Node) -> Vec<Phase> {
    let Some(monster) = Some(monster).filter(|table| table.is_table()) else { return Vec::new() };
    let boss = monster.get("boss").flag().then(|| "boss".to_owned());
    let phase = |at, table: Node, words| {
        Phase(
            name.clone(),
            at,
            traits(table.get("traits")).into_iter().chain(boss.clone()).collect(),
            words,
        )
    };
    let mut phases = vec![phase(100, monster, String::new())];
    for table in monster.get("phases").list_up_to(MAX_PHASES, "phases") {
        let table = table.fields(&["at", "traits", "say"]);
        let (at, before) = (table.need("at").number(1..=99), phases[phases.len() - 1].1);
        if at >= before {
            let advice = format!(
                "`at` is the share of its hit points that is left, so write less than {before}"
            );
            table.get("at").report(
                Code::BadValue,
                "this phase would begin before the one above it",
                advice,
            );
        }
        phases.push(phase(at, table, table.get("say").text()));
    }
    phases.retain(|Phase(.., traits, _)| {
        !traits.is_empty() || monster.get("phases").given().is_some()
    });
    phases
}

fn traits(list: Node) -> Vec<String> {
    let known: Vec<_> =
        TRAITS.iter().filter(|(own, ..)| *own != Traits::BOSS).map(|&(_, name, _)| name).collect();
    names_in(list, "trait", &known)
}

/// Each of a list, as `known` spells it.
fn names_in(list: Node, what: &str, known: &[&str]) -> Vec<String> {
    let mut names = Vec::new();
    for node in list.list_up_to(known.len(), &format!("{what}s")) {
        match node.choice(what, known).map(|index| known[index].to_owned()) {
            Some(name) if names.contains(&name) => {
                node.report(Code::Duplicate, format!("this {what} is there twice"), "remove one")
            }
            name => names.extend(name),
        }
    }
    names
}

/// What a table does to an order. An entry of orders.toml has its `label` already.
fn knack(table: Node, label: Option<String>) -> Knack {
    let basics = BASIC_ORDERS.map(|(_, name, _)| name);
    let changed = table.get("changes").choice("order", &basics);
    let label = label.or_else(|| Some(table.get("adds").given()?.name(super::MAX_LABEL)));
    if table.is_table() && label.is_some() == table.get("changes").given().is_some() {
        let advice = "give it `changes`, with the name of an order, or else `adds`, with a label for the new one";
        table.report(Code::MissingField, "this must either change an order or add one", advice);
    }
    let does = if label.is_some() { table.need("does") } else { table.get("does") };
    let effects = names_in(does, "effect", &EFFECTS.map(|(_, name)| name));
    let main =
        changed.map(|basic| BASIC_ORDERS[basic].2).or_else(|| Effects::named(effects.first()?));
    for (name, node) in effects.iter().zip(does.list()) {
        check_effect(Effects::named(name).unwrap_or_default(), main.unwrap_or_default(), node);
    }
    let figures = ["power", "chance"].map(|name| table.get(name).given());
    for node in ["once", "against"]
        .into_iter()
        .filter_map(|name| table.get(name).given())
        .filter(|_| changed.is_some())
    {
        node.report(
            Code::NoEffect,
            "this is for an order that is added",
            "take it out, or use `adds`",
        );
    }
    if changed.is_some() && does.given().is_none() && figures.iter().all(Option::is_none) {
        table.report(Code::NoEffect, "this changes nothing", "give it `does`, `power` or `chance`");
    }
    let kinds = table
        .get("against")
        .list()
        .filter_map(|kind| kind.choice("kind of monster", &MONSTER_KINDS));
    Knack {
        label: label.unwrap_or_default(),
        changes: changed.map_or("", |basic| basics[basic]).into(),
        effects,
        power: table.get("power").given().map_or(0, |node| node.number(-MAX_POWER..=MAX_POWER)),
        chance: table.get("chance").given().map_or(0, |node| node.number(-100..=100)),
        once: table.get("once").flag(),
        kinds: kinds.fold(0, |kinds, index| kinds | 2 << index),
        ..Knack::default()
    }
}

/// An order is aimed by its first effect, and the others must be able to go along.
fn check_effect(effect: Effects, main: Effects, node: Node) {
    let is_at_foe = main.intersects(Effects::ON_FOE);
    if effect == main && main.intersects(Effects::MANNERS) {
        node.report(
            Code::NoEffect,
            "this only changes how another effect works",
            "put that one first, such as \"attack\"",
        );
    } else if effect.intersects(Effects::ON_FOE | Effects::MANNERS) && !is_at_foe {
        node.report(
            Code::NoEffect,
            "this is done to an enemy, and the order is not aimed at one",
            "put it first, or on another order",
        );
    } else if effect == Effects::GUARD && !main.intersects(Effects::ON_ALLY) {
        node.report(
            Code::NoEffect,
            "this is done for another member, and the order is not aimed at one",
            "put it first, or on `treat`",
        );
    }
}
