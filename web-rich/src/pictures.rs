//! The small canvases inside the HTML: portraits, item icons and the chart. Each says what it
//! shows in its `data-art` attribute.

use crate::game_view::GameView;
use crate::{dom, viewport};
use dryfork_core::plot::Mood;
use dryfork_core::{Condition, ItemId, Member, Mode, Place};
use dryfork_render::art_set::{ArtSet, Role};
use dryfork_render::people::{Health, Look, portrait, portrait_moves};
use dryfork_render::{icons, world};
use std::rc::Rc;
use web_sys::HtmlCanvasElement;

#[derive(Default)]
pub(crate) struct Pictures {
    faces: Vec<Face>,
    own: Vec<Own>,
    turn: usize,
}

/// A portrait on the page, and the time in its animation that it shows.
struct Face {
    canvas: HtmlCanvasElement,
    look: Look,
    health: Health,
    time: f32,
}

/// One of the scenario's own pictures on the page, and the row and the frame that it shows.
struct Own {
    canvas: HtmlCanvasElement,
    art: Rc<ArtSet>,
    index: usize,
    row: usize,
    frame: usize,
}

impl Own {
    fn paint(&self, time: f32) {
        viewport::paint(
            &self.canvas,
            &self.art.pictures[self.index].show(&self.art.colours(), self.row, time),
        );
    }
}

impl Pictures {
    pub(crate) fn paint_new(&mut self, view: &GameView) {
        let game = view.game();
        self.faces.retain(|face| face.canvas.is_connected());
        self.own.retain(|own| own.canvas.is_connected());
        let (world, set) = (game.world(), ArtSet::of(game.world()));
        for canvas in dom::find_all::<HtmlCanvasElement>("canvas[data-art]:not([width])") {
            let art = canvas.get_attribute("data-art").unwrap_or_default();
            let (kind, number) = art.split_once(' ').unwrap_or_default();
            let whole: u32 = number.parse().unwrap_or_default();
            let number = whole as u8;
            let person = match (kind, game.mode()) {
                ("member", _) => view.party().get(usize::from(number)),
                ("npc", _) => game.area().npcs.get(usize::from(number)),
                ("draft", Mode::Create(draft)) => Some(&draft.member),
                _ => None,
            };
            let sitter = set.sitter(whole as u16).filter(|_| kind == "sitter");
            let own = match kind {
                "sitter" => sitter.and_then(|it| set.find(Role::Portrait, &it.name, &it.look)),
                "speaker" => game.speaker_name((whole >> 8) as u16).and_then(|name| {
                    set.find(
                        Role::Portrait,
                        name,
                        world.speaker((whole >> 8) as u16).map_or("", |it| &it.look),
                    )
                }),
                "item" => set.find(
                    Role::Icon,
                    &world.item(ItemId(number)).name,
                    &world.item(ItemId(number)).look,
                ),
                "slide" => set.find(Role::Slide, &whole.to_string(), ""),
                _ => person.and_then(|member| {
                    set.find(Role::Portrait, &member.name, world.look_of(member))
                }),
            };
            if let Some(index) = own {
                let row = set.pictures[index].row_or_first(if kind == "speaker" {
                    number.into()
                } else {
                    0
                });
                let _ = canvas.set_attribute(
                    "data-own",
                    if person.is_none_or(Member::is_conscious) { "" } else { "down" },
                );
                let own = Own { canvas, art: set.clone(), index, row, frame: 0 };
                own.paint(0.0);
                self.own.push(own);
                continue;
            }
            let sitter = match kind {
                "sitter" => {
                    sitter.map(|it| face_of(view, &it.name, Look::of_stranger(&it.name, &it.look)))
                }
                "speaker" => speaker(view, (whole >> 8) as u16, Mood::ALL[usize::from(number)]),
                _ => person.map(|member| (Look::of_member(game.world(), member), health(member))),
            };
            if let Some((look, health)) = sitter {
                viewport::paint(&canvas, &portrait(&look, health, 0.0));
                self.faces.push(Face { canvas, look, health, time: 0.0 });
            } else if kind == "item" {
                viewport::paint(&canvas, &icons::item(game.world(), ItemId(number)));
            } else if kind == "chart" {
                let is_seen = |x, y| view.session.has_seen(Place { x, y, ..game.place() });
                viewport::paint(&canvas, &world::chart(game, is_seen));
            }
        }
    }

    /// Portraits blink. They take turns to be looked at, so that no frame draws more than one.
    pub(crate) fn animate(&mut self, time: f32) {
        for own in &mut self.own {
            let frame = own.art.pictures[own.index].frame_at(own.row, time);
            if std::mem::replace(&mut own.frame, frame) != frame {
                own.paint(time);
            }
        }
        self.turn = (self.turn + 1) % self.faces.len().max(1);
        if let Some(face) = self.faces.get_mut(self.turn)
            && portrait_moves(&face.look, face.health, face.time, time)
        {
            face.time = time;
            viewport::paint(&face.canvas, &portrait(&face.look, face.health, time));
        }
    }
}

/// One who is in the party is seen with their gear on, and their wounds.
fn face_of(view: &GameView, name: &str, otherwise: Look) -> (Look, Health) {
    let member = view.party().iter().find(|member| *member.name == *name);
    member.map_or((otherwise, Health::Well), |it| (Look::of_member(view.world(), it), health(it)))
}

fn speaker(view: &GameView, number: u16, mood: Mood) -> Option<(Look, Health)> {
    let name = view.game().speaker_name(number)?;
    let (look, health) = face_of(view, name, Look::of_speaker(view.world().speaker(number)?));
    Some((look.feeling(mood), health))
}

pub(crate) fn health(member: &Member) -> Health {
    match member.condition {
        Condition::Dead => Health::Dead,
        Condition::Unconscious => Health::Unconscious,
        Condition::Conscious if member.is_badly_hurt() => Health::Hurt,
        Condition::Conscious => Health::Well,
    }
}
