//! Starting, playing and loading games.

use crate::arguments::{as_json, refuse, whole};
use crate::{Driver, plain};
use dryfork_core::script::{self, Player, Script};
use dryfork_core::{Event, Game, Key, Session, Start, World, session::MAX_SAVE};
use js_sys::{Array, ArrayBuffer, Reflect, Uint8Array};
use std::sync::{Arc, OnceLock};
use wasm_bindgen::prelude::*;

/// See build.rs.
const BUILT_IN: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/built-in.pack"));

const MAX_PACK: usize = 16 << 20;

/// All of a script's events are handed back at once, so they must fit in memory.
const MAX_SCRIPT_EVENTS: usize = 1_000_000;

/// How the caller asked a game to start. What is left open, a first script may settle.
#[derive(Clone, Copy)]
pub(crate) struct Wishes {
    seed: Option<u32>,
    create: Option<bool>,
}

impl Wishes {
    fn begin(self, world: Arc<World>, script: &Script) -> Session {
        let seed = self.seed.or(script.seed).unwrap_or(world.notes().seed);
        Session::new(world, Start { seed, create: self.create.unwrap_or(script.create) })
    }
}

#[wasm_bindgen]
impl Driver {
    /// A new game.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "Options")] options: JsValue,
    ) -> Result<Driver, JsError> {
        let [seed, start, scenario] = fields(&options, ["seed", "start", "scenario"])?;
        let create = |start: JsValue| match start.as_string().as_deref() {
            Some("new") => Ok(false),
            Some("create") => Ok(true),
            _ => Err(refuse("start", r#""new" or "create""#, &start)),
        };
        let wishes = Wishes {
            seed: seed.map(|seed| whole("seed", &seed, 0..=u32::MAX)).transpose()?,
            create: start.map(create).transpose()?,
        };
        let session = wishes.begin(world(scenario)?, &Script::default());
        Ok(Self { unplayed: Some(wishes), ..session.into() })
    }

    /// The game that `save` wrote. One from another scenario needs that scenario's pack.
    pub fn load(
        #[wasm_bindgen(unchecked_param_type = "Bytes")] bytes: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "{ scenario?: Bytes }")] options: JsValue,
    ) -> Result<Driver, JsError> {
        let [scenario] = fields(&options, ["scenario"])?;
        let save = copy_bytes("a save", bytes, MAX_SAVE)?;
        let opened = Session::load(world(scenario)?, &save)?;
        Ok(Self { load_warning: opened.warning(), ..opened.session.into() })
    }

    /// What to tell the player, if `load` could not give the game back just as it was saved.
    #[wasm_bindgen(js_name = loadWarning)]
    pub fn load_warning(&self) -> Option<String> {
        self.load_warning.clone()
    }

    /// The edition of its scenario that a save, or the text of a link, was made in.
    #[wasm_bindgen(js_name = editionOf)]
    pub fn edition_of(
        #[wasm_bindgen(unchecked_param_type = "Bytes | string")] game: &JsValue,
    ) -> Result<u16, JsError> {
        Ok(match game.as_string() {
            Some(link) => Session::edition_of_link(&link)?,
            None => Session::origin_of(&copy_bytes("a save", game, MAX_SAVE)?)?.edition,
        })
    }

    /// Plays one key, and gives its events, `input` first.
    #[wasm_bindgen(unchecked_return_type = "GameEvent[]")]
    pub fn send(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Key")] key: &JsValue,
    ) -> Result<JsValue, JsError> {
        let key = key_of(key)?;
        self.unplayed = None;
        Ok(plain(self.session.press(key)))
    }

    /// Plays a whole script, and gives its events. If it fails, none of it is played.
    ///
    /// Before the first key, the script's `seed` and `start` apply unless the constructor was given
    /// its own, and the events begin with `new_game`. Later, it plays on from where the game is.
    #[wasm_bindgen(js_name = runScript, unchecked_return_type = "GameEvent[]")]
    pub fn run_script(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Script | string | Bytes")] script: &JsValue,
    ) -> Result<JsValue, JsError> {
        let script = Script::parse("script", &script_bytes(script)?)?;
        let session = match self.unplayed {
            Some(wishes) => wishes.begin(self.session.game().world().clone(), &script),
            None => self.session.clone(),
        };
        let mut all = Vec::new();
        let mut log = |events: &[Event]| all.extend_from_slice(events);
        if self.unplayed.is_some() {
            log(session.game().events());
        }
        let mut player = Rationed { session, events_left: MAX_SCRIPT_EVENTS };
        let outcome = script.play(&mut player, log);
        if all.len() >= MAX_SCRIPT_EVENTS {
            let problem = format!("the script reaches the limit of {MAX_SCRIPT_EVENTS} events");
            return Err(JsError::new(&format!("{problem}. Play it in parts")));
        }
        outcome?;
        *self = player.session.into();
        Ok(plain(&all))
    }
}

/// Stops playing once a script is certain to be refused, so that the refusal comes quickly.
struct Rationed {
    session: Session,
    events_left: usize,
}

impl Player for Rationed {
    fn press(&mut self, key: Key) -> &[Event] {
        let events = if self.events_left == 0 { &[] } else { self.session.press(key) };
        self.events_left = self.events_left.saturating_sub(events.len());
        events
    }

    fn game(&self) -> &Game {
        self.session.game()
    }
}

pub(crate) fn key_of(value: &JsValue) -> Result<Key, JsError> {
    let token =
        value.as_string().ok_or_else(|| refuse("a key", r#"a string, such as "UP""#, value));
    Ok(token?.parse()?)
}

fn world(pack: Option<JsValue>) -> Result<Arc<World>, JsError> {
    static WORLD: OnceLock<Arc<World>> = OnceLock::new();
    match (pack, WORLD.get()) {
        (Some(pack), _) => {
            Ok(World::from_pack("scenario", &copy_bytes("scenario", &pack, MAX_PACK)?)?)
        }
        (None, Some(world)) => Ok(world.clone()),
        (None, None) => {
            let world = World::from_pack("dry-fork.pack", BUILT_IN)?;
            Ok(WORLD.get_or_init(|| world).clone())
        }
    }
}

/// The named fields of an object of options. Any other is refused, as it is surely misspelt.
fn fields<const N: usize>(
    options: &JsValue,
    names: [&str; N],
) -> Result<[Option<JsValue>; N], JsError> {
    if options.is_undefined() {
        return Ok([const { None }; N]);
    }
    let wanted = format!("an object with no fields but {}", names.join(", "));
    let is_known = |field: &JsValue| names.iter().any(|&name| field == name);
    let is_plain = options.is_object() && !options.is_array() && !is_bytes(options);
    let has_no_other = |keys: Array| keys.iter().all(|key| !key.is_string() || is_known(&key));
    if !is_plain || !Reflect::own_keys(options).is_ok_and(has_no_other) {
        return Err(refuse("the options", &wanted, options));
    }
    let field = |name: &str| Reflect::get(options, &name.into()).ok();
    Ok(names.map(|name| field(name).filter(|value| !value.is_undefined())))
}

fn is_bytes(value: &JsValue) -> bool {
    value.is_instance_of::<Uint8Array>() || value.is_instance_of::<ArrayBuffer>()
}

pub(crate) fn copy_bytes(name: &str, value: &JsValue, limit: usize) -> Result<Vec<u8>, JsError> {
    // A buffer that has been handed to another thread is empty, and `Uint8Array::new` would throw.
    let is_empty = Reflect::get(value, &"byteLength".into()).is_ok_and(|length| length == 0);
    let bytes = is_bytes(value)
        .then(|| if is_empty { Uint8Array::default() } else { Uint8Array::new(value) });
    let bytes = bytes.ok_or_else(|| refuse(name, "a Uint8Array or an ArrayBuffer", value))?;
    if bytes.length() as usize > limit {
        return Err(JsError::new(&format!("{name} is larger than the limit of {limit} bytes")));
    }
    Ok(bytes.to_vec())
}

fn script_bytes(script: &JsValue) -> Result<Vec<u8>, JsError> {
    if is_bytes(script) {
        return copy_bytes("the script", script, script::MAX_BYTES);
    }
    let text = script.as_string().or_else(|| as_json(script).filter(|_| script.is_object()));
    text.map(String::into_bytes)
        .ok_or_else(|| refuse("a script", "an object, text or bytes", script))
}
