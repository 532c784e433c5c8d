//! Tests of whole frames, on maps made for the purpose.

use super::camera::middle;
use super::compositor::Compositor;
use super::figures::{Actor, Figure};
use super::plan::{House, Plan};
use super::tile::{Role, Spot, Style, Tile};
use super::*;
use crate::noise::pick;
use crate::people::Facing;
use crate::people::{Look, Stance};
use dryfork_core::{Script, session::Replay};

const NOON: u32 = 12 * 60;
const MIDNIGHT: u32 = 0;

fn plan(side: i32, look: &str, tile: impl Fn(i32, i32) -> Tile) -> Plan {
    let spot = |i| Spot {
        tile: tile(i % side, i / side),
        image: 0,
        role: Role::Plain,
        subject: 0,
        count: 0,
    };
    Plan::new(
        side,
        (0..side * side).map(spot).collect(),
        look,
        Default::default(),
        Default::default(),
    )
}

/// Sand, with a house from (4, 4) to (10, 8) whose door is at (7, 8).
fn homestead(x: i32, y: i32) -> Tile {
    match (x, y) {
        (7, 8) => Tile::Doorway,
        (5..10, 5..8) => Tile::Planks,
        (4..11, 4..9) => Tile::Adobe,
        _ => Tile::Sand,
    }
}

fn shoot(
    compositor: &mut Compositor,
    size: [i32; 2],
    minute: u32,
    centre: [f32; 2],
    party: &[Actor],
) -> Frame {
    let mut frame = Frame::new(size[0], size[1]);
    compositor.draw(&mut frame, minute, party, &Shot { centre, still: true, ..Shot::default() });
    frame
}

fn someone_at(x: i32, y: i32) -> Actor {
    Actor {
        figure: Figure::Person(Look::from_seed(1), Facing::South, Stance::Stand),
        foot: middle(x, y),
    }
}

#[test]
fn a_frame_does_not_depend_on_those_before_it() {
    let [mut fresh, mut used] = [(); 2].map(|()| Compositor::new(plan(16, "", homestead), None));
    shoot(&mut used, [300, 200], MIDNIGHT, [135.0, 7.0], &[]);
    shoot(&mut used, [90, 400], NOON, [3.3, 2.1], &[]);
    let [first, second] = [&mut fresh, &mut used]
        .map(|compositor| shoot(compositor, [200, 150], 500, [7.0, 7.0], &[]));
    assert!(first == second);
}

#[test]
fn every_tile_shows() {
    let picture = |tile| {
        let plan = plan(9, "desert", |x, y| if (x, y) == (4, 4) { tile } else { Tile::Sand });
        shoot(&mut Compositor::new(plan, None), [64, 64], NOON, [4.0, 4.0], &[])
    };
    let sand = picture(Tile::Sand);
    // A person is drawn from the game, which these maps are without.
    for tile in Tile::ALL.into_iter().filter(|tile| !matches!(tile, Tile::Sand | Tile::Person)) {
        assert!(picture(tile) != sand, "{tile:?}");
    }
}

#[test]
fn any_jumble_of_tiles_fills_a_frame_of_any_size() {
    let sizes = [[0, 0], [1, 1], [0, 9], [3, 700], [701, 2], [333, 222]];
    let centres = [[0.0, 0.0], [7.4, 9.9], [-30.0, 20.0], [f32::NAN, f32::INFINITY], [-1e9, 5.0]];
    for (seed, look) in (0..).zip(["", "desert", "salt", "adobe", "bunker", "flooded bunker"]) {
        let plan = plan(16, look, |x, y| Tile::ALL[pick(x, y, seed, 32) as usize]);
        assert_eq!(chart::draw(&plan, &|x, _| x < 12).width(), 16 * 8);
        let mut compositor = Compositor::new(plan, None);
        for i in 0..sizes.len() * centres.len() {
            let (size, centre) = (sizes[i % sizes.len()], centres[i % centres.len()]);
            let frame = shoot(&mut compositor, size, i as u32 * 97, centre, &[someone_at(3, 3)]);
            assert!(frame.pixels().iter().all(|pixel| pixel[3] == 255 && pixel[..3] != [0; 3]));
        }
    }
}

#[test]
fn houses_of_any_shape_are_found_and_drawn() {
    for i in 0..60 {
        let (w, h, look) = (3 + i % 17, 3 + i * 7 % 11, ["salt", "adobe"][i as usize % 2]);
        let plan = plan(24, look, |x, y| {
            if (x, y) == (1, h - 1) {
                Tile::Doorway
            } else if (1..w - 1).contains(&x) && (1..h - 1).contains(&y) {
                Tile::Planks
            } else if x < w && y < h {
                Tile::Adobe
            } else {
                Tile::Sand
            }
        });
        assert_eq!(plan.houses, [House { x: 0, y: 0, w, h }]);
        let mut compositor = Compositor::new(plan, None);
        let [shut, open] = [23, 1]
            .map(|y| shoot(&mut compositor, [32, 32], NOON, [1.0, 0.0], &[someone_at(w - 2, y)]));
        assert!(shut != open);
    }
}

#[test]
fn a_lantern_warms_the_night_and_stops_at_a_wall() {
    let warmth = |wall: Tile| {
        let plan = plan(16, "desert", |x, _| if x == 6 { wall } else { Tile::Salt });
        let frame = shoot(
            &mut Compositor::new(plan, None),
            [4, 16],
            MIDNIGHT,
            [6.8, 8.0],
            &[someone_at(5, 8)],
        );
        frame.pixels().iter().map(|&[r, _, b, _]| i32::from(r) - i32::from(b)).sum::<i32>()
    };
    assert!(warmth(Tile::Salt) > 0 && warmth(Tile::Adobe) < 0);
}

#[test]
fn a_place_with_no_hint_takes_its_style_from_its_walls() {
    let walled = |wall| plan(8, "", |x, _| if x == 0 { wall } else { Tile::Sand }).style;
    let styles = [Tile::Mesa, Tile::Fence, Tile::Adobe, Tile::Bulkhead].map(walled);
    assert_eq!(styles, [Style::Desert, Style::Salt, Style::Adobe, Style::Bunker]);
}

#[test]
fn a_cell_is_found_where_it_is_drawn() {
    let (size, centre) = ([301, 420], [10.3, 4.75]);
    assert_eq!(pixel_of(size, centre, centre), [150, 210]);
    for cell in [[0, 0], [-3, 9], [12, 5]] {
        assert_eq!(cell_at(size, centre, pixel_of(size, centre, cell.map(|c| c as f32))), cell);
    }
}

/// Doors open, chests go and recruits leave on the way, and what is kept must follow them.
#[test]
fn a_view_kept_through_the_walkthrough_draws_what_a_new_one_does() {
    let pack = include_bytes!("../../../../assets-generated/scenarios/dry-fork.pack");
    let world = World::from_pack("pack", pack).unwrap();
    let script = Script::parse("script", world.notes().walkthrough.as_bytes()).unwrap();
    let session = Replay::of(world, &script).unwrap().session;
    let (mut game, mut kept) = (session.after(0).game().clone(), WorldView::new());
    let picture = |view: &mut WorldView, game: &Game| {
        let at = [game.place().x, game.place().y].map(f32::from);
        let walkers = [Walker { at, facing: Facing::South, stride: None }; 7];
        let mut frame = Frame::new(96, 96);
        view.draw(
            &mut frame,
            game,
            &Shot { centre: at, walkers: &walkers, still: true, ..Shot::default() },
        );
        frame
    };
    for (count, &key) in session.keys().iter().enumerate() {
        game.press(key);
        let frame = picture(&mut kept, &game);
        if count % 4 == 0 || game.mode().is_over() {
            assert!(frame == picture(&mut WorldView::new(), &game), "after {count} keys");
        }
    }
}

#[test]
fn a_small_room_with_a_wall_for_its_border_is_one_room_in_the_same_country_all_round() {
    // The second has no wall of its own to the north and west.
    for corner in [0, -1] {
        let room = plan(32, "", |x, y| match (x - corner, y - corner) {
            (3, 4) => Tile::Doorway,
            (1..6, 1..4) => Tile::Planks,
            _ => Tile::Adobe,
        });
        let house = House { x: corner, y: corner, w: 7, h: 5 };
        assert_eq!(room.houses, [house]);
        let mut cells = (-5..40).flat_map(|x| (-5..40).map(move |y| (x, y)));
        assert!(cells.all(|(x, y)| house.holds(x, y) || !room.tile(x, y).is_wall()));
        shoot(&mut Compositor::new(room, None), [320, 200], NOON, [3.0, 2.0], &[someone_at(2, 2)]);
    }
}

#[test]
fn a_style_is_known_before_a_comma_and_in_capitals() {
    let cave = plan(8, "Underground, flooded.", |_, _| Tile::Sand);
    assert!(cave.style == Style::Bunker && cave.flooded);
}
