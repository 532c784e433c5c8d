//! The time in the game.

use serde::{Deserialize, Serialize};
use std::fmt;

const DAY: u64 = 24 * HOUR;
const HOUR: u64 = 3600;

/// Prints as `day 2 07:08`.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Clock {
    /// Since the midnight that began day 1.
    pub(crate) seconds: u64,
}

impl Clock {
    pub(crate) fn first_day(hour: u8, minute: u8) -> Self {
        Self { seconds: u64::from(hour) * HOUR + u64::from(minute) * 60 }
    }

    pub(crate) fn on_day(day: u16, minute_of_day: u16, second: u8) -> Self {
        let midnight = u64::from(day.saturating_sub(1)) * DAY;
        Self { seconds: midnight + u64::from(minute_of_day) * 60 + u64::from(second) }
    }

    /// How long it is until `later`, rounded up. It is 0 once that has come.
    pub fn minutes_until(self, later: Self) -> u32 {
        later.seconds.saturating_sub(self.seconds).div_ceil(60) as u32
    }

    /// From 1.
    pub fn day(self) -> u32 {
        (self.seconds / DAY + 1) as u32
    }

    pub fn hour(self) -> u8 {
        (self.minute_of_day() / 60) as u8
    }

    pub fn minute(self) -> u8 {
        (self.minute_of_day() % 60) as u8
    }

    pub(crate) fn second(self) -> u8 {
        (self.seconds % 60) as u8
    }

    pub fn minute_of_day(self) -> u16 {
        (self.seconds % DAY / 60) as u16
    }

    /// Moves on, and gives each full hour that was reached on the way.
    pub(crate) fn advance(&mut self, seconds: u32) -> impl Iterator<Item = Self> + use<> {
        let before = self.seconds / HOUR;
        self.seconds = self.seconds.saturating_add(seconds.into());
        (before..self.seconds / HOUR).map(|hour| Self { seconds: (hour + 1) * HOUR })
    }
}

impl fmt::Display for Clock {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "day {} {:02}:{:02}", self.day(), self.hour(), self.minute())
    }
}
