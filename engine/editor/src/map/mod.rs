//! Changes to a map's cells, and to whatever else in the project names those cells.

mod sheet;

use std::collections::{BTreeMap, BTreeSet};

use dryfork_compiler::limits::MAX_SIDE;
use toml::Table;

use crate::uses::{self, Kind};
use crate::{Files, Refusal, refuse};
use sheet::Sheet;

pub(crate) type Cell = [usize; 2];

pub(crate) fn paint(
    files: &mut Files,
    file: &str,
    cells: &[Cell],
    tile: &str,
) -> Result<(), Refusal> {
    let mut sheet = Sheet::read(files, file)?;
    for &at in cells {
        sheet.paint(at, tile)?;
    }
    sheet.write(files)
}

pub(crate) fn place(files: &mut Files, file: &str, at: Cell, entry: &Table) -> Result<(), Refusal> {
    let mut sheet = Sheet::read(files, file)?;
    if sheet.glyph(at).is_none() || sheet.thing(at).is_some() {
        return refuse("choose a cell of the map that has nothing on it yet");
    }
    let glyph = sheet.add_entry(entry.clone())?;
    sheet.draw(at, glyph);
    sheet.write(files)
}

pub(crate) fn decorate(files: &mut Files, file: &str, at: Cell, word: &str) -> Result<(), Refusal> {
    let mut sheet = Sheet::read(files, file)?;
    if sheet.glyph(at).is_some() {
        sheet.move_scenery(|cell| (cell != at).then_some(cell));
        sheet.add_scenery(at, word);
    }
    sheet.write(files)
}

pub(crate) fn clear(files: &mut Files, file: &str, cells: &[Cell]) -> Result<(), Refusal> {
    let mut sheet = Sheet::read(files, file)?;
    for &at in cells {
        if sheet.thing(at).is_some() {
            sheet.draw(at, sheet.ground_under(at));
        }
    }
    sheet.move_scenery(|cell| (!cells.contains(&cell)).then_some(cell));
    finish(files, sheet, &BTreeMap::new())
}

pub(crate) fn shift(
    files: &mut Files,
    file: &str,
    cells: &[Cell],
    by: [i64; 2],
) -> Result<(), Refusal> {
    let mut sheet = Sheet::read(files, file)?;
    let target = |from: Cell| {
        let [x, y] = [0, 1].map(|axis| from[axis].checked_add_signed(by[axis].try_into().ok()?));
        Some([x?, y?]).filter(|&to| sheet.glyph(to).and(sheet.glyph(from)).is_some())
    };
    let Some(moves) =
        cells.iter().map(|&from| Some((from, target(from)?))).collect::<Option<BTreeMap<_, _>>>()
    else {
        return refuse("that would go past the edge of the map");
    };
    let covered: BTreeSet<_> =
        moves.values().copied().filter(|to| !moves.contains_key(to)).collect();
    if covered.iter().any(|&to| sheet.thing(to).is_some()) {
        return refuse("something stands there already. Move or delete it first");
    }
    let drawn = moves.iter().filter_map(|(&from, &to)| Some((to, sheet.glyph(from)?)));
    let left = moves.keys().map(|&from| (from, sheet.ground_under(from)));
    for (at, glyph) in left.chain(drawn).collect::<Vec<_>>() {
        sheet.draw(at, glyph);
    }
    sheet.move_scenery(|cell| {
        moves.get(&cell).copied().or((!covered.contains(&cell)).then_some(cell))
    });
    finish(files, sheet, &moves)
}

pub(crate) fn resize(files: &mut Files, file: &str, [width, height]: Cell) -> Result<(), Refusal> {
    if [width, height].iter().any(|side| !(1..=MAX_SIDE).contains(side)) {
        return refuse(format!("a map is from 1 to {MAX_SIDE} cells each way"));
    }
    let mut sheet = Sheet::read(files, file)?;
    sheet.resize([width, height]);
    sheet.move_scenery(|[x, y]| (x < width && y < height).then_some([x, y]));
    finish(files, sheet, &BTreeMap::new())
}

/// Writes a map. What gave a cell that has moved by its numbers now gives the new ones, and what
/// gave a cell that has gone by its name now gives the numbers of where it was.
fn finish(files: &mut Files, sheet: Sheet, moves: &BTreeMap<Cell, Cell>) -> Result<(), Refusal> {
    let (map, gone) = (sheet.name().to_owned(), sheet.names_gone());
    sheet.write(files)?;
    if moves.is_empty() && gone.is_empty() {
        return Ok(());
    }
    let spelt = |[x, y]: Cell| format!("[{x}, {y}]");
    uses::respell(files, |mention| {
        if !mention.within.as_deref().is_some_and(|within| uses::is_same(within, &map)) {
            return Ok(None);
        }
        Ok(match (mention.kind, mention.cell) {
            (Kind::Cell, Some(cell)) => moves.get(&cell).copied().map(spelt),
            (Kind::Cell, None) if mention.field == "at" => gone
                .iter()
                .find(|(name, _)| uses::is_same(name, &mention.name))
                .map(|it| spelt(it.1)),
            _ => None,
        })
    })?;
    Ok(())
}
