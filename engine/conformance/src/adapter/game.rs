//! The operations that compile a scenario and play it.

use std::collections::BTreeMap;
use std::sync::Arc;

use anyhow::{Result, anyhow};
use dryfork_compiler::{Sources, compile_draft};
use dryfork_core::{Game, Key, Script, Session, Start, World};
use serde_json::{Value, json};

use crate::fields::Fields;
use crate::forms;

pub(super) fn compile(request: &Value) -> Result<Value> {
    let sources: BTreeMap<String, Value> = request.field("sources")?;
    let sources: Sources =
        sources.into_iter().map(|(name, file)| (name, file.to_string())).collect();
    // The suite judges no pictures, so none are drawn.
    let compiled =
        compile_draft(&sources, None).map_err(|errors| anyhow!("{}", errors[0].message))?;
    Ok(json!({ "files": forms::files(compiled.world.files()) }))
}

fn world(request: &Value) -> Result<Arc<World>> {
    Ok(World::from_pack("pack", &request.bytes("pack")?)?)
}

fn start_and_keys(request: &Value) -> Result<(Start, Vec<Key>)> {
    let start = Start { seed: request.field("seed")?, create: request.field("create")? };
    let keys = request.field::<Vec<&str>>("keys")?.into_iter().map(str::parse);
    Ok((start, keys.collect::<Result<_, _>>()?))
}

pub(super) fn play(request: &Value) -> Result<Value> {
    let (start, keys) = start_and_keys(request)?;
    let mut game = Game::new(world(request)?, start);
    let mut events = game.events().to_vec();
    for key in keys {
        events.extend_from_slice(game.press(key));
    }
    Ok(json!({ "events": events, "state": game.snapshot() }))
}

pub(super) fn script(request: &Value) -> Result<Value> {
    let script = Script::parse("script", request.field::<&str>("script")?.as_bytes())?;
    let world = world(request)?;
    let start = Start { seed: script.seed.unwrap_or(world.notes().seed), create: script.create };
    let mut game = Game::new(world, start);
    let mut events = game.events().to_vec();
    let finished = script.play(&mut game, |more| events.extend_from_slice(more)).is_ok();
    Ok(json!({ "events": events, "finished": finished }))
}

pub(super) fn frame(request: &Value) -> Result<Value> {
    let (start, keys) = start_and_keys(request)?;
    let mut session = Session::new(world(request)?, start);
    for key in keys {
        session.press(key);
    }
    Ok(json!({ "rows": session.text_frame().split('\n').collect::<Value>() }))
}
