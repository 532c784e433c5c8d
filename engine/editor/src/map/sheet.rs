//! One map's file, as rows of characters with a legend and scenery.

use dryfork_core::view::TILES;
use toml::{Table, Value};

use super::Cell;
use crate::{Files, Refusal, refuse, toml_file};

/// The characters of the tiles on which a thing can stand.
const GROUNDS: &str = ".:\"=,so_;`H";

pub(super) struct Sheet {
    file: String,
    data: Table,
    rows: Vec<Vec<char>>,
    /// As they were read.
    first_rows: Vec<Vec<char>>,
}

fn standard_glyph(tile: &str) -> Option<char> {
    TILES.iter().find(|(_, name)| name.eq_ignore_ascii_case(tile)).map(|&(glyph, _)| glyph)
}

fn cell_of(value: &Value) -> Option<Cell> {
    let [x, y] = [0, 1].map(|axis| value.get(axis)?.as_integer()?.try_into().ok());
    Some([x?, y?])
}

fn value_of(cell: Cell) -> Value {
    cell.map(|along| along as i64).to_vec().into()
}

fn find(rows: &[Vec<char>], glyph: char) -> Option<Cell> {
    rows.iter().enumerate().find_map(|(y, row)| Some([row.iter().position(|&it| it == glyph)?, y]))
}

impl Sheet {
    pub(super) fn read(files: &Files, file: &str) -> Result<Self, Refusal> {
        let data = toml_file::read(files, file)?;
        let is_table_or_absent = |field| data.get(field).is_none_or(Value::is_table);
        let grid = data.get("grid").and_then(Value::as_str);
        let Some(grid) = grid.filter(|_| ["legend", "scenery"].into_iter().all(is_table_or_absent))
        else {
            return refuse(format!("{file} is not laid out as a map. Mend it under Files"));
        };
        let lines = grid.lines().map(str::trim).filter(|line| !line.is_empty());
        let rows: Vec<Vec<_>> = lines.map(|line| line.chars().collect()).collect();
        Ok(Self { file: file.to_owned(), first_rows: rows.clone(), rows, data })
    }

    /// An entry of the legend goes with the last cell that is drawn with it.
    pub(super) fn write(mut self, files: &mut Files) -> Result<(), Refusal> {
        for (glyph, _) in self.glyphs_gone() {
            self.table("legend").remove(&glyph.to_string());
        }
        let old = self.data["grid"].as_str().unwrap_or_default();
        let mut rows = self.rows.iter().map(String::from_iter);
        let mut grid = String::new();
        for line in old.split_inclusive('\n') {
            match line.trim() {
                "" => grid += line,
                old_row => grid.extend(rows.next().map(|row| line.replacen(old_row, &row, 1))),
            }
        }
        for row in rows {
            grid = format!("{}\n{row}\n", grid.trim_end());
        }
        self.data["grid"] = grid.into();
        let before = toml_file::read(files, &self.file)?;
        let is_emptied = |field: &str, value: &Value| {
            value.as_table().is_some_and(Table::is_empty) && before.get(field) != Some(value)
        };
        self.data.retain(|field, value| !is_emptied(field, value));
        toml_file::write(files, &self.file, &self.data)
    }

    pub(super) fn name(&self) -> &str {
        self.data.get("name").and_then(Value::as_str).unwrap_or_default()
    }

    fn table(&mut self, field: &str) -> &mut Table {
        let value = self.data.entry(field).or_insert(Table::new().into());
        value.as_table_mut().expect("reading has seen to that")
    }

    fn entry(&self, glyph: char) -> Option<&Table> {
        self.data.get("legend")?.get(glyph.to_string())?.as_table()
    }

    fn entries(&self) -> impl Iterator<Item = (char, &Table)> {
        let legend = self.data.get("legend").and_then(Value::as_table).into_iter().flatten();
        legend.filter_map(|(key, entry)| Some((key.parse().ok()?, entry.as_table()?)))
    }

    /// Each with the cell at which it was.
    fn glyphs_gone(&self) -> Vec<(char, Cell)> {
        let gone = self.entries().filter(|&(glyph, _)| find(&self.rows, glyph).is_none());
        gone.filter_map(|(glyph, _)| Some((glyph, find(&self.first_rows, glyph)?))).collect()
    }

    pub(super) fn names_gone(&self) -> Vec<(String, Cell)> {
        let named = |(glyph, at)| Some((self.entry(glyph)?.get("name")?.as_str()?.to_owned(), at));
        self.glyphs_gone().into_iter().filter_map(named).collect()
    }

    pub(super) fn glyph(&self, [x, y]: Cell) -> Option<char> {
        self.rows.get(y)?.get(x).copied()
    }

    pub(super) fn draw(&mut self, [x, y]: Cell, glyph: char) {
        self.rows[y][x] = glyph;
    }

    /// The entry of a cell that is more than a tile.
    pub(super) fn thing(&self, at: Cell) -> Option<&Table> {
        self.entry(self.glyph(at)?).filter(|entry| entry.keys().any(|field| field != "tile"))
    }

    fn is_ground(&self, glyph: char) -> bool {
        GROUNDS.contains(glyph) && self.entry(glyph).is_none()
    }

    /// The ground that a thing stands on, if its own tile is one.
    fn own_ground(&self, at: Cell) -> Option<char> {
        standard_glyph(self.thing(at)?.get("tile")?.as_str()?)
            .filter(|&glyph| GROUNDS.contains(glyph))
    }

    /// What a cell is to be once what is on it has left: its own ground, or that which is round it.
    pub(super) fn ground_under(&self, at @ [x, y]: Cell) -> char {
        let near = (0..9)
            .filter_map(|i| self.glyph([(x + i % 3).checked_sub(1)?, (y + i / 3).checked_sub(1)?]));
        let near: Vec<_> = near.filter(|_| self.thing(at).is_some()).collect();
        let own = self.own_ground(at).filter(|&glyph| self.is_ground(glyph));
        own.or_else(|| self.commonest_ground(&near)).unwrap_or_else(|| self.usual_ground())
    }

    fn commonest_ground(&self, glyphs: &[char]) -> Option<char> {
        let count = |ground| glyphs.iter().filter(|&&glyph| glyph == ground).count();
        let grounds = GROUNDS.chars().rev().filter(|&it| self.is_ground(it) && count(it) > 0);
        grounds.max_by_key(|&ground| count(ground))
    }

    fn usual_ground(&self) -> char {
        self.commonest_ground(&self.first_rows.concat()).unwrap_or('.')
    }

    pub(super) fn paint(&mut self, at: Cell, tile: &str) -> Result<(), Refusal> {
        let Some(old) = self.glyph(at) else { return Ok(()) };
        if self.thing(at).is_none() {
            let glyph = self.glyph_for(tile)?;
            self.draw(at, glyph);
        } else if self.own_ground(at).is_some()
            && standard_glyph(tile).is_some_and(|glyph| GROUNDS.contains(glyph))
            && self.rows.iter().flatten().filter(|&&glyph| glyph == old).count() == 1
        {
            self.table("legend")[&old.to_string()]["tile"] = tile.into();
        }
        Ok(())
    }

    /// A tile's own character may have been given something to do, and then it needs another.
    fn glyph_for(&mut self, tile: &str) -> Result<char, Refusal> {
        let plain = Table::from_iter([("tile".into(), tile.into())]);
        let standard = standard_glyph(tile).filter(|&glyph| self.entry(glyph).is_none());
        let known =
            standard.or_else(|| self.entries().find(|(_, it)| **it == plain).map(|it| it.0));
        known.map_or_else(|| self.add_entry(plain), Ok)
    }

    /// Its character is the first letter of its name, if that is free.
    pub(super) fn add_entry(&mut self, entry: Table) -> Result<char, Refusal> {
        let name = entry.get("name").and_then(Value::as_str).unwrap_or_default();
        let initials = name.chars().filter(char::is_ascii_alphabetic).take(1);
        let mut glyphs = initials
            .map(|letter| letter.to_ascii_uppercase())
            .chain(('A'..='Z').chain('1'..='9').chain('a'..='z').chain("0!$&()-<?@[]{}".chars()))
            .chain(('À'..='ʯ').filter(|letter| letter.is_alphabetic()));
        let is_free = |&glyph: &char| {
            let is_standard = TILES.iter().any(|&(own, _)| own == glyph);
            !is_standard && self.entry(glyph).is_none() && find(&self.rows, glyph).is_none()
        };
        let Some(glyph) = glyphs.find(is_free) else {
            return refuse("this map has no room for another thing. Add a map");
        };
        self.table("legend").insert(glyph.into(), entry.into());
        Ok(glyph)
    }

    pub(super) fn resize(&mut self, [width, height]: Cell) {
        let ground = self.usual_ground();
        self.rows.resize(height, Vec::new());
        for row in &mut self.rows {
            row.resize(width, ground);
        }
    }

    pub(super) fn add_scenery(&mut self, at: Cell, word: &str) {
        match self.table("scenery").entry(word).or_insert(Value::Array(Vec::new())) {
            Value::Array(cells) => cells.push(value_of(at)),
            one => *one = Value::Array(vec![one.clone(), value_of(at)]),
        }
    }

    /// Moves each piece to the cell that `to` gives for its own, or else takes it away.
    pub(super) fn move_scenery(&mut self, to: impl Fn(Cell) -> Option<Cell>) {
        self.table("scenery").retain(|_, cells| {
            let Value::Array(cells) = cells else { return true };
            let had_some = !cells.is_empty();
            cells.retain_mut(|value| match cell_of(value).map(&to) {
                Some(Some(cell)) => {
                    *value = value_of(cell);
                    true
                }
                Some(None) => false,
                None => true,
            });
            !had_some || !cells.is_empty()
        });
    }
}
