//! The picture behind a game's title: its own, that of the world it begins in, or the desert's.

use crate::art_set::{ArtSet, Role, Skin};
use crate::canvas::Frame;
use crate::light::Daylight;
use crate::{vista, weather};
use std::rc::Rc;

/// Keeps the picture as it last was, at the frame's size.
#[derive(Default)]
pub struct TitleView {
    shown: Option<(Rc<ArtSet>, usize, Frame)>,
}

impl TitleView {
    /// Fills the frame with the picture as it is at `time` seconds. If it is `still`, nothing moves.
    pub fn draw(&mut self, frame: &mut Frame, art: &Rc<ArtSet>, time: f32, still: bool) {
        let Some(picture) = art.pictures.iter().find(|picture| picture.role == Role::Title) else {
            return vista::draw(frame, time, still);
        };
        let (skin, step) = (Skin::new(art.clone(), &picture.realm), picture.frame_at(0, time));
        let size = |frame: &Frame| [frame.width(), frame.height()];
        self.shown.take_if(|kept| {
            !Rc::ptr_eq(&kept.0, art) || kept.1 != step || size(&kept.2) != size(frame)
        });
        let (.., kept) = self.shown.get_or_insert_with(|| {
            let mut kept = Frame::new(frame.width(), frame.height());
            picture.cover(&mut kept, &skin.palette, picture.frame(0, step), [255; 3]);
            (art.clone(), step, kept)
        });
        frame.pixels_mut().copy_from_slice(kept.pixels());
        if !still {
            weather::draw(frame, &skin, [0; 2], time, &Daylight::at(18 * 60));
        }
    }
}
