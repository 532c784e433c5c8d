//! The player's settings, kept in the browser as `name=value` pairs.

use crate::dom;

const STORAGE_KEY: &str = "dryfork-settings";

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Setting {
    Volume,
    Music,
    TextSize,
    Motion,
    Speed,
}

impl Setting {
    pub(crate) const ALL: [Self; 5] =
        [Self::Volume, Self::Music, Self::TextSize, Self::Motion, Self::Speed];

    pub(crate) fn name(self) -> &'static str {
        ["Volume", "Music", "Text size", "Motion", "Speed"][self as usize]
    }

    /// What the player is shown. The name is what is stored.
    pub(crate) fn label(self) -> &'static str {
        if self == Self::Volume { "Sounds" } else { self.name() }
    }

    /// A value is a place in this list, so the list only ever grows.
    pub(crate) fn options(self) -> &'static [&'static str] {
        match self {
            Self::Volume | Self::Music => &["Off", "Low", "Medium", "High"],
            Self::TextSize => &["Small", "Normal", "Large", "Largest"],
            Self::Motion => &["As my system", "Full", "Reduced"],
            Self::Speed => &["Slow", "Steady", "Quick", "Headlong"],
        }
    }
}

pub(crate) struct Settings {
    values: [u8; 5],
    system_is_still: Option<web_sys::MediaQueryList>,
}

fn storage() -> Option<web_sys::Storage> {
    dom::window().local_storage().ok()?
}

impl Settings {
    pub(crate) fn load() -> Self {
        let system_is_still =
            dom::window().match_media("(prefers-reduced-motion: reduce)").ok().flatten();
        let mut settings = Self { values: [2, 2, 1, 0, 1], system_is_still };
        let stored =
            storage().and_then(|storage| storage.get_item(STORAGE_KEY).ok()?).unwrap_or_default();
        for (name, value) in stored.split(';').filter_map(|pair| pair.split_once('=')) {
            let setting = Setting::ALL.into_iter().find(|setting| setting.name() == name);
            if let Some((setting, value)) = setting.zip(value.parse().ok()) {
                settings.apply(setting, value);
            }
        }
        // Earlier releases had one volume for both.
        if !stored.contains("Music=") {
            settings.apply(Setting::Music, settings.get(Setting::Volume));
        }
        settings
    }

    pub(crate) fn get(&self, setting: Setting) -> u8 {
        self.values[setting as usize]
    }

    pub(crate) fn set(&mut self, setting: Setting, value: u8) {
        self.apply(setting, value);
        let pairs = Setting::ALL.map(|setting| format!("{}={}", setting.name(), self.get(setting)));
        // If storage is blocked or full, the setting still holds for this visit.
        if let Some(storage) = storage() {
            let _ = storage.set_item(STORAGE_KEY, &pairs.join(";"));
        }
    }

    fn apply(&mut self, setting: Setting, value: u8) {
        self.values[setting as usize] = value.min(setting.options().len() as u8 - 1);
        let size = ["87.5%", "100%", "118%", "137%"][usize::from(self.get(Setting::TextSize))];
        // On the smallest screens the largest text would leave room for nothing else.
        dom::set_style("html", "font-size", &format!("min({size}, max(118%, 6.2vmin))"));
    }

    /// Whether to leave out shaking, flashing, typing and easing.
    pub(crate) fn is_still(&self) -> bool {
        match self.get(Setting::Motion) {
            0 => self.system_is_still.as_ref().is_some_and(|query| query.matches()),
            chosen => chosen == 2,
        }
    }

    /// How fast walking, typing and fights go.
    pub(crate) fn pace(&self) -> f32 {
        [0.65, 1.0, 1.7, 3.5][usize::from(self.get(Setting::Speed))]
    }
}
