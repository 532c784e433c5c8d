//! The canvas: a pixel buffer shown at a whole number of device pixels to each of its own.

use crate::{dom, host};
use dryfork_render::canvas::Frame;
use dryfork_render::fight::FightScene;
use dryfork_render::title::TitleView;
use dryfork_render::world::{self, WorldView};
use wasm_bindgen::{Clamped, JsCast};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, HtmlElement, ImageData};

pub(crate) struct Viewport {
    pub(crate) frame: Frame,
    pub(crate) world: WorldView,
    pub(crate) title: TitleView,
    /// CSS pixels to one of the buffer's.
    zoom: f64,
    canvas: Option<HtmlCanvasElement>,
    /// Where the signs were last laid out.
    signs_at: [i32; 2],
    /// Whether the layout has been finished since the page's HTML last changed.
    is_settled: bool,
}

impl Viewport {
    pub(crate) fn new() -> Self {
        Self {
            frame: Frame::new(1, 1),
            world: WorldView::new(),
            title: TitleView::default(),
            zoom: 0.0,
            canvas: dom::find("#stage"),
            signs_at: [0, 0],
            is_settled: false,
        }
    }

    /// Fits the buffer to its part of the window. A side-on scene needs more width than the map does.
    pub(crate) fn fit(&mut self, is_side_on: bool) {
        let Some(view) = self.canvas.as_ref().and_then(|canvas| canvas.parent_element()) else {
            return;
        };
        let (ratio, view) = (dom::window().device_pixel_ratio(), view.get_bounding_client_rect());
        let (width, height) = (view.width().max(1.0) * ratio, view.height().max(1.0) * ratio);
        let scale = match (width < height, is_side_on) {
            (true, true) => (width / 280.0).floor(),
            (true, false) => (width / 215.0).round().min((height / 360.0).round()),
            (false, true) => {
                (height / 330.0).floor().min((width / 280.0).floor()).max((width / 760.0).ceil())
            }
            (false, false) => (height / 360.0).round().max((width / 720.0).ceil()),
        };
        let scale = scale.max(1.0);
        let size = [width, height].map(|side| (side / scale).ceil() as i32);
        if size == self.size() && scale / ratio == self.zoom {
            return;
        }
        self.frame = Frame::new(size[0], size[1]);
        self.zoom = scale / ratio;
        // CSS does the arithmetic, as it keeps the fractions that a display scale of 1.25 needs.
        let unit =
            format!("calc({}px / {})", scale as i32 * 10_000, (ratio * 10_000.0).round() as i32);
        dom::set_style("#game", "--pixel", &unit);
        dom::set_style("#stage", "width", &format!("calc({} * var(--pixel))", size[0]));
        dom::set_style("#stage", "height", &format!("calc({} * var(--pixel))", size[1]));
    }

    pub(crate) fn size(&self) -> [i32; 2] {
        [self.frame.width(), self.frame.height()]
    }

    pub(crate) fn present(&self) {
        if let Some(canvas) = &self.canvas {
            paint(canvas, &self.frame);
        }
    }

    fn pixel_at(&self, point: [i32; 2]) -> [i32; 2] {
        point.map(|along| ((f64::from(along) + 0.5) / self.zoom) as i32)
    }

    pub(crate) fn cell_at(&self, point: [i32; 2], camera: [f32; 2]) -> [i16; 2] {
        world::cell_at(self.size(), camera, self.pixel_at(point)).map(|along| along as i16)
    }

    pub(crate) fn monster_at(&self, scene: &FightScene, point: [i32; 2]) -> Option<[u8; 2]> {
        scene.monster_at(self.size(), self.floor(), self.pixel_at(point))
    }

    /// How many of the buffer's rows lie under the controls at the bottom of a fight.
    pub(crate) fn floor(&self) -> u32 {
        let top = dom::find::<HtmlElement>("#kit")
            .map_or(0.0, |kit| kit.get_bounding_client_rect().top());
        (f64::from(self.frame.height()) - top / self.zoom) as u32
    }

    pub(crate) fn unsettle(&mut self) {
        self.is_settled = false;
    }

    /// Finishes the layout of new HTML. It waits for a frame, so that a burst of keys costs one.
    pub(crate) fn settle(&mut self) {
        if !std::mem::replace(&mut self.is_settled, true) {
            host::mark_overflow();
            host::spread_chart_names();
            host::spread_signs();
        }
    }

    /// Moves the signs so that they stay over their cells.
    pub(crate) fn place_signs(&mut self, camera: [f32; 2]) {
        let [x, y] = world::pixel_of(self.size(), camera, [0.0, 0.0]);
        dom::set_style(
            "#signs",
            "translate",
            &format!("calc({x} * var(--pixel)) calc({y} * var(--pixel))"),
        );
        if std::mem::replace(&mut self.signs_at, [x, y]) != [x, y] && self.is_settled {
            host::spread_signs();
        }
    }
}

pub(crate) fn paint(canvas: &HtmlCanvasElement, frame: &Frame) {
    let (width, height) = (frame.width() as u32, frame.height() as u32);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    let context = canvas
        .get_context("2d")
        .ok()
        .flatten()
        .map(JsCast::unchecked_into::<CanvasRenderingContext2d>);
    if let (Some(context), Ok(image)) =
        (context, ImageData::new_with_u8_clamped_array(Clamped(frame.bytes()), width))
    {
        let _ = context.put_image_data(&image, 0.0, 0.0);
    }
}
