//! Monsters at the size of the map, facing left.

use super::Body;
use crate::canvas::Sprite;
use crate::palette::{COAL, FIRE, GLOW, Ink, Ramp, STEEL};

pub(super) fn draw(body: Body, colour: Ramp, shifted: bool) -> Sprite {
    let rows = picture(body);
    let height = rows.split_ascii_whitespace().count() as i32 + 2;
    let dark = if matches!(body, Body::Drone | Body::Robot) { STEEL } else { COAL };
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
        Body::Hound => {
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
    }
}
