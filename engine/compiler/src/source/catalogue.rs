//! skills.toml, items.toml, shops.toml, monsters.toml and story.toml: the things that maps and
//! people refer to by name.

use std::collections::BTreeMap;

use dryfork_core::notes::{Entry, Paragraph};
use dryfork_core::plot;
use dryfork_formats::character::FIRST_ATTRIBUTE;
use dryfork_formats::map::{Amount, Monster};
use dryfork_formats::shop::{self, Item};
use dryfork_formats::skills::{self, Skill};

use super::names::Names;
use super::node::Node;
use super::plot::PlotBuilder;
use crate::Code;
use crate::parsed::{ATTRIBUTES, ITEM_KINDS, MAX_SHOPS, ParsedScenario, kind_of, monster_name};

const MAX_PARAGRAPHS: usize = 9999;
const MAX_MONSTERS: usize = 999;
const MAX_FORMER_NAMES: usize = 20;

/// Each has a letter, and the next would be the X that leaves the list.
const MAX_WARES: usize = 49;

/// The kinds of monster, and how they attack. The first of each has the number 1.
pub(super) const MONSTER_KINDS: [&str; 5] = ["animal", "mutant", "humanoid", "cyborg", "robot"];
const ATTACKS: [&str; 4] = ["bite", "blade", "gun", "beam"];

const USUAL_RATING: u8 = 10;

/// The stock of anything that a shop sells. The rules never count it down.
const PLENTY: u8 = 255;

pub(super) struct Catalogue {
    pub(super) skills: Names,
    pub(super) items: Names,
    pub(super) shops: Names,
    pub(super) monsters: Names,
    pub(super) paragraphs: Names,
    /// In the order of `monsters`.
    pub(super) bestiary: Vec<Monster>,
    /// For each shop, its items in order, each with any price of its own.
    wares: Vec<BTreeMap<usize, Option<u16>>>,
}

impl Catalogue {
    /// Reads the five files, and puts what the compiled set needs of them in `parsed`.
    pub(super) fn read(
        [skills, items, shops, monsters, story]: [Node; 5],
        plot: &PlotBuilder,
        parsed: &mut ParsedScenario,
    ) -> Self {
        let mut catalogue = Self {
            skills: Names::of_table("skill", skills, skills::COUNT, "skills"),
            items: Names::of_table("item", items, shop::ITEMS, "items"),
            shops: Names::of_table("shop", shops, plot::MAX_SHOPS, "shops in a scenario"),
            monsters: Names::of_table("monster", monsters, MAX_MONSTERS, "monsters"),
            paragraphs: Names::of_table("paragraph", story, MAX_PARAGRAPHS, "paragraphs"),
            bestiary: Vec::new(),
            wares: Vec::new(),
        };
        for (name, table) in named(&catalogue.skills, skills) {
            parsed.skills.push((name, skill(table)));
            parsed.names.former_skills.extend(former_names(table, parsed.skills.len()));
            parsed.notes.skills.push(entry(String::new(), table));
        }
        for (name, table) in named(&catalogue.items, items) {
            parsed.items.push((name, catalogue.item(table)));
            parsed.names.former_items.extend(former_names(table, parsed.items.len()));
            parsed.notes.items.push(entry(String::new(), table));
        }
        for (_, table) in named(&catalogue.items, items) {
            catalogue.item_of_kind(table.get("ammo"), &["ammo"], parsed);
        }
        for (name, table) in named(&catalogue.shops, shops) {
            catalogue.wares.push(catalogue.wares_of(table));
            parsed.notes.shops.push(name);
        }
        let stock = |wares: &BTreeMap<_, _>| {
            (0..parsed.items.len())
                .map(|item| if wares.contains_key(&item) { PLENTY } else { 0 })
                .collect()
        };
        parsed.stock = catalogue.wares.iter().take(MAX_SHOPS).map(stock).collect();
        for (name, table) in named(&catalogue.monsters, monsters) {
            catalogue.bestiary.push(monster(&name, table, parsed.tactics.is_some()));
            parsed.notes.monsters.push(entry(name, table));
        }
        parsed.names.paragraphs = catalogue.paragraphs.all().into();
        for (n, (_, table)) in (1..).zip(named(&catalogue.paragraphs, story)) {
            let table = table.fields(&["title", "text", "face", "slides"]);
            if let Some(slides) = table.get("slides").given() {
                plot.allows_prose(slides, "slides");
            }
            parsed.paragraphs.push(Paragraph {
                n,
                title: table.get("title").text(),
                text: plot.prose(table.need("text")),
            });
        }
        catalogue
    }

    /// The id of the item that `node` names, which must be of one of these `kinds`.
    pub(super) fn item_of_kind(&self, node: Node, kinds: &[&str], parsed: &ParsedScenario) -> u8 {
        let id = self.items.id(node);
        if let Some(kind) =
            parsed.item(id).map(kind_of).filter(|kind| !kind.is_empty() && !kinds.contains(kind))
        {
            node.report(
                Code::BadValue,
                format!("expected an item of the kind {}", kinds.join(" or ")),
                format!("this one's kind is {kind}"),
            );
        }
        id
    }

    /// An item in a pack or a find: its name, or a table with its `count` of rounds, boxes or
    /// uses. Without a count, it is full.
    pub(super) fn carried(
        &self,
        node: Node,
        fields: &[&str],
        parsed: &ParsedScenario,
    ) -> (u8, Amount<u8>) {
        let id =
            self.items.id(if node.is_table() { node.fields(fields).need("item") } else { node });
        let full = parsed
            .item(id)
            .map_or(0, |item| if kind_of(item) == "ammo" { 1 } else { item.capacity });
        let count = node.is_table().then(|| amount(node, "count", 127)).flatten();
        (id, count.unwrap_or(Amount { fixed: true, value: full }))
    }

    fn item(&self, table: Node) -> Item {
        const COMMON: &[&str] = &["kind", "price", "about", "look", "was", "use", "read", "trait"];
        let index = table.need("kind").choice("kind of item", &ITEM_KINDS);
        let (needed, optional): (&[_], &[_]) = match index.map(|index| ITEM_KINDS[index]) {
            Some("melee") => (&["damage", "skill"], &[]),
            Some("ranged" | "burst") => (&["damage", "skill", "rounds", "ammo"], &[]),
            Some("ammo") => (&[], &["rounds"]),
            Some("armour") => (&["armour"], &[]),
            Some("medical") => (&["heals", "uses"], &["skill"]),
            Some("tool") => (&[], &["skill"]),
            Some(_) => (&[], &[]),
            None => return Item::default(),
        };
        let table = table.fields(&[COMMON, needed, optional].concat());
        let field = |name| if needed.contains(&name) { table.need(name) } else { table.get(name) };
        let rolled = field("damage").given().or(field("heals").given()).map(packed_dice);
        Item {
            price: field("price").number(0..=65_535),
            kind: index.map_or(0, |index| index as u8 + 1),
            capacity: field("rounds").given().unwrap_or(field("uses")).number(1..=127),
            skill: self.skills.id(field("skill")),
            damage: rolled.unwrap_or_else(|| field("armour").number(0..=100)),
            ammo: self.items.id(field("ammo")),
            ..Item::default()
        }
    }

    fn wares_of(&self, shop: Node) -> BTreeMap<usize, Option<u16>> {
        let wares = shop.fields(&["sells"]).need("sells").list_up_to(MAX_WARES, "wares in a shop");
        let priced = |ware: Node| match ware.is_table() {
            true => {
                let price = ware.fields(&["item", "price"]).need("price").number(0..=65_535);
                Some((self.items.find(ware.need("item"))?, Some(price)))
            }
            false => Some((self.items.find(ware)?, None)),
        };
        wares.filter_map(priced).collect()
    }

    /// The shops as the plot has them. There are none if the 1988 lists can hold them all.
    pub(super) fn plot_shops(&self, parsed: &ParsedScenario) -> Vec<Vec<u16>> {
        let has_own_price = self.wares.iter().flat_map(BTreeMap::values).any(Option::is_some);
        let ware = |(&item, own): (&usize, &Option<u16>)| {
            [item as u16 + 1, own.unwrap_or(parsed.items[item].1.price)]
        };
        let shops = self.wares.iter().filter(|_| has_own_price || self.wares.len() > MAX_SHOPS);
        shops.map(|wares| wares.iter().flat_map(ware).collect()).collect()
    }
}

/// Each entry of `table` that is within its limit, with its name.
pub(super) fn named<'a>(names: &Names, table: Node<'a>) -> Vec<(String, Node<'a>)> {
    names.all().iter().cloned().zip(table.entries().map(|(_, value)| value)).collect()
}

/// What an item or a skill was called before, by which older saves know it, each with its id.
fn former_names(table: Node, id: usize) -> impl Iterator<Item = (String, u8)> {
    let names = table.get("was").list_up_to(MAX_FORMER_NAMES, "former names");
    names.map(move |name| (name.name(super::MAX_LABEL), id as u8))
}

pub(super) fn entry(name: String, table: Node) -> Entry {
    Entry { name, about: table.get("about").text(), look: table.get("look").text() }
}

/// The number in a table's field `exact`, or else the most to roll, in its field `up_to`.
pub(super) fn amount<T: TryFrom<i64> + Default>(
    table: Node,
    exact: &str,
    most: i64,
) -> Option<Amount<T>> {
    let rolled = table.get("up_to").given();
    let Some(fixed) = table.get(exact).given() else {
        return rolled.map(|node| Amount { fixed: false, value: node.number(1..=most) });
    };
    if let Some(rolled) = rolled {
        rolled.report(
            Code::Conflict,
            format!("`{exact}` and `up_to` cannot both be given"),
            "remove one",
        );
    }
    Some(Amount { fixed: true, value: fixed.number(0..=most) })
}

fn skill(table: Node) -> Skill {
    let table = table.fields(&["iq", "cost", "attribute", "about", "was"]);
    Skill {
        minimum_iq: table.need("iq").number(0..=31),
        cost: table.need("cost").number(1..=7),
        attribute: FIRST_ATTRIBUTE
            + table.need("attribute").choice("attribute", &ATTRIBUTES).unwrap_or(0) as u8,
    }
}

fn monster(name: &str, table: Node, is_tactical: bool) -> Monster {
    let table = table.fields(&[
        "plural",
        "kind",
        "sturdiness",
        "rating",
        "armour",
        "attack",
        "damage",
        "largest_group",
        "traits",
        "boss",
        "phases",
        "about",
        "look",
    ]);
    let plural = table
        .get("plural")
        .given()
        .map_or(format!("{name}s"), |plural| plural.name(super::MAX_LABEL));
    let numbered = |field, what, names| {
        table.need(field).choice(what, names).map_or(0, |index| index as u8 + 1)
    };
    let damage = table.need("damage");
    let rolled = dice(damage.raw_text()).filter(|&[_, sides, bonus]| sides == 6 && bonus < 16);
    if rolled.is_none() && damage.is_text() {
        damage.report(
            Code::BadValue,
            "a monster rolls six-sided dice, and may add up to 15",
            r#"write it like "1d6" or "2d6+3""#,
        );
    }
    let [random_damage, _, fixed_damage] = rolled.unwrap_or_default();
    Monster {
        name: monster_name(name, &plural),
        sturdiness: table.need("sturdiness").number(1..=65_535),
        combat_rating: match table.get("rating").given() {
            // There it bears only on flight.
            None if is_tactical => USUAL_RATING,
            _ => table.need("rating").number(0..=255),
        },
        random_damage,
        max_group: table.get("largest_group").given().map_or(1, |node| node.number(1..=15)),
        armour_class: table.get("armour").number(0..=15),
        fixed_damage,
        weapon_type: numbered("attack", "attack", &ATTACKS),
        kind: numbered("kind", "kind of monster", &MONSTER_KINDS),
        portrait: 0,
    }
}

/// The count, sides and bonus of text such as `2d6+1`.
pub(super) fn dice(text: &str) -> Option<[u8; 3]> {
    let (count, rest) = text.split_once(['d', 'D'])?;
    let (sides, bonus) = rest.split_once('+').unwrap_or((rest, "0"));
    let [count, sides, bonus] = [count, sides, bonus].map(|number| number.trim().parse().ok());
    Some([count?, sides?, bonus?])
}

/// An item's dice as one byte.
fn packed_dice(node: Node) -> u8 {
    match dice(node.raw_text()) {
        Some([count @ 1..=15, sides @ 1..=15, 0]) => count << 4 | sides,
        _ if !node.is_text() => 0,
        _ => {
            node.report(
                Code::BadValue,
                "an item rolls up to 15 dice of up to 15 sides, and adds nothing",
                r#"write it like "2d6""#,
            );
            0
        }
    }
}
