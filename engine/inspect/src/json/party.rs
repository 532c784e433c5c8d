//! Savegames, characters, shop lists and skills.

use dryfork_formats::Dialect;
use dryfork_formats::character::Character;
use dryfork_formats::savegame::{Position, Savegame};
use dryfork_formats::shop::Item;
use serde_json::{Map, Value, json};

use super::FORMAT;
use crate::lexicon::{ATTRIBUTES, field_name};
use crate::{ShopEntry, Survey};

/// The characters of a group, in marching order.
pub(crate) fn members<'a>(savegame: &'a Savegame, order: &[u8; 7]) -> Vec<&'a Character> {
    let record = |&number: &u8| savegame.characters.get(usize::from(number).checked_sub(1)?);
    order.iter().filter_map(record).collect()
}

impl Survey {
    pub(crate) fn characters_json(&self) -> Value {
        let skills = (1..).zip(&self.skills).filter(|(_, skill)| skill.attribute != 0);
        let skills = skills.map(|(id, skill)| {
            json!({
                "id": id, "name": self.skill_name(id), "minimum_iq": skill.minimum_iq,
                "cost": skill.cost, "attribute": field_name(skill.attribute),
            })
        });
        let people = self.maps.iter().flat_map(|map| {
            map.block.map.npcs.iter().map(|record| {
                let mut person = self.character(record);
                (person["location"], person["place"]) =
                    (map.location.into(), self.map_name(map).into());
                person
            })
        });
        json!({
            "format": FORMAT,
            "savegames": self.savegames_json(true),
            "people": people.collect::<Value>(),
            "skills": skills.collect::<Value>(),
        })
    }

    /// Each savegame, with its members' whole records or only their names.
    pub(super) fn savegames_json(&self, is_whole: bool) -> Value {
        let member = |record: &Character| match is_whole {
            true => self.character(record),
            false => self.name(&record.name).into(),
        };
        let saves = self.saves.iter().enumerate().map(|(index, entry)| {
            let savegame = &entry.savegame;
            let groups = savegame.groups.iter().filter(|group| group.order != [0; 7]).map(|group| {
                let members = members(savegame, &group.order).into_iter().map(member);
                json!({ "position": self.position(group.position), "members": members.collect::<Value>() })
            });
            let mut save = json!({
                "file": entry.file, "live": index == 0, "serial": savegame.serial,
                "hour": savegame.hour, "minute": savegame.minute,
                "position": self.position(savegame.position(self.dialect)),
                "groups": groups.collect::<Value>(),
            });
            if self.dialect == Dialect::Original {
                save["place_name"] = self.name(&savegame.place_name()).into();
                save["ticks"] = savegame.ticks().into();
                save["macros"] = savegame.macros().filter(|keys| keys[0] != 0).count().into();
            }
            save
        });
        saves.collect()
    }

    fn position(&self, Position { x, y, location }: Position) -> Value {
        let location = self.resolve(location);
        json!({ "x": x, "y": y, "location": location, "place": self.place_name(location) })
    }

    pub(super) fn character(&self, record: &Character) -> Value {
        let attributes = ATTRIBUTES.iter().zip(record.attributes);
        let attributes = attributes.map(|(name, score)| (name.to_lowercase(), score.into()));
        let skills = record.skills.iter().filter(|[id, _]| *id != 0);
        let skills = skills
            .map(|&[id, level]| json!({ "id": id, "name": self.skill_name(id), "level": level }));
        let items = (1..).zip(record.items).filter(|(_, [id, _])| *id != 0).map(|(slot, [id, status])| {
            let equipped = [record.weapon_slot, record.armour_slot].contains(&slot);
            json!({ "id": id, "name": self.item_name(id), "status": status, "equipped": equipped })
        });
        json!({
            "name": self.name(&record.name),
            "rank": self.name(&record.rank),
            "level": record.level,
            "experience": record.experience,
            "skill_points": record.skill_points,
            "gender": record.gender,
            "nationality": record.nationality,
            "attributes": attributes.collect::<Map<_, _>>(),
            "constitution": record.health(self.dialect),
            "max_constitution": record.max_constitution,
            "armour_class": record.armour_class,
            "ailments": record.afflictions,
            "money": record.money,
            "is_npc": record.npc != 0,
            "skills": skills.collect::<Value>(),
            "items": items.collect::<Value>(),
        })
    }

    pub(crate) fn shops_json(&self) -> Value {
        let shops = self.shops.iter().map(|shop| self.shop(shop));
        json!({ "format": FORMAT, "shops": shops.collect::<Value>() })
    }

    fn shop(&self, shop: &ShopEntry) -> Value {
        let items = (self.dialect.first_item()..).zip(shop.list.items);
        let items = items.filter(|&(_, item)| item != Item::default()).map(|(id, item)| {
            json!({
                "id": id, "name": self.item_name(id), "price": item.price, "stock": item.stock,
                "type": item.kind, "flags": item.flags, "capacity": item.capacity,
                "skill": item.skill, "damage": item.damage, "ammo": item.ammo,
            })
        });
        json!({
            "number": shop.number, "name": self.shop_name(shop.number), "file": shop.file,
            "items": items.collect::<Value>(),
        })
    }
}
