//! The little of the DOM that the page needs. All HTML comes from `maud`, which escapes text.

use maud::Markup;
use std::collections::BTreeMap;
use wasm_bindgen::prelude::*;
use web_sys::{Document, Element, Event, EventTarget, HtmlElement, Window};

pub(crate) fn window() -> Window {
    web_sys::window().expect_throw("the page has a window")
}

pub(crate) fn document() -> Document {
    window().document().expect_throw("the page has a document")
}

/// Milliseconds since the page was opened.
pub(crate) fn now() -> f64 {
    window().performance().map_or(0.0, |performance| performance.now())
}

pub(crate) fn find<T: JsCast>(selector: &str) -> Option<T> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub(crate) fn find_all<T: JsCast>(selector: &str) -> Vec<T> {
    let Ok(nodes) = document().query_selector_all(selector) else { return Vec::new() };
    (0..nodes.length()).filter_map(|index| nodes.item(index)?.dyn_into().ok()).collect()
}

pub(crate) fn set_attribute(selector: &str, name: &str, value: Option<&str>) {
    let Some(element) = find::<Element>(selector) else { return };
    // These fail only for a malformed name, and ours are literals.
    let _ = match value {
        _ if element.get_attribute(name).as_deref() == value => Ok(()),
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    };
}

pub(crate) fn set_style(selector: &str, property: &str, value: &str) {
    if let Some(element) = find::<HtmlElement>(selector) {
        let _ = element.style().set_property(property, value);
    }
}

pub(crate) fn set_text(selector: &str, text: &str) {
    for element in find_all::<Element>(selector) {
        if element.text_content().as_deref() != Some(text) {
            element.set_text_content(Some(text));
        }
    }
}

pub(crate) fn target<T: JsCast>(event: &Event) -> Option<T> {
    event.target()?.dyn_into().ok()
}

pub(crate) fn has_focus(id: &str) -> bool {
    document().active_element().is_some_and(|active| active.id() == id)
}

pub(crate) fn focus(selector: &str) {
    if let Some(element) = find::<HtmlElement>(selector) {
        let _ = element.focus();
    }
}

/// Has a screen reader say `text`.
pub(crate) fn announce(text: &str) {
    const LINES_KEPT: u32 = 30;
    let (Some(announcer), Ok(line)) =
        (find::<Element>("#announcer"), document().create_element("p"))
    else {
        return;
    };
    line.set_text_content(Some(text));
    let _ = announcer.append_child(&line);
    if let Some(oldest) =
        announcer.first_element_child().filter(|_| announcer.child_element_count() > LINES_KEPT)
    {
        oldest.remove();
    }
}

/// Listens for as long as the page lives.
pub(crate) fn listen(target: &EventTarget, kind: &str, handle: impl Fn(JsValue) + 'static) {
    let listener = Closure::<dyn Fn(JsValue)>::new(handle).into_js_value();
    let _ = target.add_event_listener_with_callback(kind, listener.unchecked_ref());
}

/// The parts of `index.html` that are rewritten whole. A later one may take the focus from an earlier.
const REGIONS: [&str; 16] = [
    "#title",
    "#place",
    "#objective",
    "#tools",
    "#signs",
    "#log",
    "#recall",
    "#party",
    "#commands",
    "#orders",
    "#transport",
    "#text",
    "#screen",
    "#card",
    "#panel",
    "#toast",
];

/// What each region holds now.
#[derive(Default)]
pub(crate) struct Regions([Region; REGIONS.len()]);

#[derive(Default)]
struct Region {
    /// At first it holds what `index.html` put there.
    html: Option<String>,
    /// How far each list was scrolled, by its classes. It lasts until the region is emptied.
    scrolled: BTreeMap<String, i32>,
}

impl Regions {
    /// Fills these regions, and empties all others. Gives whether any has changed.
    pub(crate) fn show(&mut self, mut filled: Vec<(&'static str, Markup)>) -> bool {
        let mut has_changed = false;
        for (selector, region) in REGIONS.into_iter().zip(&mut self.0) {
            let markup = filled
                .iter()
                .position(|(name, _)| *name == selector)
                .map(|at| filled.swap_remove(at).1);
            has_changed |= region.rewrite(selector, markup.unwrap_or_default());
        }
        debug_assert!(filled.is_empty(), "{} is not a region", filled[0].0);
        has_changed
    }
}

impl Region {
    /// Rewrites a region if it has changed, keeping its focus and its scrolling. Gives whether it had.
    fn rewrite(&mut self, selector: &str, markup: Markup) -> bool {
        let html = markup.into_string();
        if self.html.as_ref() == Some(&html) {
            return false;
        }
        let Some(region) = find::<Element>(selector) else { return false };
        let focused = document().active_element().filter(|active| region.contains(Some(active)));
        let scrollers = || find_all::<Element>(&format!("{selector} .scrolls"));
        self.scrolled.extend(scrollers().iter().map(|part| (part.class_name(), part.scroll_top())));
        if html.is_empty() {
            self.scrolled.clear();
        }

        region.set_inner_html(&html);
        self.html = Some(html);

        for part in scrollers() {
            if let Some(&top) = self.scrolled.get(&part.class_name()) {
                part.set_scroll_top(top);
            }
        }
        let action = focused.and_then(|focused| focused.get_attribute("data-do"));
        let controls = find_all::<HtmlElement>(&format!("{selector} [data-do]"));
        let same = controls
            .into_iter()
            .find(|control| action.is_some() && control.get_attribute("data-do") == action);
        // Failing that, the innermost part that asks for the focus gets it. Someone who is working
        // a replay's controls keeps it, whatever the replay opens.
        let is_steering = selector != "#panel" && find::<Element>("#transport :focus").is_some();
        let asking =
            || find_all(&format!("{selector} [data-focus]")).pop().filter(|_| !is_steering);
        if let Some(control) = same.or_else(asking) {
            let _ = control.focus();
        }
        true
    }
}
