//! The ten map sprites and the mouse cursors.

use super::painter::{CLEAR, Painter};
use dryfork_formats::graphics::Masked;

/// A stranger, the robot, cyborg, mutant and humanoid, loot, the animal, the party, and the signs
/// of a shop and of a healer.
pub fn sprites() -> Vec<Masked> {
    [STRANGER, ROBOT, CYBORG, MUTANT, HUMANOID, LOOT, ANIMAL, PARTY, SHOP_SIGN, HEALER_SIGN]
        .map(|rows| cut_out(rows).outlined())
        .into()
}

/// The pointer, and then arrows that point up, right, down and left.
pub fn cursors() -> Vec<Masked> {
    let turned = |arrow: &Painter| {
        let mut next = cut_out("");
        next.paint(0..16, 0..16, |x, y| arrow.get(y, 15 - x));
        Some(next)
    };
    let arrows = std::iter::successors(Some(cut_out(ARROW)), turned).take(4);
    [cut_out(POINTER)].into_iter().chain(arrows).map(|cursor| cursor.outlined()).collect()
}

fn cut_out(rows: &str) -> Painter {
    Painter::new(16, 16, CLEAR, 0).with(1, 1, rows)
}

const STRANGER: &str = "
    .....----.....
    ....-++---....
    ...-+----#-...
    ...-#R##R#-...
    ...-######-...
    ..--+#####--..
    .-+---##-----.
    .-+-+-----#--.
    .-#-+-----#--.
    .R.-+------.R.
    ...-+--#---...
    ...-+--#---...
    ..-+---#----..
    ..oo.....oo...";

const ROBOT: &str = "
    ......R.......
    ......+.......
    ...WWWWW++-...
    ...W#####+-...
    ...W#RRY#+-...
    ...++++++--...
    .....#--#.....
    W+.WWW++++-.+-
    W+-W+Y+G++--+-
    +-.W++++++-.+-
    C..++-----..C.
    ..+-+-+-+-+-..
    .-#+#+#+#+#--.
    ..----------..";

const CYBORG: &str = "
    .....RRW+.....
    ....RRRW++....
    ....R#R+Y+....
    ....RRR+++....
    .....R##+.....
    ..gggg--WW++..
    .Rggggg-W++W+.
    .R.ggg-+C+.W-.
    .R.ggg-+++.W-.
    .R.ooooY--.CC.
    ...ggg.W+-.C..
    ...gg...+-....
    ...gg...W-....
    ..ooo...W++...";

const MUTANT: &str = "
    .....GGGg.....
    ....GGGGgg....
    ....GYGGYg.g..
    ..GGG#WW#gggg.
    .GGGGg##ggggg.
    GGg.GGggggg.gg
    Gg..GGGgggg.Gg
    Gg..GGgmggg.Gg
    GG..mMmmmmm.GG
    W.W.mmmmmmmW.W
    ....Gg...Gg...
    ...Gg.....Gg..
    ...Gg.....Gg..
    ..GGg.....GGg.";

const HUMANOID: &str = "
    .....----.....
    .....----.....
    ...--------...
    .....R#R#.....
    .....rrrr.....
    ...oorrrroo...
    ..oooorroooo..
    ..oo#WW++++++W
    ..oRRo#-Ro....
    ....oooooo....
    ....--Y---....
    ....rr..rr....
    ....rr..rr....
    ...ooo..ooo...";

const LOOT: &str = "
    .
    .
    .
    ...YYYYYYYY...
    ..Yoooooooor..
    .Y+oooooooo+r.
    .o+oooooooo+r.
    .#####YY#####.
    .o+oooY#ooo+r.
    .o+oooYYooo+r.
    .o+oooooooo+r.
    .r-rrrrrrrr-r.
    ..........YW..
    ........YY.Yo.";

const ANIMAL: &str = "
    .
    .
    ...o.o........
    ...ooo.......o
    ..ooooo......o
    .ooYoooo-o-.oo
    ooooooooooooo.
    W.Wooooooooor.
    .rroooooooorr.
    ....oorrrroor.
    ....or.r..oo..
    ....o..r.r.o..
    ....o..r.r.o..
    ...oo.rr..oo..";

const PARTY: &str = "
    .....WWW+.....
    .....oooo.....
    ...WWWWWW++.+.
    .....R#R#...+.
    .....RRRR...+.
    ...BBrRRrBb.+.
    ..BBBBrrBBbb+.
    ..BbBYBrBbbRo.
    ..BbBBBBBb..o.
    ..RRoooYoo..o.
    ....Bbb#bb....
    ....Bb..Bb....
    ....Bb..Bb....
    ...ooo..ooo...";

const SHOP_SIGN: &str = "
    oooooooooooooo
    ..+........+..
    .YYYYYYYYYYYo.
    .Yoooo#YoooYo.
    .YoooYYYYooYo.
    .YooYY#ooooYo.
    .YoooYYYoooYo.
    .Yoooo#YYooYo.
    .YooYYYYoooYo.
    .YooooYooooYo.
    .YYYYYYYYYYYo.";

const HEALER_SIGN: &str = "
    oooooooooooooo
    ..+........+..
    .WWWWWWWWWWW+.
    .WWWWrrrWWWW+.
    .WWWWrrrWWWW+.
    .WWrrrrrrrWW+.
    .WWrrrrrrrWW+.
    .WWrrrrrrrWW+.
    .WWWWrrrWWWW+.
    .WWWWrrrWWWW+.
    .++++++++++++.";

const POINTER: &str = "
    W
    WW
    WWW
    WWWW
    WWWWW
    WWWWWW
    WWWWWWW
    WWWW
    W..WW
    ...WW
    ....W";

const ARROW: &str = "
    .
    ......YY
    .....YYYY
    ....YYYYYY
    ...YYYYYYYY
    ..YYYYYYYYYY
    .....YYYY
    .....YYYY
    .....YYYY
    .....YYYY
    .....YYYY";
