//! The head of a portrait: its modelling, its features, and what it wears and has suffered.

use super::{CHIN, CROWN, Health, MIDDLE, Person, about_the_head};
use crate::brush::Brush;
use crate::canvas::Sprite;
use crate::palette::*;
use crate::people::look::{Beard, Hat, Mark};
use dryfork_core::plot::Mood;

/// The shades of a rugged face, a smooth one and a profile, from the forehead to the chin.
const MODELLING: &str = "
    3334444444444444443333322222 3334444444444444444333332222 2223333334444444444444444333
    3344444555555444444333322222 3344444444444444444433332222 2223333334444444444555544433
    3344445555555544444333322222 3344444555554444444433332222 2223333334444444445555544433
    3344445555555444444333322222 3344445555555444444433332222 2223333334444444445555544433
    3344444555544444444333322222 3344444555554444444433332222 2223333334444444444555444433
    3344444444444444443333322222 3344444444444444444433332222 2223333333444444444444444433
    3334444444444444443333322222 3344444444444444444433332222 2223333333444444444444444433
    3334444444444444433333222222 3344444444444444444433332222 2223333333344444444444444433
    3334555544444444444443322222 3344444444444444444333332222 2223333333344444444444444443
    3334444444444444333333322222 3344444444444444443333332222 2223333333334444444444444443
    3333333333334443222222222222 3334444444444444333333332222 2222333333334444443333333443
    3332222222234443222222222222 3333333333344443333333322222 2222333333334444433333333343
    3333222222234443222222222222 3333333333334443222222222222 2222233333334444433333333343
    3333333333234443223333322222 3333333333334443233333332222 2222233333334444433333333443
    3333333333334443223333322222 3344333333344443233333332222 2222223333344444443333334444
    3344333333334543222222332222 3444444444444443233333333222 2222223333344444444444444444
    3445544443344543223333333222 3444444444444543234444333222 2222223333344455554444444454
    3445554444344543223444333222 3445554444444543234444433222 2222223333344555554444444454
    3444444444344543222344332222 3445544444444553223444333222 2222223333344455544444443445
    3344444443445554222333322222 3444444444434443223444333222 2222222333334444444444434444
    3334444443344443222333222222 3344444444432332223443332222 2222222333334444444444433333
    3333444443213321122332222222 3344444444443322333433332222 2222222333333444444444432122
    3333344433332222223322222222 3334444444444443344433322222 2222222333333344444444443333
    2333344434444334333232222222 3334444444444444444333322222 2222222233333334444444444444
    2333344344444444333322222222 3333444444444444443333222222 2222222233333334444444444444
    2333344333333333333322222222 2333344444444444443333222222 2222222223333333444444444444
    2333344443333333333332222222 2233344444444444433332222222 2222222222333333344444444444
    2233344443344443333332222222 2223334444443333333332222222 2222222222233333334444443333
    2233334443322222233322222222 2222333444443333333322222222 2222222222223333333444444333
    2223334444444433333322222222 2222233344445444333222222222 2222222222222233333344444443
    2222333444455444333222222222 2222223334444443332222222222 2222222222222222333333444443
    2222233334444443332222222222 2222222233333333222222222222 2222222222222222222333333333
    2222222233333333222222222222 2222222222222222222222222222 2222222222222222222222222222";

pub(super) fn head(bust: &mut Sprite, person: &Person) {
    let skin = person.look.skin;
    let (view, left) = match person.in_profile() {
        true => (2, MIDDLE + person.half - 25),
        false => (usize::from(person.look.woman), person.nose - 14),
    };
    let mut modelling = Sprite::new(28, 33);
    modelling.panel(0, 0, MODELLING, view, &[skin]);
    if person.turn == 0 {
        bust.art(MIDDLE + person.half, 26, "22. 122 112 112 122 122 22. 2..", &[skin]);
    }
    about_the_head(bust, CROWN..CHIN + 3, &|x, y, old| match person.on_head(x, y) {
        true => modelling.get((x - left).clamp(0, 27), (y - CROWN - 4).max(0)),
        false if (person.on_head(x - 1, y - 1) || person.on_head(x, y - 1)) && y > CHIN - 12 => {
            old.shifted(-2)
        }
        false if person.is_skin(old) && person.on_head(x - 1, y - 3) => old.shifted(-1),
        false => old,
    });
    bust.art(person.ear(), 26, ".44. 4332 4212 4212 3322 .432 .332 ..2.", &[skin]);
}

/// Level, narrowed, lashed and heavy-lidded eyes, and then shut, staring and laughing ones.
const EYES: &str = "
    ....... ....... 0...... ....... ....... .00001. .......
    .00001. 100000. .000000 .11111. ....... 1feeee1 ..000..
    1eB0Bd1 .eB0Bd1 0eB0Be. 1000001 0.....0 1fB0Be1 .0B0B0.
    .dCBCd. ....... ..CCCd. .eB0Bd. .00000. .deeed. 0.....0";

/// Level, stern, arched, worried, keen and furious brows, over the eye on the left.
const BROWS: &str = "
    ........ .22..... ........ .....211 ........ 111.....
    .222221. 1111122. ..1111.. ..22111. 11112... .11111..
    11111111 ....1111 11....1. 111..... ....111. ...11100";

/// Set, wry, full, smiling, grinning, gritted, drooping and gaping mouths. The second ramp is that
/// of the lips.
const MOUTHS: &str = "
    ............ .........1.. ............ .1........1. 1..........1 ............ ............ ....1001....
    ..21111112.. ...111111... ..2cbbbbb1.. ..11111111.. .0000000000. ..10000001.. ....1001.... ...10EE01...
    ....4443.... ....4443.... ....deed.... ...3EFEE2... .1FFEFEEDE1. ..0FEFEED0.. ..11344311.. ...000000...
    ............ ............ ............ ....2222.... ..10000001.. .1.222222.1. .1........1. ...10bb01...
    ............ ............ ............ ............ ....4443.... ............ ............ ....1111....";

/// The eyes, the brows and the mouth of a mood, where it has its own.
fn expression(mood: Mood) -> Option<[usize; 3]> {
    Some(match mood {
        Mood::Happy => [6, 2, 4],
        Mood::Sad => [3, 3, 6],
        Mood::Angry => [1, 5, 5],
        Mood::Afraid => [5, 3, 7],
        _ => return None,
    })
}

/// Straight, wide and long noses, over that of the modelling.
const NOSES: &str = "
    . ........ ...45...
    . ...45... ...453..
    . .3445532 ...4532.
    . 34444322 ..34532.
    . 21133110 .2344321
    . .2222221 ..12211.";

pub(super) fn features(bust: &mut Sprite, person: &Person) {
    let Person { look, nose, turn, .. } = *person;
    let hurt = person.health == Health::Hurt;
    let squints = hurt || look.has(Mark::Old) || look.has(Mark::Battered);
    let felt =
        expression(look.mood).filter(|_| matches!(person.health, Health::Well | Health::Hurt));
    let eyes = if person.moment.blink {
        4
    } else if let Some([eyes, ..]) = felt {
        eyes
    } else if squints {
        1
    } else if look.woman {
        2
    } else {
        [0, 0, 3][person.variant(0, 3)]
    };
    let brows = if let Some([_, brows, _]) = felt {
        brows
    } else if person.health != Health::Well {
        3
    } else if look.has(Mark::Battered) {
        1
    } else if look.woman {
        [2, 4][person.variant(1, 2)]
    } else {
        person.variant(1, 2)
    };
    let iris = if look.skin == SKIN_FAIR { [BLUE, TEAL, WOOD][person.variant(2, 3)] } else { WOOD };
    let mut eye = Sprite::new(8, 7);
    eye.panel(0, 0, BROWS, brows, &[look.hair_colour]);
    eye.panel(0, 3, EYES, eyes, &[COAL, SALT, iris]);

    let mut face = Sprite::new(bust.width(), bust.height());
    let lips = if look.skin == SKIN_FAIR { RED } else { ROCK };
    if person.in_profile() {
        let front = MIDDLE + person.half;
        face.panel(front - 8, 22, BROWS, brows, &[look.hair_colour]);
        let eye =
            if person.moment.blink { ". . 0....0 .0000." } else { "00.... ..0000 ..efB0 ...eC1" };
        face.art(front - 8, 25, eye, &[COAL, SALT, iris]);
        face.art(
            front - 4,
            38,
            "....cc .1bbb. ...cdd",
            &[look.skin, if look.woman { lips } else { look.skin }],
        );
    } else {
        face.panel(
            nose - 4,
            31,
            NOSES,
            if look.woman { 0 } else { person.variant(4, 3) },
            &[look.skin],
        );
        face.stamp(&eye, nose - 10, 22);
        face.stamp(&eye.flipped(), nose + 2 - turn / 3, 22);
        let mouth = if let Some([.., mouth]) = felt {
            mouth
        } else if hurt {
            5
        } else if look.has(Mark::Smile) && person.health == Health::Well {
            3 + usize::from(person.moment.habit > 0)
        } else if look.woman && !squints {
            2
        } else {
            person.variant(3, 2)
        };
        face.panel(nose - 6, 38 - i32::from(look.woman), MOUTHS, mouth, &[look.skin, lips, LINEN]);
        if matches!(look.beard, Beard::Moustache | Beard::Goatee | Beard::Full) {
            let droop = if look.beard == Beard::Moustache { 0 } else { 1 };
            face.panel(nose - 8, 36, MOUSTACHES, droop, &[look.hair_colour]);
        }
    }
    skin_marks(&mut face, person);
    about_the_head(bust, 19..CHIN, &|x, y, old| {
        let ink = face.get(x, y);
        if ink.is_clear() || !person.on_head(x, y) { old } else { ink }
    });
}

const MOUSTACHES: &str = "
    ....33322221.... .....332221.....
    ..233222122211.. ...2322112211...
    .23211....11211. ...21......11...
    .221........111. ................
    .21..........11. ................
    .1............1. ................";

/// The marks that years and work leave on the skin.
fn skin_marks(face: &mut Sprite, person: &Person) {
    let look = person.look;
    let nose = person.nose - if person.in_profile() { 3 } else { 0 };
    for (mark, x, y, rows, ramp) in [
        (
            Mark::Old,
            -12,
            19,
            "......333333.33222 . .......3333..22 . . . . 2 .2 2 ...2222........1111 . . . . ........2........1 .......2..........1 ......2............1 ......2............1",
            COAL,
        ),
        (Mark::Freckles, -9, 30, ".2.2....3....1.1 2.2.2.......1.1", COAL),
        (Mark::Scar, -9, 37, "4 24 .25 ..25 ...24 ....2", COAL),
        (Mark::Smudge, -10, 31, "..e.dd .dddde ddde.. .e", COAL),
        (
            Mark::Battered,
            -3,
            28,
            "..2552 ...2541 ...3541 ..45421 .455421 3444432 . . . . . . . ....b ....c ....b",
            RED,
        ),
        (
            Mark::Cyborg,
            1,
            20,
            "..eeddddcccc .edddddccccb eddbbbbbbccb edbaaaaaabcb dbaaBCCBaabb dbaBDFEDBabb dbaBDEDCBabb dcbaBCCBabbb .dcbaaaabcbb .dccbbbbccbb ..dcecccecb ...cbbbbbb",
            STEEL,
        ),
    ] {
        if look.has(mark) {
            face.art(nose + x, y, rows, &[look.skin, ramp, FIRE]);
        }
    }
    if person.health == Health::Hurt {
        face.art(nose - 11, 29, "..2 .32 .2. .2. .21 ..2 ..1 . ..2", &[RED]);
        face.art(nose + 4, 30, ".333 3223 .33", &[PLUM]);
    }
}

/// What is worn on the face, over the hair.
pub(super) fn accessories(bust: &mut Sprite, person: &Person) {
    let Person { look, nose, .. } = *person;
    let band = |bust: &mut Sprite, top: i32, rows: i32, slope: i32, ramp: Ramp| {
        about_the_head(bust, CROWN..CHIN, &|x, y, old| {
            let down = y - top + (x - nose) * slope / 8;
            let inside = (0..rows).contains(&down) && person.on_head(x, y);
            if inside { ramp.at(4 - down % 2 - i32::from(x > nose + 4)) } else { old }
        });
    };
    if person.health != Health::Well && person.health != Health::Dead {
        band(bust, 18, 4, 1, LINEN);
        bust.art(nose - 8, 19, ".33. 3223 .32.", &[RED]);
    }
    if look.has(Mark::Mask) {
        let cloth = look.scarf.unwrap_or(RED);
        about_the_head(bust, 31..54, &|x, y, old| {
            let (across, hem) = ((x - nose).abs(), y - 31 - (x - nose).abs() / 6);
            let covers = hem >= 0 && (person.on_head(x, y) || y > 40 && across < 54 - y);
            let fold = (y + across * 2 / 3) % 6 == 0;
            if covers {
                cloth.at(3 + i32::from(hem == 0) - i32::from(fold) - i32::from(x > nose + 1))
            } else {
                old
            }
        });
    }
    if look.has(Mark::Eyepatch) {
        band(bust, 24, 1, -3, COAL);
        bust.art(nose + 2, 25, "2333221 2322211 1222111 .12111. ..111..", &[COAL]);
    }
    if look.has(Mark::Goggles) {
        band(bust, 26, 3, 0, WOOD);
        for x in [nose - 11, nose + 1] {
            bust.art(x, 23, "..444332.. .43111121. 431edcb121 31efdcbb11 31ddcbbb11 21ccbbbc10 .21bbbc10. ..211110..", &[RUST, WATER]);
        }
    }
    if look.has(Mark::Spectacles) {
        // With no hat in the way, they are kept on the forehead and dropped now and then.
        let top =
            if look.hat == Hat::None { [15, 19, 24][person.moment.habit as usize] } else { 24 };
        for x in [nose - 11, nose + 1] {
            bust.art(
                x,
                top,
                "..33332... .3..ff.2.. 3.....f.22 2.......1. 2.......1. .2.....1.. ..21111...",
                &[GOLD, SALT],
            );
        }
        bust.art(nose - 9, top, "ee", &[COAL, FIRE]);
        bust.rect(nose - 1, top + 2, 2, 1, GOLD.at(2));
    }
    if look.has(Mark::Earring) {
        bust.art(person.ear(), 33, ".4. 5.3 4.2 .3.", &[STEEL]);
    }
}
