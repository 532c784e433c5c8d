//! `dryfork catalogue`: a picture of all that the art has a word for, drawn as a game would draw it.

use std::path::PathBuf;

use base64::{Engine, engine::general_purpose::STANDARD};
use clap::Args;
use dryfork_core::Game;
use dryfork_core::view::TILES;
use dryfork_editor::samplers;
use dryfork_render::canvas::{Frame, Sprite};
use dryfork_render::people::{self, Facing, Health, Look, Pose, Stance};
use dryfork_render::vocabulary::{self, Subject};
use dryfork_render::world::{self, Shot, WorldView};
use dryfork_render::{icons, monsters};
use dryfork_worlds::{WORLDS, World};
use maud::{DOCTYPE, PreEscaped, html};
use rayon::prelude::*;

use crate::{Failure, terminal};

const STYLE: &str = "body{font:16px/1.4 system-ui,sans-serif;margin:2rem;color:#2d1c22;background:#efdfba}\
    section{display:flex;flex-wrap:wrap;gap:12px;align-items:end}figure{margin:0;min-width:90px;text-align:center}\
    img{zoom:2;image-rendering:pixelated}figcaption{font:14px ui-monospace,monospace}nav a{margin-right:1em}";

#[derive(Args)]
pub(crate) struct Catalogue {
    /// The page to write
    #[arg(long, value_name = "FILE", default_value = "catalogue.html")]
    out: PathBuf,
}

/// A heading, and each word under it with its pictures.
type Section = (String, Vec<(String, Vec<Frame>)>);

pub(crate) fn catalogue(Catalogue { out }: &Catalogue) -> Result<(), Failure> {
    const MARK: &str = "<title>Dry Fork: the catalogue</title>";
    if std::fs::read(out).is_ok_and(|old| !String::from_utf8_lossy(&old).contains(MARK)) {
        return Err(Failure::arguments(format!(
            "{} is there already, and is no catalogue. Name another with --out",
            out.display()
        )));
    }
    let worlds: Vec<_> = [None].into_iter().chain(WORLDS.iter().map(Some)).collect();
    let tiles = worlds.par_iter().map(|&world| tiles(world)).collect::<Result<_, _>>()?;
    let sections =
        [vec![places(&worlds)?], tiles, vec![props(), creatures(), people(), items()]].concat();
    let page = html! {
        (DOCTYPE) html lang="en" {
            meta charset="utf-8"; (PreEscaped(MARK)) style { (PreEscaped(STYLE)) }
            h1 { "The catalogue" }
            nav { @for (index, (heading, _)) in sections.iter().enumerate() { a href={ "#" (index) } { (heading) } " " } }
            @for (index, (heading, entries)) in sections.iter().enumerate() {
                h2 id=(index) { (heading) }
                section { @for (words, frames) in entries {
                    figure { @for frame in frames { img alt="" src=(address(frame).map_err(Failure::other)?); } figcaption { (words) } }
                } }
            }
        }
    };
    dryfork_disk::write(out, page.0.as_bytes())?;
    terminal::print_beside(out, &format!("the catalogue is in {}", out.display()))
}

fn address(frame: &Frame) -> Result<String, png::EncodingError> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, frame.width() as u32, frame.height() as u32);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header()?.write_image_data(frame.bytes())?;
    Ok(format!("data:image/png;base64,{}", STANDARD.encode(bytes)))
}

fn view(views: &mut WorldView, game: &Game, centre: [f32; 2], [width, height]: [i32; 2]) -> Frame {
    let mut frame = Frame::new(width, height);
    views.draw(&mut frame, game, &Shot { centre, time: 3.0, ..Shot::default() });
    frame
}

fn places(worlds: &[Option<&World>]) -> Result<Section, Failure> {
    const INSIDE: &str = "`XXXXXXXXXXXXXXX\nXXXXXXXXXXXXXXXX\nXXXXXXXXXXXXXXXX\nX`````XXXXX`K``X\nX>````````G````X\nX``%``XXXXX````X\nXXXXXXXXXXXXXXXX\nXXXXXXXXXXXXXXXX\nXXXXXXXXXXXXXXXX";
    let names = worlds.iter().flatten().map(|world| world.words.join(", "));
    let looks: Vec<_> = names.chain(Subject::Place.words().into_iter().map(String::from)).collect();
    let entry = |look: &String| {
        let is_below = ["underground", "bunker", "flooded", "concrete"].contains(&&**look);
        let game = if is_below {
            samplers::game(&format!("underground, {look}"), INSIDE)
        } else {
            samplers::game(look, samplers::OUTSIDE)
        };
        let game = game.map_err(Failure::other)?;
        Ok((look.clone(), vec![view(&mut WorldView::new(), &game, [7.5, 3.5], [256, 160])]))
    };
    Ok(("Places".into(), looks.par_iter().map(entry).collect::<Result<_, Failure>>()?))
}

fn tiles(world: Option<&World>) -> Result<Section, Failure> {
    let (name, mut views) = (world.map_or("desert", World::name), WorldView::new());
    let (game, cells) = samplers::tiles(name).map_err(Failure::other)?;
    let entries = TILES.iter().zip(cells).map(|((glyph, tile), [x, y])| {
        let centre = [x as f32, y as f32 - 0.7];
        let here = world.and_then(|world| world.tile_names.iter().find(|own| own.0 == *tile));
        (
            format!("{glyph} {tile}{}", here.map_or(String::new(), |own| format!(": {}", own.1))),
            vec![view(&mut views, &game, centre, [64, 76])],
        )
    });
    Ok((format!("Tiles: {name}"), entries.collect()))
}

fn entry(words: &str, sprites: &[&Sprite]) -> (String, Vec<Frame>) {
    (
        words.into(),
        sprites
            .iter()
            .filter(|sprite| sprite.width() > 0)
            .map(|sprite| Frame::from_sprite(sprite))
            .collect(),
    )
}

fn props() -> Section {
    let ours = world::scenery_words().filter_map(|word| Some((word, world::scenery(word, 2)?)));
    let others = dryfork_worlds::prop_words()
        .filter_map(|word| Some((word, dryfork_worlds::prop(word)?.frame(0, 0).clone())));
    ("Scenery".into(), ours.chain(others).map(|(word, sprite)| entry(word, &[&sprite])).collect())
}

fn creatures() -> Section {
    let ours = vocabulary::figures().into_iter().map(|word| {
        let breed = monsters::Breed::of(word, 1, 1, word);
        entry(word, &[&monsters::fighter(&breed, Pose::Ready), &monsters::map_figure(&breed, 0)])
    });
    let others = dryfork_worlds::creature_words().filter_map(|words| {
        let [fighter, figure] = dryfork_worlds::creature(words[0], None)?;
        Some(entry(&words.join(", "), &[fighter.frame(0, 0), figure.frame(0, 0)]))
    });
    ("Creatures".into(), others.chain(ours).collect())
}

fn people() -> Section {
    const PLAIN: &str = "medium, tan skin, short brown hair, blue jacket, cream shirt, front, wall";
    let entries = Subject::Person.words().into_iter().map(|word| {
        // A colour needs a part to show on, and a part that is only dyed needs a colour.
        let hint = match word {
            _ if people::colour_named(word).is_some() => format!("{word} jacket"),
            "skin" => "dark skin".into(),
            "hair" | "shirt" | "trousers" | "scarf" => format!("red {word}"),
            _ => word.into(),
        };
        let look = Look::of("Ada", 0, PLAIN).hinted(&hint);
        let (words, figures) = entry(
            &hint,
            &[
                &people::figure(&look, Facing::South, Stance::Stand),
                &people::fighter(&look, Pose::Ready),
            ],
        );
        (words, [vec![people::portrait(&look, Health::Well, 0.0)], figures].concat())
    });
    ("People".into(), entries.collect())
}

fn items() -> Section {
    let entries = Subject::Item
        .words()
        .into_iter()
        .filter_map(|word| Some((word.into(), vec![icons::named(word)?])));
    ("Items".into(), entries.collect())
}
