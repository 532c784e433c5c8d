//! What a person looks like: parts picked by a seed, then set by hint words.

use crate::icons::Shape;
use crate::noise::{hash_text, pick};
use crate::palette::*;
use dryfork_core::notes::Entry;
use dryfork_core::plot::Mood;
use dryfork_core::{Member, World};

/// Everything that the sprite, the portrait and the fighter of one person share.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Look {
    pub(crate) seed: u32,
    pub(crate) woman: bool,
    pub(crate) build: Build,
    pub(crate) skin: Ramp,
    pub(crate) hair: Hair,
    pub(crate) hair_colour: Ramp,
    pub(crate) beard: Beard,
    pub(crate) hat: Hat,
    pub(crate) hat_colour: Ramp,
    pub(crate) coat: Coat,
    pub(crate) coat_colour: Ramp,
    pub(crate) shirt: Ramp,
    pub(crate) trousers: Ramp,
    pub(crate) scarf: Option<Ramp>,
    pub(crate) weapon: Weapon,
    pub(crate) armour: Armour,
    pub(crate) gaze: Gaze,
    pub(crate) setting: Setting,
    pub(crate) mood: Mood,
    marks: u32,
}

/// Declares the kinds of one part. Each is named in a hint by the word in the same place.
macro_rules! part {
    ($name:ident, $words:literal: $($kind:ident)*) => {
        #[derive(Debug, Clone, Copy, PartialEq, Eq)]
        pub(crate) enum $name { $($kind),* }

        impl $name {
            pub(crate) const WORDS: &str = $words;

            pub(crate) fn named(word: &str) -> Option<Self> {
                [$(Self::$kind),*].get($crate::people::look::place($words, word)?).copied()
            }
        }
    };
}
pub(crate) use part;

part!(Build, "slim medium broad": Slim Medium Broad);
part!(Hair, "bald cropped short long braid bun curly crest": Bald Cropped Short Long Braid Bun Curly Crest);
part!(Beard, "shaven stubble moustache goatee beard": None Stubble Moustache Goatee Full);
part!(Hat, "bareheaded hat flathat sombrero bowler cap bandana hood": None Stetson Flat Sombrero Bowler Cap Bandana Hood);
part!(Coat, "jacket duster/coat poncho vest apron": Jacket Duster Poncho Vest Apron);
part!(Weapon, "unarmed club/pipe knife/blade pistol/revolver rifle carbine": None Club Knife Pistol Rifle Carbine);
part!(Armour, "unarmoured hide plate": None Hide Plate);
part!(Gaze, "left front right profile": Left Front Right Profile);
part!(Setting, "sky dusk wall workshop cage": Sky Dusk Wall Workshop Cage);
part!(Mark, "spectacles goggles eyepatch mask scar earring smudge freckles old streaked smile battered sling coil medic cyborg":
    Spectacles Goggles Eyepatch Mask Scar Earring Smudge Freckles Old Streaked Smile Battered Sling Coil Medic Cyborg);

pub(crate) const COLOURS: &str = "black brown rust/ginger/copper gold/blond/straw/brass grey white red blue \
                                  teal/glass plum olive green cream sand steel tan pale dark";
pub(crate) const GENDERS: &str = "man woman";
pub(crate) const DYED_PARTS: &str =
    "skin hair/braid/bun/crest/beard/moustache shirt trousers scarf/mask";

/// Where a word stands in a list. Words that mean the same are joined by a slash.
pub(crate) fn place(list: &str, word: &str) -> Option<usize> {
    let means = |entry: &[u8]| {
        entry.split(|&byte| byte == b'/').any(|one| one.eq_ignore_ascii_case(word.as_bytes()))
    };
    list.as_bytes().split(|&byte| byte == b' ').position(means)
}

pub(crate) fn words(hint: &str) -> impl DoubleEndedIterator<Item = &str> {
    hint.split(|letter: char| !letter.is_ascii_alphabetic())
}

/// The ramp that a word of a look names.
pub fn colour_named(word: &str) -> Option<Ramp> {
    const RAMPS: [Ramp; 18] = [
        COAL, WOOD, RUST, GOLD, STONE, SALT, RED, BLUE, TEAL, PLUM, OLIVE, SAGE, LINEN, CLAY,
        STEEL, SKIN_TAN, SKIN_FAIR, SKIN_DARK,
    ];
    RAMPS.get(place(COLOURS, word)?).copied()
}

impl Look {
    /// The look of a named person. Gender 1 is a woman, as in a character record. Nothing that play
    /// can change has a say, so they keep their face. `docs/art.md` lists the words of a hint.
    pub fn of(name: &str, gender: u8, hint: &str) -> Look {
        Look::random(hash_text(name), gender == 1).hinted(hint)
    }

    /// A member of the party or a recruit, with the weapon and the armour that they have on.
    pub fn of_member(world: &World, member: &Member) -> Look {
        let mut look = Look::of(&member.name, member.gender, world.look_of(member));
        look.weapon =
            match member.wielded(world).map(|(item, _)| (item.kind.is_gun(), Shape::of(item))) {
                None => Weapon::None,
                Some((true, Shape::Rifle | Shape::Crossbow)) => Weapon::Rifle,
                Some((true, Shape::Carbine | Shape::Launcher)) => Weapon::Carbine,
                Some((true, _)) => Weapon::Pistol,
                Some((false, Shape::Knife)) => Weapon::Knife,
                Some((false, _)) => Weapon::Club,
            };
        let worn = member.armour.and_then(|pocket| member.held(pocket));
        look.armour = match worn.map(|held| Shape::of(world.item(held.item))) {
            None => Armour::None,
            Some(Shape::Plate) => Armour::Plate,
            Some(_) => Armour::Hide,
        };
        look
    }

    /// A speaker of the plot. One who is among the people looks as they do in the party.
    pub fn of_speaker(Entry { name, look, .. }: &Entry) -> Look {
        Look::of_stranger(name, look)
    }

    /// Somebody of whom only a name and the words of a look are known.
    pub fn of_stranger(name: &str, look: &str) -> Look {
        Look::of(name, words(look).any(|word| word.eq_ignore_ascii_case("woman")).into(), look)
    }

    /// The same person, with this expression in their portrait.
    pub fn feeling(self, mood: Mood) -> Look {
        Look { mood, ..self }
    }

    /// Somebody with no name.
    pub fn from_seed(seed: u32) -> Look {
        Look::random(seed, pick(0, 1, seed, 2) == 1)
    }

    /// Applies hint words. A colour belongs to the next part that can take one. A hint that names a
    /// coat is taken for a whole outfit, to which chance adds no hat, scarf, beard or mark.
    pub fn hinted(mut self, hint: &str) -> Look {
        if words(hint).any(|word| Coat::named(word).is_some()) {
            (self.hat, self.beard, self.scarf, self.marks) = (Hat::None, Beard::None, None, 0);
        }
        let mut colour = None;
        for word in words(hint) {
            colour = colour_named(word).or(colour);
            if let Some(dyed) = self.apply_word(word) {
                *dyed = colour.take().unwrap_or(*dyed);
            }
            // Brown is the one colour whose name serves both wood and skin.
            self.skin = if self.skin == WOOD { SKIN_BROWN } else { self.skin };
        }
        self
    }

    /// Sets the part that a word names, and gives its colour if it has one.
    fn apply_word(&mut self, word: &str) -> Option<&mut Ramp> {
        self.build = Build::named(word).unwrap_or(self.build);
        self.hair = Hair::named(word).unwrap_or(self.hair);
        self.beard = Beard::named(word).unwrap_or(self.beard);
        self.weapon = Weapon::named(word).unwrap_or(self.weapon);
        self.armour = Armour::named(word).unwrap_or(self.armour);
        self.gaze = Gaze::named(word).unwrap_or(self.gaze);
        self.setting = Setting::named(word).unwrap_or(self.setting);
        self.marks |= Mark::named(word).map_or(0, |mark| 1 << mark as u32);
        self.woman = place(GENDERS, word).map_or(self.woman, |gender| gender == 1);
        if let Some(hat) = Hat::named(word) {
            self.hat = hat;
            return Some(&mut self.hat_colour);
        }
        if let Some(coat) = Coat::named(word) {
            self.coat = coat;
            return Some(&mut self.coat_colour);
        }
        Some(match place(DYED_PARTS, word)? {
            0 => &mut self.skin,
            1 => &mut self.hair_colour,
            2 => &mut self.shirt,
            3 => &mut self.trousers,
            _ => self.scarf.get_or_insert(RED),
        })
    }

    fn random(seed: u32, woman: bool) -> Look {
        use {Beard as B, Hair as H, Mark as M};
        fn choose<T: Copy>(seed: u32, draw: i32, choices: &[T]) -> T {
            choices[pick(draw, 0, seed, choices.len() as i32) as usize]
        }
        let dye = pick(1, 0, seed, 6) as usize;
        let hair_colour = choose(seed, 2, &[COAL, COAL, COAL, WOOD, WOOD, RUST, GOLD, STONE]);
        let mark = choose(
            seed,
            3,
            &[
                M::Spectacles,
                M::Scar,
                M::Earring,
                M::Freckles,
                M::Smile,
                M::Eyepatch,
                M::Smile,
                M::Smudge,
            ],
        );
        let hats = [
            Hat::None,
            Hat::None,
            Hat::Stetson,
            Hat::Stetson,
            Hat::Flat,
            Hat::Sombrero,
            Hat::Bowler,
            Hat::Cap,
            Hat::Bandana,
        ];
        let hairs = if woman {
            [H::Long, H::Braid, H::Bun, H::Curly, H::Short, H::Long]
        } else {
            [H::Short, H::Short, H::Cropped, H::Curly, H::Bald, H::Long]
        };
        let beards = [B::None, B::Stubble, B::Moustache, B::Goatee, B::Full];
        Look {
            mood: Mood::Calm,
            seed,
            woman,
            build: choose(
                seed,
                4,
                &[Build::Slim, Build::Medium, if woman { Build::Slim } else { Build::Broad }],
            ),
            skin: choose(seed, 5, &SKINS),
            hair: choose(seed, 6, &hairs),
            hair_colour,
            beard: if woman { B::None } else { choose(seed, 7, &beards) },
            hat: choose(seed, 8, &hats),
            hat_colour: choose(seed, 9, &[WOOD, COAL, LINEN, STONE, OLIVE, RUST]),
            coat: choose(seed, 10, &[Coat::Jacket, Coat::Duster, Coat::Poncho, Coat::Vest]),
            coat_colour: CLOTHS[dye],
            shirt: choose(seed, 11, &[LINEN, SALT, LINEN]),
            trousers: choose(seed, 12, &[BLUE, COAL, STEEL, STONE]),
            scarf: choose(seed, 13, &[None, Some(CLOTHS[(dye + 2) % 6]), Some(GOLD)]),
            weapon: Weapon::None,
            armour: Armour::None,
            gaze: choose(seed, 14, &[Gaze::Left, Gaze::Right, Gaze::Right, Gaze::Front]),
            setting: choose(seed, 15, &[Setting::Sky, Setting::Dusk, Setting::Wall]),
            marks: (pick(16, 0, seed, 2) as u32) << mark as u32
                | u32::from(hair_colour == STONE) << M::Old as u32,
        }
    }

    pub(crate) fn has(&self, mark: Mark) -> bool {
        self.marks >> mark as u32 & 1 == 1
    }

    pub(crate) fn sleeves(&self) -> Ramp {
        if matches!(self.coat, Coat::Jacket | Coat::Duster) { self.coat_colour } else { self.shirt }
    }

    /// The hair that shows: a hood hides it all, and any hat hides what stands up.
    pub(crate) fn hair_shown(&self) -> Hair {
        match (self.hat, self.hair) {
            (Hat::None, hair) => hair,
            (Hat::Hood, _) | (_, Hair::Crest) => Hair::Bald,
            (_, Hair::Bun) => Hair::Short,
            (_, hair) => hair,
        }
    }

    /// For a blow: a gun is put away, but a club or a knife is not.
    pub(crate) fn without_gun(mut self) -> Look {
        if !matches!(self.weapon, Weapon::Club | Weapon::Knife) {
            self.weapon = Weapon::None;
        }
        self
    }

    pub(crate) fn has_long_gun(&self) -> bool {
        matches!(self.weapon, Weapon::Rifle | Weapon::Carbine)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_colour_goes_to_the_next_part_and_strange_words_are_passed_over() {
        let look =
            Look::of("Ann", 1, "Brown skin, grey wispy short hair, BLUE scarf; red poncho é");
        assert_eq!((look.skin, look.hair, look.hair_colour), (SKIN_BROWN, Hair::Short, STONE));
        assert_eq!((look.scarf, look.coat, look.coat_colour), (Some(BLUE), Coat::Poncho, RED));
        assert_eq!(Look::of("Ann", 1, "wispy"), Look::of("Ann", 1, ""));
    }

    #[test]
    fn a_whole_outfit_gets_nothing_by_chance() {
        for look in (0..50).map(|seed| Look::from_seed(seed).hinted("apron")) {
            assert_eq!(
                (look.hat, look.beard, look.scarf, look.marks),
                (Hat::None, Beard::None, None, 0)
            );
        }
    }
}
