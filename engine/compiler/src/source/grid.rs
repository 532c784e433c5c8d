//! A map's drawing: which glyph is where, and what its named cells are called.

use std::collections::HashMap;

use dryfork_formats::map::SIZES;
use dryfork_formats::savegame::Position;

use super::names::Names;
use super::node::Node;
use super::suggest::suggest;
use super::tiles::{Tile, Tiles};
use crate::Code;
use crate::outline::{Drawing, Entry};

/// The longest side that a map can have.
pub const MAX_SIDE: usize = SIZES[1] as usize;

/// A map has no more cells than this, so it has no use for more glyphs.
const MAX_LEGEND: usize = MAX_SIDE * MAX_SIDE;

/// What one glyph of the drawing stands for.
#[derive(Clone, Copy)]
pub(super) enum Glyph {
    Plain(Tile),
    /// An entry of the legend, by its place there.
    LegendEntry(usize),
}

pub(super) struct Grid<'a> {
    pub(super) rows: Vec<Vec<Glyph>>,
    pub(super) legend: Vec<LegendEntry<'a>>,
    /// The first cell of each name, in lower case.
    named: HashMap<String, [u8; 2]>,
    /// The character and the key of each entry of the legend.
    keys: Vec<(char, Node<'a>)>,
    map: Node<'a>,
    /// Whether a mistake may have moved or hidden some cell.
    is_spoilt: bool,
}

pub(super) struct LegendEntry<'a> {
    pub(super) table: Node<'a>,
    pub(super) tile: Tile,
    pub(super) name: String,
    /// Every `x` and `y` at which it is drawn.
    pub(super) cells: Vec<[u8; 2]>,
}

impl<'a> Grid<'a> {
    pub(super) fn read(map: Node<'a>, tiles: &Tiles) -> Self {
        let mut grid = Self {
            rows: Vec::new(),
            legend: Vec::new(),
            named: HashMap::new(),
            keys: Vec::new(),
            map,
            is_spoilt: map.lost_text().is_some(),
        };
        let mut special = HashMap::new();
        for (key, table) in map.get("legend").entries_up_to(MAX_LEGEND, "entries in a legend") {
            let Some(glyph) =
                key.raw_text().parse::<char>().ok().filter(|glyph| !glyph.is_whitespace())
            else {
                key.report(
                    Code::BadValue,
                    "an entry of the legend is named by one character",
                    "use the one that stands for it in the grid, and put the rest in `name`",
                );
                grid.is_spoilt = true;
                continue;
            };
            grid.keys.push((glyph, key));
            // A standard glyph keeps its tile when the legend gives it something to do.
            let standard = Tile::drawn_as(glyph).filter(|_| table.get("tile").given().is_none());
            if standard.is_none() && table.is_table() && !table.may_mean("tile") {
                let advice = format!(
                    "`{glyph}` is not a standard character, so add `tile = \"sand\"` or the like"
                );
                table.report(Code::MissingField, "`tile` is missing", advice);
            }
            let tile = standard.unwrap_or_else(|| tiles.named(table.get("tile")));
            special.insert(glyph, grid.legend.len());
            grid.legend.push(LegendEntry {
                table,
                tile,
                name: table.get("name").name(super::MAX_LABEL),
                cells: Vec::new(),
            });
        }
        grid.read_rows(map.need("grid"), &special);
        let named = grid.legend.iter().rev().filter(|special| !special.name.is_empty());
        grid.named = named
            .filter_map(|special| Some((special.name.to_lowercase(), *special.cells.first()?)))
            .collect();
        grid
    }

    fn read_rows(&mut self, drawing: Node, special: &HashMap<char, usize>) {
        let lines = lines(drawing.raw_text());
        let width = usual_width(&lines);
        if drawing.is_text() && (width == 0 || width.max(lines.len()) > MAX_SIDE) {
            let found = format!(
                "this one is {width} by {}. Split it, and join the parts with exits",
                lines.len()
            );
            let found = if width == 0 { "draw its rows here".to_owned() } else { found };
            return drawing.report(
                Code::OverLimit,
                format!("in the 1988 formats, a map is from 1 to {MAX_SIDE} cells each way"),
                found,
            );
        }
        let may_hide_entry = self.is_spoilt
            && drawing.lost_text().is_none_or(|lost| lost.contains("legend"))
            || self.map.get("legend").given().is_none() && self.map.may_mean("legend");
        let (mut unknown, mut ragged) = (Vec::new(), 0);
        for (y, &(start, line)) in lines.iter().enumerate() {
            let own_width = line.chars().count();
            if own_width != width {
                ragged += 1;
                self.is_spoilt = true;
                let what = format!("row {y} has {own_width} cells, and the others have {width}");
                let change = if own_width < width { "add" } else { "take out" };
                drawing.report_part(
                    Code::BadValue,
                    start..start + line.len(),
                    what,
                    format!("{change} {}: all rows are the same length", own_width.abs_diff(width)),
                );
            }
            let mut row = vec![Glyph::Plain(Tile::default()); width];
            for (x, (offset, glyph)) in line.char_indices().enumerate().take(width) {
                if let Some(&index) = special.get(&glyph) {
                    self.legend[index].cells.push([x as u8, y as u8]);
                    row[x] = Glyph::LegendEntry(index);
                } else if let Some(tile) = Tile::drawn_as(glyph) {
                    row[x] = Glyph::Plain(tile);
                } else if !unknown.contains(&glyph)
                    && unknown.len() + ragged < MAX_SIDE
                    && !may_hide_entry
                {
                    unknown.push(glyph);
                    let part = start + offset..start + offset + glyph.len_utf8();
                    let advice = self.advice_for(glyph, drawing.raw_text());
                    self.is_spoilt = true;
                    drawing.report_part(
                        Code::UnknownName,
                        part,
                        format!("{glyph:?} at ({x}, {y}) is not in the legend"),
                        advice,
                    );
                }
            }
            self.rows.push(row);
        }
    }

    /// What to do about a character of the `drawing` that stands for nothing.
    fn advice_for(&self, glyph: char, drawing: &str) -> String {
        let mut undrawn =
            self.keys.iter().map(|&(key, _)| key).filter(|&key| !drawing.contains(key));
        match undrawn.find(|key| key.eq_ignore_ascii_case(&glyph)) {
            Some(key) => format!("did you mean `{key}`? Letter case matters in a grid"),
            None if glyph.is_whitespace() => "every cell needs a character. Sand is `.`".to_owned(),
            None if glyph == '…' => "an editor has joined three dots. Type them again".to_owned(),
            None => format!("use a standard glyph, or add [legend.\"{glyph}\"]"),
        }
    }

    /// Where the map and its cells are in its file.
    pub(super) fn outline(&self) -> Drawing {
        let drawing = self.map.get("grid");
        let rows = drawing.text_offset().into_iter().flat_map(|offset| {
            let lines = lines(drawing.raw_text()).into_iter();
            lines.map(move |(start, line)| offset + start..offset + start + line.len())
        });
        let legend = self.keys.iter().zip(&self.legend).map(|(&(glyph, key), special)| Entry {
            glyph,
            spot: key.spot(),
            name: special.name.clone(),
            cells: special.cells.clone(),
            is_named_elsewhere: false,
        });
        Drawing {
            name: self.map.get("name").spot(),
            rows: rows.collect(),
            legend: legend.collect(),
            demands: Vec::new(),
            steps: Default::default(),
            scenery: self
                .map
                .get("scenery")
                .entries()
                .map(|(key, _)| (key.text(), key.spot()))
                .collect(),
        }
    }

    /// The side of the smallest map that holds the drawing.
    pub(super) fn size(&self) -> u8 {
        let side = self.rows.len().max(self.rows.first().map_or(0, Vec::len));
        if side <= SIZES[0].into() { SIZES[0] } else { SIZES[1] }
    }

    pub(super) fn glyph(&self, [x, y]: [u8; 2]) -> Option<Glyph> {
        self.rows.get(usize::from(y))?.get(usize::from(x)).copied()
    }

    /// The cell that `node` gives, as `[x, y]` or by its name in the legend.
    pub(super) fn cell(&self, node: Node) -> [u8; 2] {
        if node.is_text() {
            return self.named_cell(node);
        }
        let cell = node.pair(0..=MAX_SIDE as i64 - 1);
        if let Some(row) = self.rows.first().filter(|_| self.glyph(cell).is_none()) {
            let advice = format!(
                "it is {} by {}, counted from [0, 0] at the top left",
                row.len(),
                self.rows.len()
            );
            node.report(Code::OutsideMap, "this cell is outside its map", advice);
        }
        cell
    }

    fn named_cell(&self, node: Node) -> [u8; 2] {
        let name = node.text();
        let found = self.named.get(&name.to_lowercase()).copied();
        if found.is_none() && !self.rows.is_empty() && !self.is_spoilt {
            let mut entries = self.keys.iter().zip(&self.legend);
            let undrawn = entries.find(|(_, own)| own.name.to_lowercase() == name.to_lowercase());
            let drawn = self
                .legend
                .iter()
                .filter(|special| !special.name.is_empty() && !special.cells.is_empty());
            let advice = || match undrawn {
                Some(((glyph, _), _)) => {
                    format!("its legend has one, so draw `{glyph}` in its grid")
                }
                None if drawn.clone().next().is_none() => {
                    "give an entry of its legend this `name`, or write the cell as [x, y]"
                        .to_owned()
                }
                None => suggest(&name, drawn.map(|special| special.name.as_str())),
            };
            node.report_with(
                Code::UnknownName,
                format!("that map has no cell called {name:?}"),
                advice,
            );
        }
        found.unwrap_or_default()
    }
}

/// The rows of a drawing without the space around them, each with its offset.
fn lines(text: &str) -> Vec<(usize, &str)> {
    let mut end = 0;
    let lines = text.split_inclusive('\n').map(|line| {
        end += line.len();
        (end - line.trim_start().len(), line.trim())
    });
    lines.filter(|(_, line)| !line.is_empty()).collect()
}

/// The middle one of the rows' widths, so that a ragged first row is not taken for the rule.
fn usual_width(lines: &[(usize, &str)]) -> usize {
    let mut widths: Vec<_> = lines.iter().map(|(_, line)| line.chars().count()).collect();
    widths.sort_unstable();
    widths.get(widths.len() / 2).copied().unwrap_or(0)
}

/// The drawing of every map, in the order of their locations.
pub(super) struct Grids<'a> {
    pub(super) names: Names,
    pub(super) grids: Vec<Grid<'a>>,
    pub(super) tiles: Tiles,
}

impl<'a> Grids<'a> {
    pub(super) fn read(maps: &[Node<'a>], tiles: Tiles) -> Self {
        Self {
            names: Names::new("map", maps.iter().map(|map| map.need("name"))),
            grids: maps.iter().map(|&map| Grid::read(map, &tiles)).collect(),
            tiles,
        }
    }

    /// The place that a table gives in its fields `map` and `at`.
    pub(super) fn position(&self, table: Node) -> Position {
        let (location, at) = (self.names.find(table.need("map")), table.need("at"));
        location.map(|location| self.position_on(location as u8, at)).unwrap_or_default()
    }

    pub(super) fn position_on(&self, location: u8, at: Node) -> Position {
        let [x, y] = self.grids[usize::from(location)].cell(at);
        Position { x, y, location }
    }
}
