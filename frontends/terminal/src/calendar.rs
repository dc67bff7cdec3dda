//! The system's clock and time zone, for the dates of scores and solves.

use chrono::{DateTime, Local, SecondsFormat, Utc};
use parlour_play::platform::Calendar;

pub struct SystemCalendar;

impl Calendar for SystemCalendar {
    fn now(&self) -> u64 {
        Utc::now().timestamp().try_into().unwrap_or(0)
    }

    fn local(&self, seconds: u64) -> String {
        let local = moment(seconds).with_timezone(&Local);
        local.format("%Y-%m-%d %H:%M").to_string()
    }
}

/// A date as JSON gives it, such as `2027-01-31T09:05:00Z`.
pub fn in_utc(seconds: u64) -> String {
    moment(seconds).to_rfc3339_opts(SecondsFormat::Secs, true)
}

fn moment(seconds: u64) -> DateTime<Utc> {
    // A later date can only be damage, and could overflow when it is moved to a time zone.
    const END_OF_9999: u64 = 253_402_300_799;
    DateTime::from_timestamp(seconds.min(END_OF_9999) as i64, 0).unwrap_or_default()
}
