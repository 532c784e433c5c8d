//! The slow work, which a worker does: compiling, judging, simulating and publishing.

use std::collections::VecDeque;
use std::sync::Arc;

use dryfork_compiler::{Compiled, Diagnostic, PictureCache, Walkthrough, compile_draft};
use dryfork_core::probe::{self, Staging};
use dryfork_core::tactics::Difficulty;
use dryfork_core::{Game, Place, Session, Start, World};
use dryfork_editor::{Files, archive, single_page};
use dryfork_formats::{crc32, seal};
use dryfork_render::art_set;
use dryfork_solver::simulation::{Bouts, PlacedFight, Policy, Simulation};
use dryfork_solver::{SolveOptions, Verdict};
use js_sys::Map;
use serde::Deserialize;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use crate::{change, files_of, problems};

/// The game on screen may be this many compiles behind.
const WORLDS_KEPT: usize = 4;

/// How often a fight is played in each way, for its odds.
const BOUTS: u32 = 200;

#[wasm_bindgen]
#[derive(Default)]
pub struct Workshop {
    files: Files,
    pictures: PictureCache,
    /// The latest first, each with its checksum.
    worlds: VecDeque<(u32, Arc<World>)>,
    /// Those of the files as they are now, once they have been asked for.
    fights: Option<Vec<PlacedFight>>,
}

/// Where and how a trial game begins.
#[derive(Deserialize)]
struct Setup {
    place: Option<[u8; 3]>,
    hour: Option<u8>,
    flags: Vec<String>,
    items: Vec<String>,
    /// Each is a quest and its stage, with a colon between.
    stages: Vec<String>,
}

/// Differs whenever one file does, or with none, any. The seal has a checksum of each already.
fn mark_of(world: &World, file: Option<&str>) -> u32 {
    let seal = String::from_utf8_lossy(world.files().get(seal::FILE).unwrap_or_default());
    let lines = seal.lines().filter(|line| file.is_none_or(|file| line.ends_with(file)));
    crc32(lines.collect::<String>().as_bytes())
}

fn first_error(errors: &[Diagnostic]) -> JsError {
    JsError::new(&format!("the game has a mistake to mend first: {}", errors[0].message))
}

#[wasm_bindgen]
impl Workshop {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn update(&mut self, changes: &Map) -> Result<(), JsError> {
        self.fights.take_if(|_| changes.size() > 0);
        Ok(change(&mut self.files, changes)?)
    }

    fn described(&self, problems: &[Diagnostic]) -> Value {
        problems.iter().map(|problem| problems::described(problem, &self.files)).collect()
    }

    /// Gives the problems and, if it compiles, what the page needs to know of the new world.
    pub fn compile(&mut self) -> String {
        let compiled = match compile_draft(&self.files.sources(), Some(&mut self.pictures)) {
            Ok(compiled) => compiled,
            Err(errors) => return json!({ "problems": self.described(&errors) }).to_string(),
        };
        let world = &compiled.world;
        let (checksum, art) = [None, Some(art_set::FILE)].map(|file| mark_of(world, file)).into();
        self.worlds.push_front((checksum, world.clone()));
        self.worlds.truncate(WORLDS_KEPT);
        let maps: Vec<_> = compiled.map_files().map(|(file, _)| file).collect();
        let world =
            json!({ "checksum": checksum, "art": art, "maps": maps, "flags": world.flags() });
        json!({ "problems": self.described(&compiled.warnings), "world": world }).to_string()
    }

    fn latest(&self) -> Result<&Arc<World>, JsError> {
        self.worlds
            .front()
            .map(|(_, world)| world)
            .ok_or_else(|| JsError::new("the game has a mistake to mend first"))
    }

    /// That of the latest compile that went through.
    pub fn pack(&self) -> Result<Vec<u8>, JsError> {
        Ok(self.latest()?.files().to_pack())
    }

    pub fn checksum(&self) -> Option<u32> {
        self.worlds.front().map(|&(checksum, _)| checksum)
    }

    /// Moves a game that was saved in the world of this checksum into the latest.
    pub fn carry(&self, checksum: u32, save: &[u8]) -> Result<Vec<u8>, JsError> {
        let (latest, own) =
            (self.latest()?, self.worlds.iter().find(|it| it.0 == checksum).map(|it| &it.1));
        let opened = Session::load(own.unwrap_or(latest).clone(), save).ok();
        let carried = opened.map(|opened| opened.session.carried_to(latest));
        Ok(carried.unwrap_or_else(|| Staging::default().session(latest)).save())
    }

    /// A save of a game that begins as the author asks.
    pub fn stage(&self, setup: &str) -> Result<Vec<u8>, JsError> {
        let (world, setup): (_, Setup) = (self.latest()?, serde_json::from_str(setup)?);
        let flags = (1..=u8::MAX).zip(world.flags()).filter(|(_, name)| setup.flags.contains(name));
        let stages =
            (1..).zip(&world.plot().stages).filter(|(_, stage)| setup.stages.contains(&stage.1));
        let staging = Staging {
            place: setup.place.map(Place::from),
            hour: setup.hour,
            flags: flags.map(|(number, _)| number).collect(),
            items: setup.items.iter().filter_map(|name| probe::item_called(world, name)).collect(),
            stages: stages.map(|(number, _)| number).collect(),
        };
        Ok(staging.session(world).save())
    }

    fn without_pictures(&self) -> Result<Compiled, JsError> {
        compile_draft(&self.files.sources(), None).map_err(|errors| first_error(&errors))
    }

    /// All that `dryfork check` finds, but for what [`Self::compile`] has told of.
    pub fn judge(&self) -> Result<String, JsError> {
        let mut compiled = self.without_pictures()?;
        compiled.warnings.clear();
        let report = compiled.check();
        let verdict = json!({
            "verdict": report.verdict,
            "summary": report.summary,
            "problems": self.described(&report.problems),
            "deadEnds": report.dead_ends,
            "isComplete": report.dead_ends_complete,
        });
        Ok(verdict.to_string())
    }

    /// The end of a link that replays some keys in the latest world.
    pub fn replay(&self, seed: u32, keys: Vec<String>) -> Result<String, JsError> {
        let mut session = Session::new(self.latest()?.clone(), Start { seed, create: false });
        for key in keys {
            session.press(key.parse()?);
        }
        session.link().ok_or_else(|| JsError::new("the way there is too long to replay"))
    }

    /// How each placed fight of one map goes, for the party that a careful player brings to it.
    pub fn odds(&mut self, location: u8, cells: &[u8]) -> Result<String, JsError> {
        if self.fights.is_none() {
            self.fights = Some(Simulation::new(&self.without_pictures()?.world).placed_fights(1));
        }
        let is_meant = |fight: &&PlacedFight| {
            fight.place.location == location
                && cells.as_chunks().0.contains(&[fight.place.x, fight.place.y])
        };
        let odds = self.fights.iter().flatten().filter(is_meant).map(|fight| {
            let [auto, planner] = [Policy::Auto, Policy::Planner].map(|policy| {
                let each = (0..BOUTS).map(|seed| fight.play(policy, Difficulty::default(), seed));
                let Bouts { fought, won, rounds, .. } = each.fold(Bouts::default(), Bouts::and);
                json!({ "fought": fought, "won": won, "rounds": rounds })
            });
            json!({ "auto": auto, "planner": planner })
        });
        Ok(odds.collect::<Value>().to_string())
    }

    /// The text of a walkthrough, as the solver finds one.
    pub fn solve(&self) -> Result<String, JsError> {
        let world = self.without_pictures()?.world;
        let start = Start { seed: world.notes().seed, create: false };
        match dryfork_solver::solve(&Game::new(world, start), SolveOptions::default()) {
            Verdict::Won(solution) => Ok(format!("seed {}\n\n{}", start.seed, solution.script())),
            _ => Err(JsError::new("the solver has found no way to win")),
        }
    }

    fn whole(&self) -> Result<Arc<World>, JsError> {
        let compiled = dryfork_compiler::compile(&self.files.sources(), Walkthrough::Optional);
        Ok(compiled.map_err(|errors| first_error(&errors))?.world)
    }

    /// The same bytes as `dryfork pack` writes.
    #[wasm_bindgen(js_name = wholePack)]
    pub fn whole_pack(&self) -> Result<Vec<u8>, JsError> {
        Ok(self.whole()?.files().to_pack())
    }

    /// The game as one page. `site` has the files that go into it.
    pub fn page(&self, site: &Map) -> Result<String, JsError> {
        let world = self.whole()?;
        page_with(world.title(), site, &world.files().to_pack())
    }

    /// The same, as the only file of a zip.
    #[wasm_bindgen(js_name = zippedPage)]
    pub fn zipped_page(&self, site: &Map) -> Result<Vec<u8>, JsError> {
        Ok(archive::zipped([("index.html", self.page(site)?.as_bytes())])?)
    }

    /// The page in which the latest world is played beside the work.
    #[wasm_bindgen(js_name = draftPage)]
    pub fn draft_page(&self, site: &Map) -> Result<String, JsError> {
        page_with(self.latest()?.title(), site, &self.pack()?)
    }
}

/// What the players' shelf keeps about a pack.
#[wasm_bindgen(js_name = describePack)]
pub fn describe_pack(pack: &[u8]) -> Result<String, JsError> {
    let world = World::from_pack("the game", pack)?;
    let checksum = format!("{:08x}", world.checksum());
    Ok(json!({ "id": world.id(), "title": world.title(), "checksum": checksum }).to_string())
}

fn page_with(title: &str, site: &Map, pack: &[u8]) -> Result<String, JsError> {
    let mut site = files_of(site)?;
    site.insert(single_page::PACK, pack)?;
    Ok(single_page::of(title, &site)?)
}
