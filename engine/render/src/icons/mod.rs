//! Pictures of items, for shops and packs.

mod more;

use crate::canvas::{Frame, Sprite};
use crate::palette::*;
use crate::people::look::{colour_named, part, words};
use dryfork_core::{Item, ItemId, ItemKind, World};

const SIZE: i32 = 24;

part!(Shape, "club/pipe knife/blade pistol/revolver rifle/shotgun carbine rounds cartridges vest plate kit rope card key valve bottle/canteen book/map sack crank bucket ticket bulb twigs form dynamite bolts rockets launcher crossbow":
    Club Knife Pistol Rifle Carbine Rounds Cartridges Vest Plate Kit Rope Card Key Valve Bottle Book Sack Crank Bucket Ticket Bulb Twigs Form Dynamite Bolts Rockets Launcher Crossbow);

/// The word for what an item looks like, such as "rifle".
pub fn shape_word(item: &dryfork_core::Item) -> &'static str {
    Shape::WORDS.split(' ').nth(Shape::of(item) as usize).unwrap_or_default()
}

/// The icon that a word of a look asks for.
pub fn named(word: &str) -> Option<Frame> {
    Some(Frame::from_sprite(&icon(Shape::named(word)?, None)))
}

/// The same for a look that may have other words too, and a colour.
pub fn described(look: &str) -> Option<Frame> {
    let shape = words(look).find_map(Shape::named)?;
    Some(Frame::from_sprite(&icon(shape, words(look).find_map(colour_named))))
}

/// An item's icon: 24 pixels square, on a transparent ground.
pub fn item(world: &World, id: ItemId) -> Frame {
    let item = world.item(id);
    Frame::from_sprite(&icon(Shape::of(item), words(&item.look).find_map(colour_named)))
}

impl Shape {
    /// Goes by the item's look, then by the last known word of its name, then by its kind.
    pub(crate) fn of(item: &Item) -> Shape {
        let named = words(&item.look).chain(words(&item.name).rev()).find_map(Shape::named);
        named.unwrap_or(match item.kind {
            ItemKind::Melee => Shape::Club,
            ItemKind::Ranged if item.dice().0 > 1 => Shape::Rifle,
            ItemKind::Ranged => Shape::Pistol,
            ItemKind::Burst => Shape::Carbine,
            ItemKind::Ammunition => Shape::Rounds,
            ItemKind::Armour if item.power > 2 => Shape::Plate,
            ItemKind::Armour => Shape::Vest,
            ItemKind::Medical => Shape::Kit,
            ItemKind::Quest => Shape::Key,
            _ => Shape::Sack,
        })
    }
}

fn icon(shape: Shape, colour: Option<Ramp>) -> Sprite {
    let (rows, mut ramps) = picture(shape);
    ramps[0] = colour.unwrap_or(ramps[0]);
    let lengths = || rows.split_ascii_whitespace().map(|row| row.len() as i32);
    let (width, height) = (lengths().max().unwrap_or(0), lengths().count() as i32);
    let mut sprite = Sprite::new(SIZE, SIZE);
    sprite.art((SIZE - width) / 2, (SIZE - height) / 2, rows, &ramps);
    sprite.outline();
    sprite
}

fn picture(shape: Shape) -> (&'static str, [Ramp; 3]) {
    if let Some(picture) = more::picture(shape) {
        return picture;
    }
    match shape {
        Shape::Club => (
            "..............443
             .............45432
             ............4543321
             ............3433CB11
             .............33CB1011
             ............4322B101
             ...........43321.11
             ..........43D21
             .........43CB1
             ........43321
             .......43321
             ......eed21
             .....cddcb
             ....eecbb
             ...cddcb
             ..eecbb
             .cddcb
             43cbb
             3221
             .11",
            [STEEL, LINEN, RUST],
        ),
        Shape::Knife => (
            ".............44443
             ...........445555443
             ..........45543..3443
             .........45433.....33
             .........4543.......3
             ........45433
             ........4543
             .......45433
             .....E.4433
             .....DE433
             ......DD2
             ....edbCD
             ...edcb.C
             ..eEcb
             .edcb
             edcb
             DDb
             .C",
            [STEEL, WOOD, GOLD],
        ),
        Shape::Pistol => (
            "..33................4
             ...3.444444.........4
             ...3345555434555555554
             ...3322222232333333332
             ...cD3444432222222
             ..dcD2222222
             .edcDDDDDDD
             .edcb.D.2.C
             edcb..C..C
             edEb...CC
             edcb
             dccb
             cbbb",
            [STEEL, WOOD, GOLD],
        ),
        Shape::Rifle => (
            "...................3.4
             ....................42
             ...................42
             ..................42
             .................422
             ................422
             ...............42c
             ..............42cb
             .............42cb
             ............42cb
             ...........42cb
             ........3.EEcb
             .........EEDC
             ........EDDC
             .......edCC3
             ......edb..3
             .....edb3..2
             ...eedcb3.2
             .eeddcb.22
             eddccb
             .dccb
             ..bb",
            [STEEL, WOOD, GOLD],
        ),
        Shape::Carbine => (
            "......33..........3
             .....344444444....3
             3333334333333334444444
             2....22222222222121212
             2..22.cb.2232
             222..ccb...32
             .....cb....32
             .....cb....321
             ............21",
            [STEEL, WOOD, GOLD],
        ),
        Shape::Rounds => (
            "..ED..ED..ED
             .EDDCEDDCEDDC
             .fedcfedcfedc
             .fedcfedcfedc
             44444444444443
             33333333333322
             33ffffffffe322
             33f1e11e1ee322....ED
             33feeeeeeee322...EDDC
             33333333333322...fedc
             22222222222211...fedc
             .................edcb",
            [RED, GOLD, STEEL],
        ),
        Shape::Cartridges => (
            "..E....E....E
             .EDC..EDC..EDC
             .EDC..EDC..EDC
             .edc..edc..edc
             .edc..edc..edc
             fedc.fedc.fedc
             fedc.fedc.fedc
             fedc.fedc.fedc
             444444444444443
             333323333233332
             353323533235332
             222212222122221
             fedc.fedc.fedc
             fedc.fedc.fedc
             fedc.fedc.fedc
             dcbb.dcbb.dcbb",
            [OLIVE, GOLD, RUST],
        ),
        Shape::Vest => (
            "...443......332
             ...4431....1332
             ...443111111322
             ...4433111113322
             ...4433e111d3322
             ..44333e111d33222
             .44333333133333221
             4443333331333333221
             44333333e1e33332221
             433333333d333332221
             43333333e1e33332221
             43ddddd331333ccc221
             4322222331332222221
             43333333e1e33322221
             333333333d333322221
             3333333321233222211
             .22222221.12222111
             ..2.2.2.....1.1.1",
            [WOOD, LINEN, GOLD],
        ),
        Shape::Plate => (
            "......443....332
             ...eeed43111132ddcc
             ..efeedc3111132dedccb
             .4edddcb33E1332cdccbb1
             .43bbbb333313322bbb221
             4432efdefd31edcedc1221
             4332ddcddcE1dcbdcb1221
             4332bbbbbb31bbbbbb1221
             4332fdefde31dcedcd1221
             3322dcddcdE1cbdcbc1211
             3322bbbbbb31bbbbbb1211
             2211efdefd31edcedc1111
             ....ddcddcE1dcbdcb
             ....bbbbbb31bbbbbb
             ....33333321222221
             ....22222211111111",
            [OLIVE, STEEL, GOLD],
        ),
        Shape::Kit => (
            "......DDDDDC
             .....DC....CB
             .....C......B
             .5555D555555C55443
             55444C444444B444332
             4444444444444444332
             2222EE22222222EE221
             4444DC44dd4444DC332
             43333334dd433333322
             433333dddddc3333322
             433333cddccc3333322
             43333333dc333333322
             33333333cc333333222
             .22222222222222221",
            [LINEN, RED, WOOD],
        ),
        Shape::Rope => (
            "......45354353
             ....453242242343
             ...43245354353242
             ..45243221221234332
             ..342421......24232
             .45242.........3242
             .32431.........2432
             .45242.........4222
             .32431.........2431
             ..43242.......43221
             ..324345eddc432421
             ...23224dccb22321
             ....1343edcb4321
             ......12cbbb21.42
             .......43.......32
             ......32.........42
             .....54...........54",
            [SAND, WOOD, GOLD],
        ),
        Shape::Card => (
            "...55555555555555554
             ..544444444444444432
             .5444444444444ddd432
             54.44.4.44.44dffec32
             5444444444444dfdec32
             544.4.444.444deecc32
             54444444444444ccc332
             54.444.4.44.44333332
             54444444444433333332
             4DDDDDDDDDDDDCCCCCC2
             43333333333333333332
             .222222222222222221",
            [STEEL, GOLD, RED],
        ),
        Shape::Key => (
            "..4554
             .453343
             45....32
             43....45555555555544
             43....32222222223332
             32....21......32.32
             .322221.......32.21
             ..2211........21",
            [GOLD, STEEL, RED],
        ),
        Shape::Valve => (
            "....eeeeedddddc
             ...ed..cEDb...cb
             ....dccccbbbbbb
             ........ED
             ........ED
             .......4543
             ......455432
             ......233221
             .......4432
             454...455432...443
             453444555443333432
             443555555444333332
             332444444333222221
             332333333332222221
             221222233222111211
             221...222211...111
             .......1111",
            [GOLD, RED, STEEL],
        ),
        Shape::Bottle => (
            "...edc
             ...dcb
             ..45432
             ...432
             ...432
             ..45332
             .4533322
             453333221
             45FFFEED1
             43FBBBED1
             43FEEEDD1
             433333221
             433332221
             .2222211",
            [TEAL, WOOD, LINEN],
        ),
        Shape::Book => (
            ".2444444444443
             23133333333332
             231333EEED3332
             23133E3333D332
             231333DDDC3332
             23133333333332
             23133EEEDDD332
             23133333333332
             23133333333332
             23122222222222
             22eeeeeeeeeed
             22dddddddddcc
             .1111111111111",
            [RED, LINEN, GOLD],
        ),
        _ => (
            "....45.443
             .....4432
             .....dccbc
             ....44332.c
             ..44543332.c
             .4454333332
             444433333322
             4443333333222
             4333332333222
             3333333233222
             .23333222221
             ..22222111",
            [CLAY, WOOD, GOLD],
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_icon_is_its_own_and_leaves_room_for_its_outline() {
        let names = "club knife pistol rifle carbine rounds cartridges vest plate kit rope card key valve bottle book sack \
                     crank bucket ticket bulb twigs form dynamite bolts rockets launcher crossbow";
        let all: Vec<Sprite> =
            words(names).map(|word| icon(Shape::named(word).unwrap(), None)).collect();
        for (index, sprite) in all.iter().enumerate() {
            assert!(!all[..index].contains(sprite));
            let edge = (0..SIZE).flat_map(|i| [(i, 0), (0, i), (i, SIZE - 1), (SIZE - 1, i)]);
            assert!(edge.into_iter().all(|(x, y)| sprite.get(x, y).shade() == 0), "icon {index}");
        }
    }
}
