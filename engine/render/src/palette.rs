//! The one palette: ramps of six shades, violet at the dark end and amber at the light end.

use serde::{Deserialize, Serialize};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// Splits `0xRRGGBB`.
pub const fn rgb(hex: u32) -> Rgb {
    [(hex >> 16) as u8, (hex >> 8) as u8, hex as u8]
}

/// The colour `amount` of the way from `from` to `to`.
pub fn mix(from: Rgb, to: Rgb, amount: f32) -> Rgb {
    [0, 1, 2].map(|c| (f32::from(from[c]) * (1.0 - amount) + f32::from(to[c]) * amount + 0.5) as u8)
}

/// Six shades of one material.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ramp(u8);

/// One shade of one ramp, a colour of a scenario's own, or nothing.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ink(u8);

/// The lightest shade of a ramp. The darkest is 0, and 3 is the material in plain light.
pub const LIGHTEST: i32 = 5;

/// Names each ramp, and gathers the shades in the same order.
macro_rules! ramps {
    ($($(#[$doc:meta])* $name:ident = $number:literal: $shades:expr;)*) => {
        $($(#[$doc])* pub const $name: Ramp = Ramp($number);)*
        const SHADES: &[[u32; 6]] = &[[0; 6], $($shades),*];

        /// Each ramp, after its name in capitals.
        pub const RAMPS: &[(&str, Ramp)] = &[$((stringify!($name), $name)),*];
    };
}

ramps! {
    SAND = 1: [0x6b4348, 0x9c6a50, 0xc4935f, 0xdab072, 0xe8c687, 0xf6e0a8];
    CLAY = 2: [0x4a3340, 0x77544e, 0xa07a5e, 0xba9670, 0xcdad84, 0xe2caa0];
    ADOBE = 3: [0x4a2838, 0x7d4240, 0xad6549, 0xcf8c5c, 0xe5b17c, 0xf7d9a8];
    ROCK = 4: [0x33203a, 0x5c2f3f, 0x8a4540, 0xb36446, 0xd18a55, 0xeab273];
    SALT = 5: [0x6a6084, 0x9a8fa8, 0xc4b8bf, 0xddd2cc, 0xeee6da, 0xfffaee];
    STONE = 6: [0x2e2639, 0x514558, 0x776872, 0x9c8c86, 0xbfb19f, 0xe0d5bb];
    WOOD = 7: [0x2b1b2c, 0x4d2e31, 0x734634, 0x9a663f, 0xbf8d54, 0xdeb877];
    CONCRETE = 8: [0x171a2b, 0x2a3345, 0x425360, 0x62777b, 0x8a9e97, 0xb9c6b2];
    STEEL = 9: [0x1c1a30, 0x353a56, 0x56627e, 0x8090a5, 0xb0bfc6, 0xe4eeea];
    RUST = 10: [0x2e1726, 0x58262b, 0x883b2b, 0xb55a2e, 0xd9843d, 0xf0b060];
    SAGE = 11: [0x282c3a, 0x404e4a, 0x5e7257, 0x839465, 0xa9b37a, 0xd0d296];
    LEAF = 12: [0x1a2634, 0x244440, 0x38664a, 0x5a8a50, 0x8aae5c, 0xc4d67e];
    WATER = 13: [0x1a2348, 0x1f4a70, 0x27728d, 0x3a9ca4, 0x76c9bc, 0xd2f3e0];
    /// Brass, straw and fair hair.
    GOLD = 14: [0x44282c, 0x7a4e2e, 0xb07e32, 0xd9ab3e, 0xf2d466, 0xfff3b0];
    RED = 15: [0x33142c, 0x651f35, 0x9c2c38, 0xcc4a3c, 0xe87a55, 0xf7b084];
    BLUE = 16: [0x191833, 0x282e58, 0x3a4e82, 0x5676a8, 0x82a4c8, 0xb9d3e2];
    TEAL = 17: [0x151f33, 0x1e3f4c, 0x2c6468, 0x458a80, 0x74b098, 0xb2d8b6];
    PLUM = 18: [0x21142e, 0x3f2248, 0x653462, 0x8f4e7a, 0xb97694, 0xe0a9b0];
    OLIVE = 19: [0x24202b, 0x423d33, 0x645e3a, 0x8a8246, 0xb1a75e, 0xd8cd88];
    /// Canvas, bone and paper.
    LINEN = 20: [0x54414e, 0x8a7470, 0xb8a189, 0xd9c6a2, 0xeee0bd, 0xfdf6dd];
    /// Black hair, black cloth and outlines.
    COAL = 21: [0x140f1f, 0x211a2e, 0x322940, 0x483d54, 0x64576b, 0x8a7a86];
    SKIN_FAIR = 22: [0x5a2f3f, 0x96524f, 0xc97f68, 0xe8a988, 0xf6c9a4, 0xffe6c6];
    SKIN_TAN = 23: [0x47253a, 0x7d4340, 0xaf6a4c, 0xd19262, 0xe7b47e, 0xf6d5a2];
    SKIN_BROWN = 24: [0x331b30, 0x5c3034, 0x854b3a, 0xa86a45, 0xc68d5a, 0xe0b27a];
    SKIN_DARK = 25: [0x21142a, 0x3d222d, 0x5b3431, 0x7a4b39, 0x9a6747, 0xbb8a5e];
    /// Flame and lamplight. This ramp and the next shine: darkness does not dim them.
    FIRE = 26: [0x8a2430, 0xd0482a, 0xf58432, 0xffb84a, 0xffe07e, 0xfffbd6];
    /// Screens and dials.
    GLOW = 27: [0x0f3a3c, 0x16644f, 0x23996a, 0x4ed48a, 0x9af5b0, 0xe4ffe0];
    SNOW = 28: [0x46507e, 0x7686b4, 0xa3b6d8, 0xc9d8ea, 0xe4edf5, 0xfbfdff];
    PINE = 29: [0x101a2a, 0x172d36, 0x1f4742, 0x2f644c, 0x4f8658, 0x86b074];
}

/// The skin ramps, fairest first.
pub const SKINS: [Ramp; 4] = [SKIN_FAIR, SKIN_TAN, SKIN_BROWN, SKIN_DARK];

/// Black, brown, red, fair, grey and white hair.
pub const HAIRS: [Ramp; 6] = [COAL, WOOD, RUST, GOLD, STONE, SALT];

/// Dyes that stand out against the desert.
pub const CLOTHS: [Ramp; 8] = [RED, BLUE, TEAL, PLUM, OLIVE, RUST, LINEN, COAL];

/// The colour of every ink. It has 256 entries so that looking one up needs no bounds check.
static COLOURS: [Rgb; 256] = {
    let mut colours = [[0; 3]; 256];
    let mut i = 0;
    while i < SHADES.len() * 6 {
        colours[i / 6 * 8 + i % 6] = rgb(SHADES[i / 6][i % 6]);
        i += 1;
    }
    colours
};

/// The colour of every ink in one scenario, or in one of its places.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Palette([Rgb; 256]);

impl Default for Palette {
    fn default() -> Self {
        Self(COLOURS)
    }
}

impl Palette {
    #[must_use]
    pub fn with(mut self, changes: &[(Ink, Rgb)]) -> Self {
        for &(ink, colour) in changes {
            self.0[ink.index()] = colour;
        }
        self
    }

    pub fn rgb(&self, ink: Ink) -> Rgb {
        self.0[ink.index()]
    }

    /// White is plain light.
    pub fn lit(&self, ink: Ink, light: Rgb) -> Rgb {
        if ink.shines() { self.rgb(ink) } else { tinted(self.rgb(ink), light) }
    }

    /// Those that have a colour other than black.
    pub(crate) fn inks(&self) -> impl Iterator<Item = Ink> {
        (1..=u8::MAX).map(Ink).filter(|&ink| self.rgb(ink) != [0; 3])
    }
}

/// A colour under a light. White is plain light.
pub fn tinted(colour: Rgb, light: Rgb) -> Rgb {
    [0, 1, 2].map(|c| ((u32::from(colour[c]) * (u32::from(light[c]) + 1)) >> 8) as u8)
}

impl Ramp {
    /// A shade from 0 to [`LIGHTEST`]. One past either end gives that end.
    pub const fn at(self, shade: i32) -> Ink {
        let shade = if shade < 0 { 0 } else { shade };
        Ink(self.0 % 32 * 8 + if shade > LIGHTEST { LIGHTEST } else { shade } as u8)
    }

    /// A shade between two whole ones, dithered for the pixel at `x`, `y`.
    pub fn dithered(self, shade: f32, x: i32, y: i32) -> Ink {
        self.at((shade + crate::noise::bayer(x, y)) as i32)
    }
}

impl Ink {
    /// Draws nothing; painting with it erases.
    pub const CLEAR: Ink = Ink(0);

    pub const fn is_clear(self) -> bool {
        self.0 == 0
    }

    pub const fn ramp(self) -> Ramp {
        Ramp(self.0 / 8)
    }

    pub const fn shade(self) -> i32 {
        (self.0 % 8) as i32
    }

    /// Lighter by `steps` along its ramp, or darker if they are negative.
    pub const fn shifted(self, steps: i32) -> Ink {
        if self.is_own() { self } else { self.ramp().at(self.shade() + steps) }
    }

    /// Whether it gives its own light.
    pub const fn shines(self) -> bool {
        matches!(self.0 / 8, 26 | 27 | 31)
    }

    /// Whether it is on no ramp, and so has no lighter or darker shade.
    const fn is_own(self) -> bool {
        self.0 % 8 > LIGHTEST as u8 || matches!(self.0 / 8, 0 | 30 | 31)
    }

    /// The inks that are left for a scenario's own colours: those that shine, or those that do not.
    /// Rock and water are passed over, as the map treats all of their inks in a way of its own.
    pub fn spare(shines: bool) -> impl Iterator<Item = Ink> {
        let is_spare = move |ink: &Ink| {
            ink.is_own() && ink.shines() == shines && ![ROCK, WATER].contains(&ink.ramp())
        };
        (1..=u8::MAX).map(Ink).filter(is_spare)
    }

    /// The ink at a place in a table of 256 colours.
    pub const fn numbered(index: u8) -> Ink {
        Ink(index)
    }

    pub fn rgb(self) -> Rgb {
        COLOURS[usize::from(self.0)]
    }

    /// Its place in a table of 256 colours.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Every shade of every ramp.
    pub fn all() -> impl Iterator<Item = Ink> {
        (6..SHADES.len() as u8 * 6).map(|i| Ink(i / 6 * 8 + i % 6))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_ramp_grows_lighter_and_has_no_pure_grey() {
        let brightness = |ink: Ink| ink.rgb().iter().map(|&c| u32::from(c)).sum::<u32>();
        for ink in Ink::all() {
            let [r, g, b] = ink.rgb();
            assert!(r != g || g != b, "{ink:?}");
            assert!(ink.shade() == 0 || brightness(ink) > brightness(ink.shifted(-1)), "{ink:?}");
        }
    }

    #[test]
    fn shifting_stays_on_the_ramp() {
        assert_eq!(RED.at(4).shifted(9), RED.at(LIGHTEST));
        assert_eq!(RED.at(1).shifted(-9), RED.at(0));
        assert_eq!(Ink::CLEAR.shifted(2), Ink::CLEAR);
    }
}
