//! Writing a sheet as TMX: one layer of tiles for the grid, and one of objects for the scenery.

use std::collections::HashMap;

use dryfork_core::view::TILES;

use super::picture::{self, COLUMNS, SIDE};
use super::sheet::{Part, Sheet, Value};

/// The tileset whose tiles are the entries of the legend.
pub(super) const LEGEND_TILESET: &str = "legend";

/// How the name of that tileset's picture ends, by which it is known if it is renamed.
pub(super) const LEGEND_PICTURE: &str = "-legend.png";

/// The property that gives a tile's character.
pub(super) const GLYPH: &str = "glyph";

pub(super) fn tmx(sheet: &Sheet, legend: &[char], legend_picture: &str) -> String {
    let rows: Vec<_> = sheet.text(&Part::Grid).lines().collect();
    let size = format!(r#"width="{}" height="{}""#, rows[0].chars().count(), rows.len());
    let fields = sheet.parts.iter().filter_map(|(part, value)| match part {
        Part::Field(name) => Some(property(name, value)),
        _ => None,
    });
    let fields: String = fields.map(|property| format!("  {property}\n")).collect();

    let standard = TILES.map(|(glyph, name)| tile(glyph, name, &[]));
    let standard = tileset("standard", 1, picture::STANDARD_FILE, &standard);
    let entries: Vec<_> = legend.iter().map(|&glyph| entry(sheet, glyph)).collect();
    let entries = tileset(LEGEND_TILESET, 1 + TILES.len(), legend_picture, &entries);

    // The legend comes last, so that its entries win over the standard meanings.
    let glyphs = TILES.iter().map(|&(glyph, _)| glyph).chain(legend.iter().copied());
    let ids: HashMap<char, usize> = glyphs.zip(1..).collect();
    let row = |row: &&str| row.chars().map(|glyph| ids[&glyph].to_string()).collect::<Vec<_>>();
    let cells = rows.iter().map(|text| row(text).join(",")).collect::<Vec<_>>().join(",\n");

    let objects = scenery(sheet);
    let (next_object, objects) = (objects.len() + 1, objects.concat());
    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.8" orientation="orthogonal" renderorder="right-down" {size} tilewidth="{SIDE}" tileheight="{SIDE}" infinite="0" nextlayerid="3" nextobjectid="{next_object}">
 <properties>
{fields} </properties>
{standard}{entries} <layer id="1" name="grid" {size}>
  <data encoding="csv">
{cells}
</data>
 </layer>
 <objectgroup id="2" name="scenery" color="#55ffff">
{objects} </objectgroup>
</map>
"##
    )
}

fn tileset(name: &str, first_id: usize, image: &str, tiles: &[String]) -> String {
    let (count, [width, height], image) = (tiles.len(), picture::size(tiles.len()), escaped(image));
    let tiles = tiles.iter().enumerate().map(|(id, tile)| format!("  <tile id=\"{id}\"{tile}"));
    let tiles: String = tiles.collect();
    format!(
        r#" <tileset firstgid="{first_id}" name="{name}" tilewidth="{SIDE}" tileheight="{SIDE}" tilecount="{count}" columns="{COLUMNS}">
  <image source="{image}" width="{width}" height="{height}"/>
{tiles} </tileset>
"#
    )
}

fn entry(sheet: &Sheet, glyph: char) -> String {
    let parts = sheet.parts.range(Part::Legend(glyph, String::new())..);
    let fields = parts.map_while(|(part, value)| match part {
        Part::Legend(own, name) if *own == glyph => Some(property(name, value)),
        _ => None,
    });
    tile(glyph, sheet.text(&Part::Legend(glyph, "name".to_owned())), &fields.collect::<Vec<_>>())
}

/// All of a tile's element that follows its id.
fn tile(glyph: char, name: &str, fields: &[String]) -> String {
    let glyph = property(GLYPH, &Value::Text(glyph.to_string()));
    let properties: String =
        [&glyph].into_iter().chain(fields).map(|one| format!("    {one}\n")).collect();
    format!(
        " type=\"{}\">\n   <properties>\n{properties}   </properties>\n  </tile>\n",
        escaped(name)
    )
}

fn scenery(sheet: &Sheet) -> Vec<String> {
    let props = sheet.parts.iter().flat_map(|part| match part {
        (Part::Scenery(name), Value::Cells(cells)) => {
            cells.iter().map(|cell| (name, cell)).collect()
        }
        _ => Vec::new(),
    });
    let object = |(id, (name, cell)): (usize, (&String, &[u8; 2]))| {
        let (name, [x, y]) = (escaped(name), cell.map(|along| usize::from(along) * SIDE));
        format!(
            "  <object id=\"{id}\" name=\"{name}\" x=\"{x}\" y=\"{y}\" width=\"{SIDE}\" height=\"{SIDE}\"/>\n"
        )
    };
    (1..).zip(props).map(object).collect()
}

fn property(name: &str, value: &Value) -> String {
    let (kind, value) = match value {
        Value::Text(text) => ("", escaped(text)),
        Value::Number(number) => (r#" type="int""#, number.to_string()),
        Value::Flag(flag) => (r#" type="bool""#, flag.to_string()),
        Value::Cells(_) => unreachable!("only scenery has cells"),
    };
    format!(r#"<property name="{}"{kind} value="{value}"/>"#, escaped(name))
}

fn escaped(text: &str) -> String {
    let escape = |letter: char| match letter {
        '&' | '<' | '>' | '"' | '\n' | '\r' | '\t' => format!("&#{};", u32::from(letter)),
        _ => letter.to_string(),
    };
    text.chars().map(escape).collect()
}
