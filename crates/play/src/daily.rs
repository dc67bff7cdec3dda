//! The puzzle of the day, which is the same for everyone who has the same date.

use std::fmt;
use std::str::FromStr;

use anyhow::{Error, Result, bail};
use parlour_core::text::quote;

/// A date, written like `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day {
    year: u16,
    month: u16,
    day: u16,
}

impl Day {
    /// The seed of this day's puzzles. It is the date without its hyphens, so that it is easy to
    /// type as `--seed`.
    pub fn seed(self) -> u64 {
        u64::from(self.year) * 10_000 + u64::from(self.month * 100 + self.day)
    }
}

impl FromStr for Day {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let numbers: Vec<Option<u16>> = text.split('-').map(|part| part.parse().ok()).collect();
        match numbers[..] {
            [
                Some(year @ 1000..=9999),
                Some(month @ 1..=12),
                Some(day @ 1..=31),
            ] => Ok(Self { year, month, day }),
            _ => bail!("{} is not a date like 2027-01-31", quote(text)),
        }
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{:02}-{:02}", self.year, self.month, self.day)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_days_seed_is_its_date() {
        let day: Day = "2027-1-31".parse().unwrap();
        assert_eq!(day.seed(), 20_270_131);
        assert_eq!(day.to_string(), "2027-01-31");
    }

    #[test]
    fn only_a_date_is_a_day() {
        for text in [
            "",
            "2027",
            "31-01-2027",
            "2027-13-01",
            "2027-01-0",
            "2027-01-01-01",
        ] {
            assert!(text.parse::<Day>().is_err(), "{text}");
        }
    }
}
