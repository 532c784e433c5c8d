//! Grounds that are the scenario's pictures.

use super::{CHUNK, Patch, share};
use crate::art_set::Picture;
use crate::canvas::Sprite;
use crate::noise::{pick, smooth};
use crate::palette::Ink;
use crate::world::camera::cell_of;
use crate::world::plan::Plan;
use crate::world::tile::Tile;

/// The ink of a ground at a pixel of the map. Each time that the picture repeats, it is any of its variants.
pub(super) fn texel(picture: &Picture, x: i32, y: i32, time: f32) -> Ink {
    let first = picture.frame(0, 0);
    let row = match picture.rows.len() {
        1 => 0,
        count => pick(x.div_euclid(first.width()), y.div_euclid(first.height()), 170, count as i32)
            as usize,
    };
    picture.frame(row, picture.frame_at(row, time)).tiled(x, y)
}

/// Paints one pixel of a chunk, and notes it if it moves.
pub(super) fn put(
    chunk: &mut Sprite,
    plan: &Plan,
    index: u16,
    [x, y]: [i32; 2],
    moving: &mut Vec<([u8; 2], u16)>,
) {
    let (picture, at) = (plan.picture(index), [x, y].map(|along| along.rem_euclid(CHUNK)));
    chunk.set(at[0], at[1], texel(picture, x, y, 0.0));
    if picture.rows[0].len() > 1 {
        moving.push((at.map(|along| along as u8), index));
    }
}

/// Paints the cells that are no kind of soil but have a ground of their own. Floors and walls have
/// straight edges, and the rest fray into their neighbours.
pub(super) fn paint(
    chunk: &mut Sprite,
    plan: &Plan,
    origin: [i32; 2],
    moving: &mut Vec<([u8; 2], u16)>,
) {
    let cells = Patch::of_cells(origin, 2, &|x, y| {
        let tile = plan.tile(x, y);
        let (outfit, is_indoors) = (plan.outfit(x, y), plan.skin.realm.shut_in.is_some());
        let is_soil =
            super::soil::TILES.contains(&tile) || tile == Tile::Mesa && outfit.wall.is_none();
        let is_laid =
            matches!(tile, Tile::Planks | Tile::Concrete) || is_indoors && tile == Tile::Street;
        let is_own =
            plan.own_outfit(x, y).is_some() || !is_soil || is_indoors && tile == Tile::Street;
        Some((outfit.ground.filter(|_| is_own)?, is_laid || tile.stops_light()))
    });
    if cells.values.iter().all(Option::is_none) {
        return;
    }
    let (mut own, mut is_covered) = (Vec::new(), [[false; CHUNK as usize]; CHUNK as usize]);
    for pixel in 0..CHUNK * CHUNK {
        let (x, y) = (origin[0] + pixel % CHUNK, origin[1] + pixel / CHUNK);
        let wander = |seed| {
            smooth(x as f32 / 11.0, y as f32 / 9.0, seed) * 7.0
                + smooth(x as f32 / 3.0, y as f32 / 2.0, seed) * 3.0
                - 5.0
        };
        let near = cells.around(x as f32 + wander(171), y as f32 + wander(172));
        let loose = near
            .iter()
            .filter(|it| matches!(it.0, Some((_, false))))
            .find(|it| share(&near, it.0) > 0.4);
        let straight = cells.get(cell_of(x), cell_of(y)).filter(|cell| cell.1);
        if let Some((index, _)) = straight.or(loose.and_then(|it| it.0)) {
            put(chunk, plan, index, [x, y], &mut own);
            is_covered[(pixel / CHUNK) as usize][(pixel % CHUNK) as usize] = true;
        }
    }
    moving.retain(|&([x, y], _)| !is_covered[usize::from(y)][usize::from(x)]);
    moving.extend(own);
}
