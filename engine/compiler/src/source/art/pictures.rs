//! One picture of art.toml: its frames, cut from a sheet or a tileset, and how it is shown.

use dryfork_render::art_set::{Manner, Picture, Role};
use dryfork_render::canvas::Frame;

use super::sheets::Sheets;
use super::tileset::Tileset;
use super::{Node, paintings};
use crate::Code;
use crate::art::Drawing;

pub(super) const MAX_FRAMES: usize = 16;
const MAX_ROWS: usize = 16;
const USUAL_PACE: u16 = 160;

const OF_SHEETS: [&str; 5] = ["file", "at", "size", "frames", "rows"];
const OF_TILESETS: [&str; 3] = ["tileset", "tile", "terrain"];

/// The least and the most that one frame can be, across and down.
fn sizes(role: Role, name: &str) -> [[i32; 2]; 2] {
    match role {
        Role::Ground | Role::Portrait => [[1, 1], [256, 256]],
        Role::Wall => [[16, 16], [16, 48]],
        Role::Prop => [[1, 1], [160, 100]],
        Role::Icon if name.eq_ignore_ascii_case("game") => [[16, 16], [512, 512]],
        Role::Figure | Role::Icon => [[1, 1], [64, 64]],
        Role::Fighter => [[1, 1], [160, 160]],
        Role::Skyline => [[16, 16], [1024, 256]],
        Role::Backdrop | Role::Slide | Role::Title => [[16, 16], [1920, 1080]],
    }
}

pub(super) fn read(role: Role, name: String, table: Node, sheets: &mut Sheets) -> Option<Drawing> {
    let mut drawing = Drawing {
        picture: Picture { role, name, pace: USUAL_PACE, ..Picture::default() },
        ..Drawing::default()
    };
    if is_painted(role, table) {
        drawing.layers = Some(paintings::layers(role, table.fields(&["paint"]).get("paint")));
        return Some(drawing);
    } else if table.is_table() {
        let own: &[_] = match role {
            Role::Prop | Role::Wall => &["pace", "glow", "light", "manner"],
            Role::Ground | Role::Figure | Role::Fighter => &["pace", "glow"],
            Role::Skyline => &["glow"],
            _ => &["pace"],
        };
        let is_tiled = table.get("tileset").given().is_some();
        let table =
            table.fields(&[if is_tiled { &OF_TILESETS[..] } else { &OF_SHEETS }, own].concat());
        let picture = &mut drawing.picture;
        drawing.rows = if is_tiled {
            of_tileset(table, sheets, &mut picture.pace)
        } else {
            of_sheet(table, sheets)
        }?;
        picture.pace =
            table.get("pace").given().map_or(picture.pace, |node| node.number(20..=60_000));
        picture.light = table.get("light").number(0..=120);
        let manner = table.get("manner").choice("manner", &["stands", "sways", "lies", "hangs"]);
        picture.manner =
            [Manner::Stands, Manner::Sways, Manner::Lies, Manner::Hangs][manner.unwrap_or(0)];
        drawing.glow =
            table.get("glow").list_up_to(99, "colours that glow").map(super::colour).collect();
    } else {
        let sheet = sheets.get("", Some(table.raw_text()).filter(|_| table.is_text())?, table)?;
        drawing.rows =
            vec![vec![sheets.cut(&sheet, [0, 0, sheet.width(), sheet.height()], table)?]];
    }
    is_sound(&drawing, table).then_some(drawing)
}

pub(super) fn is_painted(role: Role, table: Node) -> bool {
    paintings::ROLES.contains(&role) && table.is_table() && table.get("paint").given().is_some()
}

fn is_sound(Drawing { picture, rows, .. }: &Drawing, table: Node) -> bool {
    let [least, most] = sizes(picture.role, &picture.name);
    let named = if table.is_table() {
        table.get("file").given().or(table.get("tileset").given())
    } else {
        None
    }
    .unwrap_or(table);
    let mut sizes = rows.iter().flatten().map(|frame| [frame.width(), frame.height()]);
    if let Some([width, height]) =
        sizes.find(|size| (0..2).any(|axis| !(least[axis]..=most[axis]).contains(&size[axis])))
    {
        let what = format!(
            "a frame of {} is {width} by {height}, and here it must be from {} by {} to {} by {}",
            named.raw_text(),
            least[0],
            least[1],
            most[0],
            most[1]
        );
        named.report(Code::BadValue, what, "a cell is 16 by 16, so save it with no enlargement. For a part of a sheet, give `size`");
        return false;
    }
    let has_its_joins = picture.role != Role::Wall || [1, 16].contains(&rows.len());
    if !has_its_joins {
        table.report(
            Code::BadValue,
            format!("a wall has 1 row or 16, and this has {}", rows.len()),
            "draw one piece, or one for each way that it joins its neighbours",
        );
    }
    has_its_joins && !rows.is_empty()
}

/// Frames go across, and rows down.
fn of_sheet(table: Node, sheets: &mut Sheets) -> Option<Vec<Vec<Frame>>> {
    let file = table.need("file");
    let sheet = sheets.get("", Some(file.raw_text()).filter(|_| file.is_text())?, file)?;
    let count = |field, most: usize| {
        table.get(field).given().map_or(1, |node| node.number::<i32>(1..=most as i64).max(1))
    };
    let (frames, rows) = (count("frames", MAX_FRAMES), count("rows", MAX_ROWS));
    let [left, top] = table.get("at").given().map_or([0, 0], |node| node.pair::<i32>(0..=4095));
    let rest = [sheet.width() - left, sheet.height() - top];
    let size = table.get("size").given().map(|node| node.pair::<i32>(1..=4096));
    if size.is_none() && (rest[0] % frames != 0 || rest[1] % rows != 0) {
        let what = format!(
            "{} is {} by {}, which is not {frames} equal frames across and {rows} down",
            file.raw_text(),
            rest[0],
            rest[1]
        );
        file.report(
            Code::BadValue,
            what,
            "mend `frames` or `rows`, or give the `size` of one frame",
        );
        return None;
    }
    let [width, height] =
        size.unwrap_or([rest[0] / frames, rest[1] / rows]).map(|side| side.max(1));
    let mut row = |row| {
        (0..frames)
            .map(|frame| {
                sheets.cut(&sheet, [left + frame * width, top + row * height, width, height], file)
            })
            .collect()
    };
    (0..rows).map(&mut row).collect()
}

/// Each tile is a row, and its animation is the frames.
fn of_tileset(table: Node, sheets: &mut Sheets, pace: &mut u16) -> Option<Vec<Vec<Frame>>> {
    let file = table.get("tileset");
    let name =
        super::sheets::path_from("", file.raw_text()).unwrap_or_else(|| file.raw_text().into());
    let tileset = Tileset::read(sheets.files, &name)
        .map_err(|(code, what, cure)| file.report(code, what, cure))
        .ok()?;
    let node = table.get("terrain").given().unwrap_or_else(|| table.need("tile"));
    let ids = match table.get("terrain").given() {
        Some(terrain) => tileset.terrain(terrain)?,
        None => super::super::some_of(node, MAX_ROWS, "tiles")
            .map(|tile| tileset.id(tile))
            .collect::<Option<_>>()?,
    };
    let mut row = |id| {
        let (frames, duration) = tileset.frames(&name, id, sheets, node)?;
        *pace = duration.unwrap_or(*pace);
        Some(frames)
    };
    ids.into_iter().map(&mut row).collect()
}
