//! The plot, as a host shows it: prose, speakers, quests and endings. And the solver's warnings.

use crate::play::copy_bytes;
use crate::{Driver, plain};
use dryfork_core::plot::{Progress, Speech, faces};
use dryfork_core::session::{MAX_SAVE, Outlook};
use dryfork_core::view::Prose;
use dryfork_core::{Event, Game};
use serde::Serialize;
use wasm_bindgen::prelude::*;

#[derive(Serialize)]
struct Passage<'a> {
    kind: &'static str,
    title: Option<String>,
    speaker: Option<&'a str>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    face: JsValue,
    prose: Prose,
}

#[derive(Serialize)]
struct Quest<'a> {
    name: &'a str,
    progress: Progress,
    prose: Prose,
    is_followed: bool,
}

#[derive(Serialize)]
struct Outcomes {
    all: Vec<String>,
    shown: Vec<String>,
}

fn spoken(game: &Game, speech: Option<Speech>, prose: Prose) -> Passage<'_> {
    let face = speech.and_then(|speech| faces::find(game.world().files(), speech));
    Passage {
        kind: "line",
        title: None,
        speaker: speech.and_then(|speech| game.speaker_name(speech.speaker)),
        face: face.map_or(JsValue::NULL, |face| crate::pictures::pixels(&face, faces::SIZE, &[])),
        prose,
    }
}

#[wasm_bindgen]
impl Driver {
    /// What the last key told that is worth a card: paragraphs, lines, and the slides of an ending.
    #[wasm_bindgen(unchecked_return_type = "Passage[]")]
    pub fn passages(&self) -> JsValue {
        let game = self.session.game();
        let passages = game.events().iter().filter_map(|event| {
            let (kind, n) = match *event {
                Event::Paragraph { n } => ("paragraph", n),
                Event::Slide { n } => ("slide", n),
                Event::Line { speech, asks: false } => {
                    return Some(spoken(game, Some(speech), game.narrate(event)?.as_prose()));
                }
                _ => return None,
            };
            let title = Some(game.world().paragraph(n)?.heading());
            Some(Passage { kind, title, ..spoken(game, None, game.narrate(event)?.as_prose()) })
        });
        plain(&passages.collect::<Vec<_>>())
    }

    /// The question that is open, with who asks it; otherwise `null`.
    #[wasm_bindgen(unchecked_return_type = "Passage | null")]
    pub fn question(&self) -> JsValue {
        let game = self.session.game();
        plain(&game.question_prose().map(|prose| spoken(game, game.speech(), prose)))
    }

    /// The quests that have begun: the open ones, then those done, then those failed.
    #[wasm_bindgen(unchecked_return_type = "Quest[]")]
    pub fn quests(&self) -> JsValue {
        let quests = self.session.game().quests().into_iter().map(|quest| Quest {
            name: quest.name,
            progress: quest.progress,
            prose: quest.text,
            is_followed: quest.is_followed,
        });
        plain(&quests.collect::<Vec<_>>())
    }

    /// The names of all the scenario's endings and slides, and of those that this game ended on.
    #[wasm_bindgen(unchecked_return_type = "{ all: string[]; shown: string[] }")]
    pub fn outcomes(&self) -> JsValue {
        let [all, shown] = self.session.game().outcome_names();
        plain(&Outcomes { all, shown })
    }

    /// The scenario, as the solver takes it.
    pub fn pack(&self) -> Vec<u8> {
        self.session.game().world().files().to_pack()
    }

    /// Whether the story has moved on since the solver's last outlook.
    #[wasm_bindgen(js_name = wantsOutlook)]
    pub fn wants_outlook(&self) -> bool {
        self.session.wants_outlook()
    }

    /// Takes in the solver's outlook, for `warning` and `status`. One for another game is passed over.
    pub fn heed(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Bytes")] outlook: &JsValue,
    ) -> Result<(), JsError> {
        if let Some(outlook) = Outlook::from_bytes(&copy_bytes("an outlook", outlook, MAX_SAVE)?) {
            self.session.heed(outlook);
        }
        Ok(())
    }
}
