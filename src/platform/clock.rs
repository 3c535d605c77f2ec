//! The time of day, and the passing of time.

use std::time::Duration;

use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime, civil};

/// A moment on a clock that never goes back.
pub type Instant = std::time::Instant;

pub fn now() -> Instant {
    Instant::now()
}

pub fn since(earlier: Instant) -> Duration {
    now().saturating_duration_since(earlier)
}

pub fn timestamp() -> Timestamp {
    Timestamp::now()
}

/// A moment in the player's time zone.
pub fn local(time: Timestamp) -> ZonedDateTime {
    time.to_zoned_datetime(TimeZone::system())
}

pub fn today() -> civil::Date {
    local(timestamp()).date()
}
