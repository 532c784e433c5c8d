//! Monsters at the size of the map, facing left.

use super::Body;
use crate::MORE_ART;
use crate::canvas::Sprite;
use crate::palette::{COAL, FIRE, GLOW, Ink, Ramp, STEEL};

pub(super) fn draw(body: Body, colour: Ramp, shifted: bool) -> Sprite {
    let rows = picture(body);
    let height = rows.split_ascii_whitespace().count() as i32 + 2;
    let dark = if matches!(body, Body::Drone | Body::Robot | Body::Walker) { STEEL } else { COAL };
    let mut still = Sprite::new(22, height);
    still.art(1, 1, rows, &[colour, dark, if body == Body::Crawler { GLOW } else { FIRE }]);
    let mut sprite = still.clone();
    if shifted {
        // All but the legs sinks by a pixel.
        sprite.paint(0, 0, 22, height - 4, &|x, y, _| {
            if y == 0 { Ink::CLEAR } else { still.get(x, y - 1) }
        });
    }
    sprite.outline();
    sprite
}

fn picture(body: Body) -> &'static str {
    match body {
        Body::Dog | Body::Person => {
            "
            ....444b........4
            ..44a4cb........3
            .a4433cb.......33
            ..2233344bbb4433
            .....4333bb33333
            .....43332323332
            ......3222..2332
            ......3.2...2.23
            ......3.2...2..3
            .....43.2..22.43"
        }
        Body::Beetle => {
            "
            ...........5..4
            ........5.55443.4
            4.......4555444332
            43.....455443433222
            .43.3443444333322221
            ..334432333342222211
            ...cEc2222232221111
            .f.bbb112333322211
            ..f..dc.bbdcbbbdc
            ....d..b..d..b...d
            ...c...b..c...b...c"
        }
        Body::Scorpion => {
            "
            ...........4433
            ..........f4..33
            ..........f....32
            ...............43
            .43............32
            4.32..........432
            ...24E4434344332
            443.33323323322
            ..332.2..2..2.2
            33...2..2....2.2"
        }
        Body::Snake => {
            "
            ....4443
            ...4E4332
            ...222.32
            ......432.....f
            .....432......e
            .....332443...e
            .....43431332.3
            ....42232222132
            ...443134313432
            ....2222222221"
        }
        Body::Crawler => {
            "
            ........E..E......4
            ........D..D.....43
            .......4f4ff4...4.3
            ......ffefeefe.43..3
            .4443.eededdedd3...3
            455443.3333..332...2
            aEaE433.32.........2
            aa3a32..32....1...2
            3333321.32....1...2
            .5a5a..32..1...1..2
            ..22..32...1...1..2
            ....b33..b11..11.b3"
        }
        Body::Brute => {
            "
            ..........f..f
            ........444443
            ....44434554433
            ...4554234443332
            ...E4E3234443322
            ...3333234433222
            ...f1f2223443221
            ...2.22223443221
            ..22.2332343221
            ..22..23233321
            ..22..22233321
            .222..cc4443cb
            .221..cc4332bb
            ......2222232
            ......22...332
            ......21...332
            ....2221..3332"
        }
        Body::Drone => {
            "
            .cdefdc..D..cdfedc
            ....c....b....c
            ....bcd44443dcb
            .....455444332
            ....bcb43dc3322
            ...bEFCb3333222
            ...bDCBb1111111
            ....bbb3a3a2221
            ......2222211
            ..eddddddcb.b
            .........b..b
            ..........b
            .
            .
            .
            .
            ."
        }
        Body::Robot => {
            "
            ...........D
            .......deedc
            ......aEFadcc
            ......cddccbb
            ........bb
            .....455444433
            .....433334432
            .eddddddddd4332
            .cbbbbcccccb221
            .....3a3a32221
            .....222222211
            .......bccb
            ....4444433322
            ...bbbbbbbbbbbb
            ..bedbedbedbedbb
            ..bdcbdcbdcbdcbb
            ...aaaaaaaaaaaa"
        }
        Body::Boar if MORE_ART => {
            "
            ....4.2.4.2.4
            ...4434444444433
            ..44434433333333.3
            .44E4333333333323
            4444433333333322
            a3f333233333322
            .ff22.22222222
            ..1...32.1..32
            ......3..1...3
            ......a..a...a"
        }
        Body::Wasp if MORE_ART => {
            "
            .......ff...fe
            ......feef.fee
            b......feefee
            .b......eeee
            ..443.cccc
            .4DD43cccb.44
            .3DD32bbbb4b443
            ..322..2.2.b43b3
            ...b..2.2..33b32
            ............b32
            ............f
            .
            .
            ."
        }
        Body::Buzzard if MORE_ART => {
            "
            ..........44....4
            .........4443..443
            ..CC.....43333443
            .CaCC...4333333432
            ff.CCff.433333232
            f...Cff43333322.2
            .....f433333222
            ......33333222
            .......33222222
            ........222..222
            ........f.f
            .......ff.ff"
        }
        Body::Toad if MORE_ART => {
            "
            ...44.44
            ..4Ea44443
            .4444454444433
            44444444533443
            1111144444335332
            .ff3333344433332
            .fff3333433332221
            ..ff33.33332221
            ..43..43.222221
            .433.4433333"
        }
        Body::Crayfish if MORE_ART => {
            "
            ......4....4
            44.....4..4
            .443...4.4
            4433..a4a
            3332.444444.44
            ..22344333342443
            .4433333333323324
            4.332222222222.233
            .332.2.2.2.2...333
            ....2.2..2..2"
        }
        Body::Walker if MORE_ART => {
            "
            ......D
            ....44443
            ...4444332
            ..bEF43332
            ..bDE33322
            ...a3a3a32
            .Ddcc2222
            ....cc.cc
            ..4c..b..c4
            ..c...b...c
            ..c...b...c
            ..c...b...c
            .c....b....c
            .c....b....c
            443..22...443"
        }
        _ => {
            "
            ...3.3..c.c
            ...3443cdcdc.c
            ..44443cccccccc
            a44E3334443cccb3
            333333344333444433
            .f1f223333233343.22
            ..22.23332322332..22
            ......2322..2332...2
            ......32.1...232
            ......3..1..1.23
            ......3..1..1..3
            .....43.11.11.43"
        }
    }
}
