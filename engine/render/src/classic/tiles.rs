//! The 32 map tiles: seeded grounds, and stamps that stand on them.

use super::painter::*;
use super::stamps::*;
use dryfork_formats::graphics::tileset::Tile;

/// The standard tileset, in the order that maps number it.
pub fn tiles() -> Vec<Tile> {
    let all = [
        sand(0),
        hardpan(),
        sand(2).with(1, 1, BUSH).with(8, 8, BUSH).with(2, 12, "g.g .g. ooo"),
        earth(3, 3),
        gravel(),
        salt(),
        water().with(1, 2, STONE).with(9, 5, STONE).with(3, 10, STONE),
        water(),
        Painter::new(16, 16, RED, 8).with(0, 0, CRAGS),
        sand(9).with(1, 2, BOULDER),
        sand(10).with(1, 0, TREE),
        sand(11).with(2, 0, CACTUS),
        bridge(),
        sand(13).with(0, 0, TOWN),
        sand(14).with(0, 2, CAVE),
        concrete().with(0, 1, RUBBLE),
        adobe(),
        planks(),
        earth(18, 1),
        adobe().with(2, 2, DOORWAY),
        adobe().with(2, 2, LOCKED_DOOR),
        planks().with(0, 2, COUNTER),
        planks().with(3, 0, COT),
        Painter::new(16, 16, DARK, 23).with(0, 0, PUMP),
        sand(24).with(3, 0, TOWNSPERSON),
        sand(25).with(0, 0, FENCE),
        sand(26).with(1, 0, WELL),
        concrete(),
        blocks(),
        gate(),
        concrete().with(0, 1, CONSOLE),
        stairs(),
    ];
    all.iter().map(Painter::picture).collect()
}

fn tile(seed: u64, colour: impl Fn(i32, i32) -> u8) -> Painter {
    let mut painter = Painter::new(16, 16, BLACK, seed);
    painter.paint(0..16, 0..16, colour);
    painter
}

/// The colour of sand: EGA has none, so it is yellow warmed with red.
fn sand(seed: u64) -> Painter {
    let mut painter =
        tile(seed, |x, y| if (x + y % 4) % 4 == 0 && y % 2 == 0 { LIGHT_RED } else { YELLOW });
    painter.scatter(2, "o");
    painter
}

fn hardpan() -> Painter {
    tile(1, |x, y| mix(YELLOW, GREY, 4, x, y)).with(0, 0, CRACKS)
}

/// Trodden ground has no grain, so a road can run any way.
fn earth(seed: u64, stones: i32) -> Painter {
    let mut painter = Painter::new(16, 16, BROWN, seed);
    painter.scatter(7, "R");
    painter.scatter(4, "Y");
    painter.scatter(stones, "+ -");
    painter
}

fn gravel() -> Painter {
    let mut painter = tile(4, |x, y| mix(GREY, YELLOW, 4, x, y));
    painter.scatter(5, "WW. W+- .--");
    painter.scatter(4, "W -");
    painter
}

fn salt() -> Painter {
    Painter::new(16, 16, WHITE, 5)
        .with(0, 0, &CRACKS.replace('o', "+"))
        .with(9, 3, "C")
        .with(3, 10, "C")
}

fn water() -> Painter {
    let mut painter = Painter::new(16, 16, BLUE, 7);
    painter.scatter(4, ".BBB.. B...BB");
    painter.scatter(2, "cCc");
    painter
}

fn bridge() -> Painter {
    let mut painter = water();
    painter.paint(0..16, 2..14, |x, y| {
        [mix(BROWN, YELLOW, 8, x, y), BROWN, BROWN, BLACK][x as usize % 4]
    });
    for top in [0, 11] {
        painter.stamp(
            0,
            top,
            "Yo#..........Yo# YoYYYY....YYYYo# oo####YYYY###oo# oo#...####...oo#",
        );
    }
    painter
}

fn adobe() -> Painter {
    tile(16, |x, y| match (y % 8, (x + y / 8 * 4) % 8) {
        (7, _) | (_, 7) => RED,
        (0, _) => mix(LIGHT_RED, YELLOW, 8, x, y),
        (6, _) => BROWN,
        _ => mix(BROWN, LIGHT_RED, 8, x, y),
    })
}

fn planks() -> Painter {
    tile(17, |x, y| {
        let butt = y == [3, 11, 7, 14][x as usize / 4];
        if x % 4 == 3 || butt { mix(BLACK, BROWN, 2, x, y) } else { BROWN }
    })
}

fn concrete() -> Painter {
    let mut painter =
        tile(27, |x, y| if x == 15 || y == 15 { mix(DARK, BLACK, 8, x, y) } else { DARK });
    painter.scatter(3, "+");
    painter.scatter(1, "c.c .c.");
    painter
}

fn blocks() -> Painter {
    tile(28, |x, y| match (y % 8, (x + y / 8 * 8) % 16) {
        (7, _) | (_, 15) => BLACK,
        (0, _) => mix(BLUE, CYAN, 8, x, y),
        (1..=3, _) | (_, 0) => mix(BLUE, DARK, 8, x, y),
        _ => mix(BLUE, BLACK, 8, x, y),
    })
}

fn gate() -> Painter {
    tile(29, |x, y| match y {
        0 | 13 => WHITE,
        1 | 14 => GREY,
        2 | 15 => BLACK,
        _ => [BLACK, GREY, DARK][x as usize % 3],
    })
    .with(5, 5, "YYYYYo Yo##oo Yo##oo Yoo#oo oooooo ######")
}

fn stairs() -> Painter {
    tile(31, |x, y| match (x, y % 4) {
        (0 | 15, _) => DARK,
        (1 | 14, _) | (_, 0) => BLACK,
        (_, 1) => [DARK, GREY, WHITE, WHITE][y as usize / 4],
        _ => mix(
            if y < 4 { BLACK } else { DARK },
            [DARK, DARK, GREY, GREY][y as usize / 4],
            8 + y / 12 * 8,
            x,
            y,
        ),
    })
}
