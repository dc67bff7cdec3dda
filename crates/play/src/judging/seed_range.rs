//! The seeds that a bot is judged on.

use std::fmt;
use std::str::FromStr;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeedRange {
    pub first: u64,
    pub count: usize,
}

impl SeedRange {
    pub const USUAL: Self = Self {
        first: 1,
        count: 100,
    };
    const MAX_COUNT: u64 = 4_000_000_000;

    /// The seed at `index`, unless that is past the last one.
    pub fn get(self, index: usize) -> Option<u64> {
        (index < self.count).then(|| self.first + index as u64)
    }
}

impl FromStr for SeedRange {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let (Ok(first), Ok(last)) = (
            first.parse::<u64>(),
            last.trim_start_matches('=').parse::<u64>(),
        ) else {
            return Err("give the first seed and the last, as in 1..100");
        };
        let others = last
            .checked_sub(first)
            .ok_or("the first seed is after the last")?;
        if others >= Self::MAX_COUNT {
            return Err("that is over the limit of 4 billion seeds");
        }
        Ok(Self {
            first,
            count: others as usize + 1,
        })
    }
}

impl fmt::Display for SeedRange {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let others = self.count.saturating_sub(1) as u64;
        write!(f, "{}..{}", self.first, self.first + others)
    }
}
