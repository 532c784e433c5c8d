//! A person on the map: four facings, a walk, and lying down.

use super::look::{Armour, Beard, Build, Coat, Hair, Hat, Look, Mark, Weapon};
use crate::brush::Brush;
use crate::canvas::Sprite;
use crate::palette::*;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Facing {
    North,
    East,
    South,
    West,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stance {
    Stand,
    /// Standing, at the bottom of a breath.
    Shift,
    /// One of the four frames of a walk.
    Walk(u8),
    Lie,
}

/// Each picture below is a strip of three views: front, side and back.
const FRONT: usize = 0;
const SIDE: usize = 1;
const BACK: usize = 2;

/// A person's map sprite, 20 by 28 when upright, with the feet on the bottom row.
pub fn figure(look: &Look, facing: Facing, stance: Stance) -> Sprite {
    let view = match facing {
        _ if stance == Stance::Lie => FRONT,
        Facing::South => FRONT,
        Facing::East | Facing::West => SIDE,
        Facing::North => BACK,
    };
    let stride = match stance {
        Stance::Walk(frame) => [1, 0, -1, 0][usize::from(frame % 4)],
        _ => 0,
    };
    let dip = i32::from(stride != 0 || stance == Stance::Shift);
    let mut sprite = Sprite::new(20, 28);
    if view != BACK && stance != Stance::Lie {
        slung_gun(&mut sprite, look, view, dip);
    }
    legs(&mut sprite, look, view, stride);
    body(&mut sprite, look, view, 13 + dip, stride);
    if look.build == Build::Broad {
        sprite.widen(8, -1);
        sprite.widen(11, i32::from(view != SIDE));
    }
    if view == BACK {
        slung_gun(&mut sprite, look, view, dip);
    }
    if stance == Stance::Lie {
        let mut bareheaded = *look;
        bareheaded.hat = Hat::None;
        head(&mut sprite, &bareheaded, view, 0);
        sprite.paint(8, 9, 4, 1, &|x, _, old| if x % 3 == 2 { look.skin.at(3) } else { old });
        sprite.outline();
        return sprite.toppled();
    }
    head(&mut sprite, look, view, dip);
    sprite.outline();
    if facing == Facing::West { sprite.flipped() } else { sprite }
}

fn slung_gun(sprite: &mut Sprite, look: &Look, view: usize, dip: i32) {
    const GUN: &str = "
        ...........d .d..... d..........
        ...........c .c..... .c.........
        ...........c .c..... .c.........
        ..........c. ..c.... ..c........
        ..........c. ..c.... ..c........
        ..........2. ..2.... ...c.......
        ............ ..2.... ....3......
        ............ ..32... .....3.....
        ............ ...2... ......c....
        ............ ...2... .......32..
        ............ ...32.. ........32.
        ..32........ ...32.. ........332";
    if look.has_long_gun() {
        sprite.panel([5, 3, 4][view], 8 + dip, GUN, view, &[WOOD, STEEL]);
    }
}

fn legs(sprite: &mut Sprite, look: &Look, view: usize, stride: i32) {
    const FROM_AHEAD: &str = "
        .333222. .333222. .333222.
        .321121. .321132. .321132.
        .32..21. .32..32. .21..32.
        .32..bb. .32..32. .bb..32.
        .32..bb. .cb..cb. .bb..32.
        .cb..... .cb..cb. .....cb.
        .dc..... dcb..ccb .....dc.
        .cb..... ........ .....cb.";
    const FROM_THE_SIDE: &str = "
        ...3322... ...3322... ...3322...
        ...2332... ...1332... ...3321...
        ..211332.. ...1332... ..332121..
        .b21..32.. ...132.... .c32..21..
        bbb...cb.. ...bcb.... ccb...bb..
        bb....cbd. ...bcb.... cb....bbb.
        .b....ccb. ...bccdc.. .c....bbb.";
    let (x, strip) = if view == SIDE { (5, FROM_THE_SIDE) } else { (6, FROM_AHEAD) };
    let y = if view != SIDE && stride != 0 { 19 } else { 20 };
    sprite.panel(x, y, strip, (1 - stride) as usize, &[look.trousers, WOOD]);
}

fn body(sprite: &mut Sprite, look: &Look, view: usize, top: i32, stride: i32) {
    let ramps = [look.coat_colour, look.shirt, WOOD];
    sprite.panel(4, top, coat(look.coat), view, &ramps);
    match look.armour {
        _ if look.coat == Coat::Poncho => {}
        Armour::None => {}
        Armour::Hide => sprite.panel(7, top + 1, HIDE, view, &[WOOD]),
        Armour::Plate => sprite.panel(7, top + 1, PLATE, view, &[STEEL]),
    }
    if look.has(Mark::Coil) {
        sprite.panel(6, top, COIL, view, &[RUST]);
    }
    if look.weapon == Weapon::Pistol && look.coat != Coat::Duster {
        sprite.art([6, 8, 13][view], top + 6, "d 2 1", &[WOOD, STEEL]);
    }
    let arms: &[(i32, i32)] =
        if view == SIDE { &[(9, -stride)] } else { &[(4, -stride), (14, stride)] };
    for &(x, swing) in arms {
        let (reach, length) =
            if view == SIDE { (swing * 2, 5 - swing.abs()) } else { (0, 5 + swing.min(0)) };
        let shade = 3 - i32::from(x > 9);
        let from = if look.coat == Coat::Poncho { 5 } else { 1 };
        for down in from..length + 2 {
            let (x, hand) = (x + reach * down / length, down >= length);
            let ramp = if hand { look.skin } else { look.sleeves() };
            sprite.set(x, top + down, ramp.at(shade + 1));
            sprite.set(x + 1, top + down, ramp.at(shade - i32::from(!hand)));
            if view == SIDE && !hand {
                sprite.shift(x - 1, top + down, 1, 1, -2);
            }
        }
    }
    if look.has(Mark::Medic) {
        sprite.art([11, 5, 5][view], top + 5, "4d4 ddd 3c3", &[LINEN, RED]);
    }
    if let Some(scarf) = look.scarf {
        sprite.panel(6, top, SCARF, view, &[scarf]);
    }
}

fn head(sprite: &mut Sprite, look: &Look, view: usize, dip: i32) {
    let cloth = look.scarf.unwrap_or(RED);
    let mut put = |y, strip, ramps: &[Ramp]| sprite.panel(5, y + dip, strip, view, ramps);
    put(5, HEAD, &[look.skin, COAL]);
    put(10, beard(look.beard), &[look.hair_colour, look.skin]);
    put(2, hair(look.hair_shown()), &[look.hair_colour]);
    for (mark, y, strip, ramp) in [
        (Mark::Mask, 11, MASK, cloth),
        (Mark::Spectacles, 6, LENSES, GOLD),
        (Mark::Goggles, 9, LENSES, RUST),
        (Mark::Eyepatch, 8, PATCH, COAL),
    ] {
        if look.has(mark) {
            put(y, strip, &[ramp, WATER]);
        }
    }
    let band = if look.hat_colour == COAL { RED } else { COAL };
    sprite.panel(2, 1 + dip, hat(look.hat), view, &[look.hat_colour, band]);
    if look.hat != Hat::None {
        sprite.paint(5, 8 + dip, 10, 1, &|_, _, old| {
            old.shifted(-i32::from(old.ramp() == look.skin))
        });
    }
}

const HEAD: &str = "
    ..445443.. ..344544.. ..445443..
    .34554433. .33445544. .34554433.
    .34444433. .33444444. .34444333.
    .34444433. .33344444. .34443332.
    334a44a332 .23334a44. 3333333322
    234a44a322 .23234a444 2333333221
    .34443432. ..2334443. .23333221.
    ..333322.. ...22333.. ...2221...";
const MASK: &str = "
    .34443332. ..2334443. .22232111.
    ..333322.. ...23332.. ....21....
    ....32.... ......2... ..........";
const LENSES: &str = "
    .1fe22fe1. .11112fe3. .11111111.
    ..32..32.. ......32.. ..........";
const PATCH: &str = "
    ...111..1. ..111..... .11111111.
    ......11.. .....111.. ..........
    ......11.. ......11.. ..........";
const SCARF: &str = "
    .443332. ..34432. .344322.
    ..3432.. .32..32. ...32...
    ...32... .2....2. ...2....";
const HIDE: &str = "
    43..32 .3332. 443332
    34..32 .3342. 343432
    332232 .3332. 333322
    23..21 .2221. 232221";
const PLATE: &str = "
    545343 .4454. 545343
    323222 .2232. 323222
    454332 .3443. 454332
    232121 .2121. 232121";
const COIL: &str = "
    54...... ...45... ......43
    343..... ...343.. .....342
    .453.... ....53.. ....342.
    ..343... ....42.. ...342..
    ...3443. ...32... .3432...";

fn coat(coat: Coat) -> &'static str {
    match coat {
        Coat::Jacket => {
            "
            ..443dc332.. ....33432... ..44433332..
            ..343ed232.. ...233332d.. ..34433322..
            ..233dd221.. ...233332d.. ..23333221..
            ..233dc221.. ...233332c.. ..23333221..
            ..232dc221.. ...222322c.. ..23322221..
            ..22BEEB11.. ...122221E.. ..22222111..
            ............ ....BBBBB... ...BBBBBB..."
        }
        Coat::Duster => {
            "
            ..542dc243.. ...443432... ..45544433..
            ..442ed232.. ...233332d.. ..34433322..
            ..242dd221.. ...233332d.. ..22222211..
            ..232dc221.. ...233332c.. ..23333221..
            ..232BEB21.. ...223322B.. ..23332221..
            ..332..221.. ...233322... ..33332222..
            ..432..232.. ..233232.... ..34332322..
            ..431..132.. ..233232.... ..34313322..
            .3321..1221. ..23232..... .3332132221.
            .321....121. .222221..... .2221.12211."
        }
        Coat::Poncho => {
            "
            ..44433332.. ....34433... ..44433332..
            .4443333222. ...3443333.. .4443333222.
            4eeee33dddd2 ..2deeeedd.. 4eeeeeddddd2
            43333ed22221 ..23333332.. 433333322221
            3dd333322cc1 .2cddddddd2. 3ddddddcccc1
            ..2dd32cc1.. .2223333222. .2333322221.
            ...B2dc1B... ...123321... ..2.2.2.1..."
        }
        Coat::Vest => {
            "
            .e43edd32d.. ....e3332... .e44333322d.
            ..343ed321.. ...233332d.. ..34333221..
            ..3332d221.. ...233332d.. ..33333221..
            ..233E2221.. ...2333322.. ..23333221..
            ..2332222... ...2223221.. ..23222211..
            ..BBBEEBBB.. ...BBBBBBE.. ..BBBBBBBB..
            ............ ....BBBBB... ............"
        }
        Coat::Apron => {
            "
            .ee3edd2dc.. ....ed3dd... .ee3edd2dc..
            ..d3ddd2cc.. ...cddd33... ..de3d2dcc..
            ..d43332cb.. ...cdddd33.. ..ddd32ccb..
            ..c33332cb.. ...cdddc32.. ..cd3dc2cb..
            ..c32222bb.. ...ccccc32.. ..c3ccbb2b..
            ..22222211.. ...2222221.. ..22232211..
            ..34333221.. .......332.. .....22.....
            ..34333221.. .......332.. ............
            ..23332221.. .......221.. ............"
        }
    }
}

fn beard(beard: Beard) -> &'static str {
    match beard {
        Beard::None => "",
        Beard::Stubble => {
            "
            .......... .......... ..........
            .cd....cc. ....cd.... ..........
            ..cccccb.. ....cccc.. .........."
        }
        Beard::Moustache => {
            "
            .......... .......... ..........
            ...2221... ......222. ..........
            ...1..1... ......1... .........."
        }
        Beard::Goatee => {
            "
            .......... .......... ..........
            ....21.... .......21. ..........
            ....22.... .......2.. ..........
            ....21.... .......21. .........."
        }
        Beard::Full => {
            "
            .2......1. ....2..... ..........
            .23322221. ....23322. ..........
            .232cb221. ....2322c. ..........
            ..232211.. .....2221. ..........
            ...2211... ......21.. .........."
        }
    }
}

fn hair(hair: Hair) -> &'static str {
    match hair {
        Hair::Bald => "",
        Hair::Cropped => {
            "
            . . .
            . . .
            . . .
            ..233222.. ..233322.. ..233222..
            .23222211. .22322222. .23322221.
            .2......1. .2222..... .22222211.
            .1......1. .122...... .22222111.
            .......... .11....... .12221111."
        }
        Hair::Short => {
            "
            . . .
            . . .
            ..233322.. ..233332.. ..233322..
            .34433221. .234433322 .34433221.
            2333222221 2233322221 2343322221
            232.22.121 22222..2.. 2333222211
            22......11 12222..... 2232222111
            .......... 121.1..... .22221211.
            .......... .1........ ..121111.."
        }
        Hair::Long => {
            "
            . . .
            . . .
            ..333322.. ..233332.. ..333322..
            .34433221. .23443332. .34433221.
            3433.22221 2343332222 3444332221
            332....221 23322..... 3333232221
            32......11 23222..... 2332322211
            32......11 2322...... 2332322121
            22......11 2221...... 2323222121
            22......11 2221...... 2323221211
            321....111 1221...... 2223221211
            22......11 221....... .22221211.
            .2......1. 11........ ..21.211.."
        }
        Hair::Braid => {
            "
            . . .
            . . .
            ..333322.. ..233332.. ..333322..
            .34433221. .23443332. .34433221.
            2333.22221 2333322222 2343322221
            232....221 22222..... 2333222211
            2.......11 2222...... 2232222111
            .......... 121....... .12222111.
            .........2 21........ ..123211..
            ........32 32........ ....32....
            ........21 21........ ....21....
            .......32. 32........ ....32....
            .......21. 21........ ....21....
            .......3.. 3......... ....3....."
        }
        Hair::Bun => {
            "
            ....32.... .32....... ....32....
            ...3421... 3421...... ...3421...
            ..221121.. 2213332... ..232211..
            .34433221. .12443332. .33111221.
            2333.22221 2233322222 2343322221
            22......11 22222..... 2333222211
            2........1 1222...... .23222211.
            .......... .11....... ..122111.."
        }
        Hair::Curly => {
            "
            . . .
            ..32.32... ..32.32... ..32.32...
            .34233221. .34234232. .34233221.
            3423422321 2323322322 3423422321
            2332232211 3223223221 2332232211
            321.2.2121 23222..2.. 3223223121
            22......11 22321..... 2322321211
            1........1 121....... 2122122121
            .......... .11....... .12112111."
        }
        Hair::Crest => {
            "
            ....4..... ..4.4.4... ....4.....
            ....43.... .3434343.. ....43....
            ....32.... 33333332.. ....32....
            ....32.... 322....2.. ....32....
            ....21.... 2......... ....32....
            .......... .......... ....21....
            .......... .......... ....21...."
        }
    }
}

fn hat(hat: Hat) -> &'static str {
    match hat {
        Hat::None => "",
        Hat::Stetson => {
            "
            . . .
            .....44.332..... .....44.343..... .....44.332.....
            ....4432332..... ....34323432.... ....4432332.....
            .4..43333222..3. ....33333332.... .4..43333222..3.
            .34.bcbbbbbb.32. .43.bbbbcbbb.43. .34.bbbbbbbb.32.
            ..344443333322.. ..3344444333332. ..344443333322..
            ...1222222211... ....11222211.... ...2333332221..."
        }
        Hat::Flat => {
            "
            . . .
            . . .
            .....444332..... .....344433..... .....444332.....
            .....333222..... .....233322..... .....333222.....
            ...33bcbbbb22... ...33bbbcbb33... ...33bbbbbb22...
            .34444433333322. .23344444333332. .34444433333322.
            ..122222222111.. ...1112222211... ..223333222211.."
        }
        Hat::Sombrero => {
            "
            .......43....... .......43....... .......43.......
            ......4432...... ......4432...... ......4432......
            ......4332...... ......4332...... ......4332......
            .44334bcbb23332. .44334bcbb23332. .44334bcbb23332.
            4322333222222223 4322333222222223 4322333222222223
            .45454444343433. .45454444343433. .45454444343433.
            ...1222222211... ...1222222211... ...1222222211..."
        }
        Hat::Bowler => {
            "
            . . .
            ......4432...... ......3443...... ......4432......
            .....453322..... .....345332..... .....453322.....
            ....34333222.... ....23333322.... ....34333222....
            ....bcbbbbbb.... ....bbbbcbbb.... ....bbbbbbbb....
            ..333443332221.. ..223334433332.. ..333443332221.."
        }
        Hat::Cap => {
            "
            . . .
            . . .
            ....44443332.... ......34443..... ....44443332....
            ...3443333221... ...334433332.... ...3443333221...
            ...2333532221... ...233333222.... ...3333332221...
            ...1bccbbbbb1... ...122221bccbb.. ...2222222111...
            .....bbbbbb..... ................ ................"
        }
        Hat::Bandana => {
            "
            . . .
            . . .
            . . .
            .....444332..... .....344433..... .....444332.....
            ...3453353221... ...335335332.... ...3453353221...
            ...33333322213.. .3.233333322.... ...3333332221...
            ...22222221112.. .3212222211..... ...2222431111...
            ..............2. .2.............. .......32.......
            ................ ................ ......2..2......"
        }
        Hat::Hood => {
            "
            . . .
            .......43....... ....3443........ .......43.......
            .....444332..... ...33444433..... .....444332.....
            ....44333322.... ...233333333.... ....44433322....
            ...4433333222... ...2333333332... ...4443333222...
            ...3421111221... ..22333221112... ...3433332221...
            ...321....121... ..223321........ ...3333232221...
            ...31......11... ..22321......... ...3333232211...
            ...31......11... ..22221......... ...2333222211...
            ...31......11... ..12221......... ...2233222111...
            ...22......11... ...1221......... ....22322111....
            ...332....221... ...23332........ ...3322211221..."
        }
    }
}
