//! People, built from parts: the same [`Look`] gives a map sprite, a portrait and a fighter.

pub(crate) mod look;

mod fighter;
mod figure;
mod portrait;

pub(crate) use fighter::{FIGHTER_SIZE, measure};
pub use fighter::{Pose, fighter};
pub use figure::{Facing, Stance, figure};
pub use look::{Look, colour_named};
pub use portrait::{Health, portrait, portrait_moves};
pub(crate) use portrait::{Moment, backdrop, bust};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_two_of_many_names_look_alike() {
        let looks: Vec<Look> =
            (0..60).map(|n| Look::of(&format!("Ranger {n}"), n % 2, "")).collect();
        let sprites: Vec<_> =
            looks.iter().map(|look| figure(look, Facing::South, Stance::Stand)).collect();
        assert!(
            sprites.iter().enumerate().all(|(index, sprite)| !sprites[..index].contains(sprite))
        );
    }

    #[test]
    fn health_shows_and_the_living_blink() {
        for look in (0..20).map(Look::from_seed) {
            let all = [Health::Well, Health::Hurt, Health::Unconscious, Health::Dead]
                .map(|health| portrait(&look, health, 0.0));
            assert!(all.iter().enumerate().all(|(index, face)| !all[..index].contains(face)));
            assert_eq!(portrait(&look, Health::Dead, 4.0), all[3]);
        }
        let look = Look::from_seed(0).hinted("jacket front");
        let at = |tick: u8| portrait(&look, Health::Well, f32::from(tick) / 8.0);
        assert_eq!((0..80).filter(|&tick| at(tick) != at(0)).count(), 3);
    }
}
