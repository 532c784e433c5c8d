//! The icons that the built-in game has no use for.

use super::Shape;
use crate::palette::*;

pub(super) fn picture(shape: Shape) -> Option<(&'static str, [Ramp; 3])> {
    Some(match shape {
        Shape::Crank => (
            "........443eeeeeed
             ........433ddddddc
             ........432cccccbb
             ........432
             ........432
             ........432
             ........432
             ........432
             4443....432
             4aa34444432
             4aa33333322
             3222222221",
            [STEEL, WOOD, GOLD],
        ),
        Shape::Bucket => (
            "....44444
             ..44.....33
             .4.........3
             .4.........3
             .44444444433
             4aaaaabbaaaa2
             44abaaaaaaa22
             .44aa3333322
             .44aa3333322
             .444a3333222
             .444a3333222
             ..4433333221
             ..443333322
             ..443333221
             ...2222211",
            [STEEL, COAL, GOLD],
        ),
        Shape::Ticket => (
            "55555555555555555554
             54444444444444b44443
             54bbbb4bb4bbb4444443
             .4444444444444b4bb3
             ..44bb4bbbbb44444b
             .4444444444444b4bb3
             54bbbbbb4bb444444443
             54444444444444b44443
             33333333333333333332",
            [GOLD, RED, STEEL],
        ),
        Shape::Bulb => (
            "...4444
             .44555443
             .45444443
             4544DD4433
             454DEED433
             454DFED433
             444DEED433
             4444DD4333
             .444bb433
             .443bb332
             ..ccccbb
             ..cdccbb
             ..cdccbb
             ..E.E.D
             ..E.E.D",
            [BLUE, COAL, FIRE],
        ),
        Shape::Twigs => (
            ".E...3..FE
             FE3..3.3E..3
             ..3.E3.3..3EF
             ...3.3.3.3
             ...3.33.3
             ....33332
             ....33322
             ...eeeeddc
             ...DDDDCCC
             ..eeeeddddc
             ..eededdddc
             ..eedddcdcc
             ..edddddccc
             ...ddccccb",
            [WOOD, LINEN, PLUM],
        ),
        Shape::Form => (
            "55555555554
             55555555555.4
             5aaaaa5aa55444
             55555555555554
             5bbbbbbbbbb554
             55555555555554
             5bbbbbb5bbb554
             55555555555554
             5bbbbbbb555554
             55555555DDD554
             5bbbb55D555D54
             5555555D5D5D54
             55aa5a5D555D54
             5a55a555DDD554
             44444444444443",
            [LINEN, STEEL, RED],
        ),
        Shape::Dynamite => (
            "........E.F
             .........FE
             ......bb.E
             .....b
             .....b
             443.443.443
             432.432.432
             43244324432
             43243324332
             ddddddddccc
             ccccccccbbb
             43243324332
             43243324332
             ddddddddccc
             ccccccccbbb
             43243324332
             32132213221",
            [RED, WOOD, FIRE],
        ),
        Shape::Bolts => (
            "..5....5....5
             .443..443..443
             ..3....3....3
             ..3....3....3
             ..3....3....3
             ..3....3....3
             .dddddddddddcc
             .ccccccccccbbb
             ..3....3....3
             ..3....3....3
             .F3F..F3F..F3F
             Fd3FFFF3dFFd3FF
             FF.FFFF.FFFF.FF",
            [STEEL, RED, LINEN],
        ),
        Shape::Rockets => (
            "..4......4
             .443....443
             44332..44332
             44332..44332
             eeddc..eeddc
             eeddc..eeddc
             eDDDc..eDDDc
             eeddc..eeddc
             eeddc..eeddc
             eeddc..eeddc
             4edd2..4edd2
             4.b.2..4.b.2
             ..b......b
             ..b......b
             ..b......b",
            [RED, LINEN, BLUE],
        ),
        Shape::Launcher => (
            ".............d
             43...........c...43
             434444D444444D44443ED
             323333C333333C33332DDC
             322222B222222B22221CB
             21.....dcb...dc..21
             .......dcb...cb
             .......ccb",
            [STEEL, WOOD, RED],
        ),
        Shape::Crossbow => (
            "...........E43
             ..........E..43
             .........E....43
             ........E......43
             .......E.......43
             eeed..E4444444444445
             ddddeeeddddddddd32
             dccccccEccccccc.32
             cbb...b.E......32
             .........E.....32
             ..........E...32
             ...........E32",
            [STEEL, WOOD, LINEN],
        ),
        _ => return None,
    })
}
