//! The pictures that an author need not draw: a wall's joins, a fighter's figure and a figure's fighter.

use dryfork_render::art_set::{Picture, Role};
use dryfork_render::canvas::Sprite;
use dryfork_render::palette::COAL;
use dryfork_render::people::{Facing, Stance};
use dryfork_render::world::{CELL, outlined};

/// About how high a person stands on the map.
const FIGURE_HEIGHT: i32 = 28;

pub(super) fn complete(pictures: &mut Vec<Picture>) {
    for index in 0..pictures.len() {
        let picture = &pictures[index];
        let lacks = |role| {
            pictures
                .iter()
                .all(|other| other.role != role || !other.name.eq_ignore_ascii_case(&picture.name))
        };
        let like = |role, rows| Picture {
            role,
            rows,
            name: picture.name.clone(),
            pace: picture.pace,
            ..Picture::default()
        };
        match picture.role {
            Role::Wall if picture.rows.len() == 1 => {
                pictures[index].rows = (0..16)
                    .map(|joins| picture.rows[0].iter().map(|piece| edged(piece, joins)).collect())
                    .collect();
            }
            Role::Fighter if lacks(Role::Figure) => {
                pictures.push(like(
                    Role::Figure,
                    vec![picture.rows[0].iter().map(|frame| shrunk(frame).flipped()).collect()],
                ));
            }
            Role::Figure if lacks(Role::Fighter) => {
                let side = picture.figure(Facing::East, Stance::Stand);
                pictures.push(like(Role::Fighter, vec![vec![scaled(&side, [2, 1], 0)]]));
            }
            _ => {}
        }
    }
}

/// A piece of wall, with a dark line along each side that joins nothing.
fn edged(piece: &Sprite, joins: i32) -> Sprite {
    let (mut edged, height) = (piece.clone(), piece.height());
    let sides =
        [[0, 0, CELL, 1], [CELL - 1, 0, 1, height], [0, height - 1, CELL, 1], [0, 0, 1, height]];
    for (_, [x, y, wide, high]) in (0..).zip(sides).filter(|(bit, _)| joins >> bit & 1 == 0) {
        edged.paint(x, y, wide, high, &|_, _, ink| if ink.is_clear() { ink } else { COAL.at(1) });
    }
    edged
}

fn shrunk(fighter: &Sprite) -> Sprite {
    match (fighter.height() + FIGURE_HEIGHT / 2) / FIGURE_HEIGHT {
        ..2 => fighter.clone(),
        times => outlined(scaled(fighter, [1, times], 1)),
    }
}

fn scaled(sprite: &Sprite, [times, over]: [i32; 2], margin: i32) -> Sprite {
    let [width, height] =
        [sprite.width(), sprite.height()].map(|side| (side * times / over).max(1));
    let mut scaled = Sprite::new(width + 2 * margin, height + 2 * margin);
    scaled.paint(margin, margin, width, height, &|x, y, _| {
        sprite.get((x - margin) * over / times + over / 2, (y - margin) * over / times + over / 2)
    });
    scaled
}
