//! What an entry of a map's legend does, as a record and perhaps a hook.

use dryfork_core::hook::{HookKind, Lock, Recruit, Remote};
use dryfork_core::tactics::MAX_FOES;
use dryfork_formats::map::{
    Amount, Door, Encounter, Loot, MonsterGroup, Record, Tail, Transition, class,
};
use dryfork_formats::savegame::Position;
use dryfork_formats::shop;
use dryfork_render::vocabulary::Subject;

use super::catalogue::amount;
use super::grid::{Glyph, LegendEntry};
use super::map::{MAX_EXIT_MESSAGE, MAX_FLOOR_MESSAGE, MapBuilder, plain};
use super::node::Node;
use super::tiles::Tile;
use crate::Code;

/// What any cell can do, and what only a cell in the grid can, as hooks belong to places.
const ACTIONS: [&str; 8] = ["exit", "fight", "loot", "shop", "door", "do", "talk", "hazard"];
pub(super) const HOOKS: [&str; 4] = ["lock", "recruit", "healer", "win"];

/// What goes with an action.
const DETAILS: [&str; 7] = ["say", "once", "then", "wall", "friendly", "hidden", "ignores_armour"];

/// What only an entry has, and not what it becomes.
const OF_ENTRIES: [&str; 5] = ["tile", "name", "look", "dead_end", "ground"];

const MAX_IN_LIST: usize = 100;

impl MapBuilder<'_> {
    pub(super) fn special(&mut self, special: &LegendEntry) -> (Tail, Option<HookKind>) {
        refuse_look(special);
        let table = special.table.fields(&[&ACTIONS[..], &HOOKS, &DETAILS, &OF_ENTRIES].concat());
        let hook = match action_field(table) {
            Some(("lock", lock)) => return self.lock(lock, special),
            Some(("recruit", recruit)) => self.recruit(recruit),
            Some(("healer", healer)) => HookKind::Healer {
                price: healer.fields(&["price"]).need("price").number(0..=65_535),
            },
            Some(("win", win)) => self.win(win),
            _ => return (self.cell(table, special.tile, special.tile.is_solid(), special), None),
        };
        (self.wall(table, special.tile, special), Some(hook))
    }

    /// The class and action of a cell that shows `tile`. It stops the party if `is_solid`, unless
    /// its table says otherwise.
    fn cell(&mut self, table: Node, tile: Tile, is_solid: bool, special: &LegendEntry) -> Tail {
        let say = table.get("say");
        let record = match action_field(table) {
            Some(("do" | "talk" | "hazard", _)) => return self.scene(table, is_solid, special),
            Some(("exit", exit)) => {
                let (message, tail) = (
                    self.message_up_to(say, MAX_EXIT_MESSAGE),
                    self.tail(table, tile, special, false),
                );
                Record::Transition(Transition { message, tail, ..self.exit(exit, special) })
            }
            Some(("fight", fight)) => {
                let tail = self.tail(table, tile, special, true);
                let (message, friendly) = (self.message(say), table.get("friendly").flag());
                Record::Encounter(Encounter { message, friendly, tail, ..self.fight(fight) })
            }
            Some(("loot", loot)) => {
                if let Some(say) = say.given() {
                    say.report(
                        Code::NoEffect,
                        "the 1988 formats give loot no words",
                        "put them on the cell before it",
                    );
                }
                let tail = self.tail(table, tile, special, true);
                Record::Loot(Loot { tail, ..self.loot(loot.fields(&["items", "coins"])) })
            }
            Some(("shop", shop)) => {
                let list = self.context.catalogue.shops.find(shop).unwrap_or(0) as u8;
                Record::Shop {
                    list,
                    message: self.message(say),
                    tail: self.tail(table, tile, special, false),
                }
            }
            Some(("door", door)) => {
                let opens_to = door.is_table().then(|| {
                    self.context.grids.tiles.named(door.fields(&["opens_to"]).need("opens_to"))
                });
                let impassable = opens_to.is_none() && door.choice("door", &["shut"]).is_some();
                let tile = opens_to.unwrap_or(tile);
                let (message, tail) = (self.message(say), self.tail(table, tile, special, false));
                Record::Door(Door { message, impassable, image: tile.image(), tail })
            }
            _ if table.get("wall").given().map_or(is_solid, Node::flag) => {
                return self.wall(table, tile, special);
            }
            _ => {
                let said = say.list_up_to(MAX_IN_LIST, "things said on one cell");
                let mut messages: Vec<_> =
                    said.map(|say| self.message_up_to(say, MAX_FLOOR_MESSAGE)).collect();
                let tail = self.tail(table, tile, special, false);
                if messages.is_empty() && tail == Tail::KEEP {
                    return plain(false);
                }
                messages.resize(messages.len().max(1), 0);
                Record::Print { messages, tail }
            }
        };
        self.add(record, table)
    }

    fn wall(&mut self, table: Node, tile: Tile, special: &LegendEntry) -> Tail {
        let tail = match table.get("then").given() {
            Some(then) => self.then(then, tile, special, true),
            None if table.get("once").flag() => plain(true),
            None => Tail::KEEP,
        };
        match self.message(table.get("say")) {
            0 if tail == Tail::KEEP => plain(true),
            message => self.add(Record::Blocked { message, tail }, table),
        }
    }

    /// What a cell that can be walked on becomes, once it has acted.
    fn tail(
        &mut self,
        table: Node,
        tile: Tile,
        special: &LegendEntry,
        is_usually_once: bool,
    ) -> Tail {
        match table.get("then").given() {
            Some(then) => self.then(then, tile, special, false),
            None if table.get("once").given().map_or(is_usually_once, Node::flag) => plain(false),
            None => Tail::KEEP,
        }
    }

    fn then(&mut self, table: Node, tile: Tile, special: &LegendEntry, is_solid: bool) -> Tail {
        self.cell(table.fields(&[&ACTIONS[..], &DETAILS].concat()), tile, is_solid, special)
    }

    pub(super) fn exit(&self, table: Node, special: &LegendEntry) -> Transition {
        let table = table.fields(&["map", "at", "relative", "back", "confirm"]);
        let grids = self.context.grids;
        let (back, relative) = (table.get("back").flag(), table.get("relative").given());
        if usize::from(back)
            + usize::from(relative.is_some())
            + usize::from(table.get("at").given().is_some())
            > 1
        {
            table.report(
                Code::Conflict,
                "an exit leads to one place",
                "keep one of `at`, `relative` and `back`",
            );
        }
        let location = table
            .get("map")
            .given()
            .map_or(Some(self.location.into()), |map| grids.names.find(map));
        let Position { x, y, location } = match (location, relative) {
            _ if back => Position { x: 0, y: 0, location: Transition::PREVIOUS },
            (None, _) => Position::default(),
            (Some(location), None) => grids.position_on(location as u8, table.need("at")),
            (Some(location), Some(relative)) => {
                let [x, y] = relative.pair(-63..=63).map(i8::cast_unsigned);
                let target =
                    |&[from_x, from_y]: &[u8; 2]| [from_x.wrapping_add(x), from_y.wrapping_add(y)];
                if special
                    .cells
                    .iter()
                    .any(|cell| grids.grids[location].glyph(target(cell)).is_none())
                {
                    relative.report(
                        Code::OutsideMap,
                        "this leads outside the map",
                        "it is added to the exit's own x and y",
                    );
                }
                Position { x, y, location: location as u8 }
            }
        };
        let confirm = table.get("confirm").flag();
        Transition {
            relative: relative.is_some(),
            confirm,
            message: 0,
            x,
            y,
            location,
            tail: Tail::KEEP,
        }
    }

    pub(super) fn fight(&mut self, list: Node) -> Encounter {
        let (mut groups, mut most) = ([MonsterGroup::default(); 3], 0);
        for (group, node) in groups.iter_mut().zip(list.list_up_to(3, "groups in a fight")) {
            let name = if node.is_table() {
                node.fields(&["monster", "count", "up_to"]).need("monster")
            } else {
                node
            };
            // A size of 0 stands for the monster's own largest group.
            let size = node.is_table().then(|| amount(node, "count", 127)).flatten();
            if size.is_some_and(|size: Amount<u8>| size.fixed && size.value == 0) {
                node.get("count").report(
                    Code::BadValue,
                    "a group has from 1 to 127 monsters",
                    "found this",
                );
            }
            let Amount { fixed, value } = size.unwrap_or(Amount { fixed: true, value: 0 });
            *group = MonsterGroup { monster: self.monster(name), random: !fixed, size: value };
            let catalogue = self.context.catalogue;
            let largest = catalogue
                .monsters
                .position(name)
                .map_or(0, |index| catalogue.bestiary[index].max_group);
            most += usize::from(if value == 0 { largest } else { value });
        }
        if most > MAX_FOES && self.context.parsed.tactics.is_some() {
            let what = format!("a tactical fight has up to {MAX_FOES} monsters");
            list.report(
                Code::OverLimit,
                what,
                format!("this one may have {most}. Give fewer of them more traits"),
            );
        }
        Encounter {
            // The rules do not use these distances. They are those of the published maps.
            visible_distance: 3,
            hit_distance: 1,
            message: 0,
            groups,
            proper_name: false,
            friendly: false,
            immobile: false,
            unknown_flag: false,
            npc: 0,
            tail: Tail::KEEP,
        }
    }

    pub(super) fn loot(&self, table: Node) -> Loot {
        let items = table.get("items").list_up_to(MAX_IN_LIST, "items in one find").map(|node| {
            let (id, amount) = self.context.catalogue.carried(
                node,
                &["item", "count", "up_to"],
                self.context.parsed,
            );
            if usize::from(id) == shop::ITEMS {
                node.report(
                    Code::OverLimit,
                    "in loot, the 1988 formats take the number of the last item to mean coins",
                    "move it up in items.toml",
                );
            }
            (id, amount)
        });
        let cash = table.get("coins").given().map(|coins| match coins.is_table() {
            true => Amount {
                fixed: false,
                value: coins.fields(&["up_to"]).need("up_to").number(1..=65_535),
            },
            false => Amount { fixed: true, value: coins.number(0..=65_535) },
        });
        Loot { items: items.collect(), cash, tail: Tail::KEEP }
    }

    fn lock(&mut self, lock: Node, special: &LegendEntry) -> (Tail, Option<HookKind>) {
        let lock = lock.fields(&[
            "skill",
            "difficulty",
            "key",
            "tool",
            "opens_to",
            "success",
            "failure",
            "remote",
        ]);
        let catalogue = self.context.catalogue;
        if lock.is_table() && !lock.may_mean("key") {
            lock.need("skill");
        }
        let tail =
            self.opened(lock.get("opens_to"), special.table.get("then"), special.tile, special);
        let message = self.message(special.table.get("say"));
        // With nothing to open to, it is a wall once it has been worked, as a console is.
        let door = Door {
            message,
            impassable: true,
            image: special.tile.image(),
            tail: tail.unwrap_or(plain(true)),
        };
        let hook = HookKind::Lock(Lock {
            skill: catalogue.skills.id(lock.get("skill")),
            difficulty: lock.get("difficulty").number(-200..=500),
            key_item: catalogue.items.id(lock.get("key")),
            tool_item: catalogue.items.id(lock.get("tool")),
            success_message: self.message(lock.get("success")),
            fail_message: self.message(lock.get("failure")),
            remote: lock.get("remote").given().map(|remote| self.remote(remote)),
        });
        (self.add(Record::Door(door), lock), Some(hook))
    }

    /// What a lock makes of a cell: an open way that shows the tile `opens_to`, or else `then`.
    fn opened(
        &mut self,
        opens_to: Node,
        then: Node,
        tile: Tile,
        special: &LegendEntry,
    ) -> Option<Tail> {
        let Some(opens_to) = opens_to.given() else {
            return then.given().map(|then| self.then(then, tile, special, false));
        };
        let tile = self.context.grids.tiles.named(opens_to);
        let tail = then.given().map_or(Tail::KEEP, |then| self.then(then, tile, special, false));
        Some(self.add(
            Record::Door(Door { message: 0, impassable: false, image: tile.image(), tail }),
            opens_to,
        ))
    }

    fn remote(&mut self, table: Node) -> Remote {
        let table = table.fields(&["at", "opens_to", "then"]);
        let grid = &self.context.grids.grids[usize::from(self.location)];
        let [x, y] = grid.cell(table.need("at"));
        let tile = match grid.glyph([x, y]) {
            Some(Glyph::Plain(tile)) => tile,
            Some(Glyph::LegendEntry(index)) => grid.legend[index].tile,
            None => Tile::default(),
        };
        let then = table.get("then");
        let opens_to =
            if then.given().is_some() { table.get("opens_to") } else { table.need("opens_to") };
        let target = LegendEntry { table, tile, name: String::new(), cells: vec![[x, y]] };
        let tail = self.opened(opens_to, then, tile, &target);
        let Tail { class, action } = tail.unwrap_or(Tail { class: class::OPEN, action: 0 });
        Remote { x, y, new_class: class, new_action: action }
    }

    fn recruit(&mut self, table: Node) -> HookKind {
        let table = table.fields(&["person", "charisma", "refusal", "stands_on"]);
        HookKind::Recruit(Recruit {
            npc: self.person(table.need("person")),
            min_leader_cha: table.get("charisma").number(0..=255),
            refuse_message: self.message(table.get("refusal")),
            cleared_image: self.context.grids.tiles.named(table.need("stands_on")).image(),
        })
    }

    fn win(&self, table: Node) -> HookKind {
        let table = table.fields(&["item", "paragraph", "not_yet"]);
        let catalogue = self.context.catalogue;
        HookKind::Win {
            item: catalogue.items.id(table.need("item")),
            win_paragraph: catalogue.paragraphs.id(table.need("paragraph")),
            not_yet_paragraph: catalogue.paragraphs.id(table.need("not_yet")),
        }
    }
}

impl<'a> LegendEntry<'a> {
    /// The look of a talker: someone who stands on this cell, and is not one of people.toml.
    pub(super) fn look(&self) -> Option<Node<'a>> {
        let table = self.table.is_table().then_some(self.table)?;
        let is_talker = self.tile.is_person() && table.get("recruit").given().is_none();
        table.get("look").given().filter(|_| is_talker)
    }
}

/// Only a talker's cell takes a `look`.
fn refuse_look(special: &LegendEntry) {
    let found = special.table.entries().find(|(key, _)| key.raw_text() == "look");
    let Some((key, look)) = found.filter(|_| special.look().is_none()) else { return };
    let look = look.text();
    let is_for_place = |word: &str| Subject::Place.words().contains(&word);
    let advice = if special.table.get("recruit").given().is_some() {
        "move it to this person's table in people.toml".to_owned()
    } else if look.split([' ', ',']).any(is_for_place) {
        "move it up, above the file's first [heading]".to_owned()
    } else {
        format!("take it out, and under [scenery] write {look:?} = {:?}", special.cells)
    };
    key.report(
        Code::UnknownField,
        "only a townsperson who cannot be recruited has a `look` here",
        advice,
    );
}

pub(super) fn has_action(table: Node) -> bool {
    action_field(table).is_some()
}

/// The one thing that a cell does, besides speaking. Complains of details that it would not heed.
fn action_field(table: Node<'_>) -> Option<(&'static str, Node<'_>)> {
    let mut actions =
        ACTIONS.into_iter().chain(HOOKS).filter_map(|name| Some((name, table.get(name).given()?)));
    let first = actions.next();
    let name = first.map(|(name, _)| name);
    if let Some(((first, _), (second, node))) = first.zip(actions.next()) {
        node.report(
            Code::Conflict,
            format!("a cell cannot have both `{first}` and `{second}`"),
            "use two cells, move one into `then`, or make both steps of a `do`",
        );
    }
    let is_scene = matches!(name, Some("do" | "talk" | "hazard"));
    for (detail, is_heeded, advice) in [
        ("friendly", name == Some("fight") || table.may_mean("fight"), "it goes with `fight`"),
        ("wall", name.is_none() || is_scene, "it is for scenes, and cells that only speak"),
        ("hidden", is_scene || table.may_mean("do"), "it goes with `do` or `hazard`"),
        (
            "ignores_armour",
            name == Some("hazard") || table.may_mean("hazard"),
            "it goes with `hazard`",
        ),
        (
            "once",
            name != Some("lock") && table.get("then").given().is_none(),
            "a lock opens once, and `then` acts once, already",
        ),
    ] {
        if let Some(node) = table.get(detail).given().filter(|_| !is_heeded) {
            node.report(Code::NoEffect, format!("`{detail}` would have no effect here"), advice);
        }
    }
    first
}
