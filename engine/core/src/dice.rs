//! The game's one stream of chance: xorshift32. The order of its draws is part of the rules.

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Dice {
    pub(crate) state: u32,
}

impl Default for Dice {
    fn default() -> Self {
        Self::new(0)
    }
}

impl Dice {
    pub(crate) fn new(seed: u32) -> Self {
        // From 0, xorshift would never move.
        Self { state: if seed == 0 { 0x6D2B_79F5 } else { seed } }
    }

    fn next(&mut self) -> u32 {
        self.state ^= self.state << 13;
        self.state ^= self.state >> 17;
        self.state ^= self.state << 5;
        self.state
    }

    /// From 1 to `sides`. A die with no sides gives 0 and draws nothing.
    pub(crate) fn roll(&mut self, sides: u32) -> u32 {
        if sides == 0 { 0 } else { 1 + self.next() % sides }
    }

    /// Like [`Self::roll`], but draws nothing when the result is certain.
    pub(crate) fn up_to(&mut self, most: u32) -> u32 {
        if most < 2 { most } else { self.roll(most) }
    }

    pub(crate) fn sum(&mut self, count: u8, sides: u8) -> u32 {
        (0..count).map(|_| self.roll(sides.into())).sum()
    }

    pub(crate) fn percent(&mut self) -> u8 {
        self.roll(100) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_the_published_rolls() {
        let mut dice = Dice::new(20_261_021);
        assert_eq!([(); 5].map(|()| dice.percent()), [83, 73, 67, 54, 40]);
    }

    #[test]
    fn certain_results_draw_nothing() {
        let mut dice = Dice::new(0);
        assert_eq!([dice.up_to(0), dice.up_to(1), dice.sum(0, 6)], [0, 1, 0]);
        assert_eq!(dice.state, 0x6D2B_79F5);
    }
}
