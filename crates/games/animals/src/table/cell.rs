//! One animal's answer to one question.

use std::borrow::Cow;

use crate::answer::Answer;

/// The chance of a yes in percent, with the top bit set if that is only an estimate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Cell(u8);

const IS_ESTIMATE: u8 = 0x80;

/// A sign that people put in a cell instead of a word.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Mark {
    Tick,
    /// An `x` usually means yes, but in a table that also has real ticks it means no.
    X,
    /// A cross or an empty box, which always means no.
    Cross,
}

impl Mark {
    pub fn parse(text: &str) -> Option<Self> {
        // Keyboards for emoji add a character that only chooses how the sign is drawn.
        match text.trim_end_matches(['\u{fe0e}', '\u{fe0f}']) {
            "✓" | "✔" | "☑" | "✅" | "√" | "🗸" | "🗹" => Some(Self::Tick),
            "x" | "X" | "☒" => Some(Self::X),
            "✗" | "✘" | "✕" | "✖" | "×" | "❌" | "❎" | "☐" => Some(Self::Cross),
            _ => None,
        }
    }
}

impl Cell {
    pub const UNKNOWN: Self = Self::estimate(50);

    pub const fn estimate(percent: u8) -> Self {
        Self(percent | IS_ESTIMATE)
    }

    pub fn of(answer: bool) -> Self {
        Self(if answer { 100 } else { 0 })
    }

    pub fn with_percent(percent: u8) -> Self {
        Self(percent)
    }

    /// The chance of a yes, known or estimated.
    #[inline]
    pub fn percent(self) -> u8 {
        self.0 & !IS_ESTIMATE
    }

    #[inline]
    pub fn known(self) -> Option<u8> {
        (self.0 & IS_ESTIMATE == 0).then_some(self.0)
    }

    /// The likelier answer. It is `None` if the cell is unknown or is exactly 50%.
    #[inline]
    pub fn answer(self) -> Option<bool> {
        let percent = self.known().filter(|&percent| percent != 50)?;
        Some(percent > 50)
    }

    /// Whether a player who `said` this has gone against the cell.
    #[inline]
    pub fn is_contradicted_by(self, said: bool) -> bool {
        const MAX_PERCENT: u8 = 30;
        let agreeing = |yes| if said { yes } else { 100 - yes };
        self.known().is_some_and(|yes| agreeing(yes) <= MAX_PERCENT)
    }

    /// Combines the cells of two rows that name the same animal. Two known chances are averaged.
    pub fn merged(self, other: Self) -> Self {
        match (self.known(), other.known()) {
            (Some(one), Some(other)) => Self(one.midpoint(other)),
            (Some(_), None) => self,
            (None, _) => other,
        }
    }

    /// The cell after a player has given `answer`. A known chance moves a quarter of the way
    /// towards it, so it takes three players to turn a yes into a no.
    /// "Probably" moves it towards 75%, but never down.
    pub fn taught(self, answer: Answer) -> Self {
        let target = answer.percent();
        Self(match self.known() {
            None => target,
            Some(now) if answer.leans_to_yes() => now + target.saturating_sub(now).div_ceil(4),
            Some(now) => now - now.saturating_sub(target).div_ceil(4),
        })
    }

    /// Reads trimmed `text`, such as `yes` or `0.3`. It returns `None` for other values, such as
    /// `brown`.
    pub fn parse(text: &str) -> Option<Self> {
        let is_one_of = |words: &[&str]| words.iter().any(|word| word.eq_ignore_ascii_case(text));

        match text {
            "" | "?" => Some(Self::UNKNOWN),
            _ if is_one_of(&["y", "1", "yes", "true", "x"]) => Some(Self::of(true)),
            _ if is_one_of(&["n", "0", "no", "false", "-"]) => Some(Self::of(false)),
            _ if is_one_of(&["unknown", "n/a", "#n/a", "na", "nan"]) => Some(Self::UNKNOWN),
            _ if !text.is_ascii() && Mark::parse(text).is_some() => {
                Some(Self::of(Mark::parse(text) != Some(Mark::Cross)))
            }
            _ => {
                let (digits, scale) = match text.strip_suffix('%') {
                    Some(digits) => (digits.trim_end(), 1.0),
                    None => (text, 100.0),
                };
                let percent = digits.replace(',', ".").parse::<f64>().ok()? * scale;
                (0.0..=100.0)
                    .contains(&percent)
                    .then(|| Self(percent.round() as u8))
            }
        }
    }

    pub fn text(self, decimal_mark: char) -> Cow<'static, str> {
        match self.known() {
            None => "".into(),
            Some(0) => "n".into(),
            Some(100) => "y".into(),
            Some(percent) if percent % 10 == 0 => format!("0{decimal_mark}{}", percent / 10).into(),
            Some(percent) => format!("0{decimal_mark}{percent:02}").into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_reads_back_as_it_is_written() {
        for cell in (0..=100).map(Cell).chain([Cell::UNKNOWN]) {
            for mark in ['.', ','] {
                assert_eq!(Cell::parse(&cell.text(mark)), Some(cell));
            }
        }
    }

    #[test]
    fn only_answers_and_chances_are_cells() {
        let percents =
            ["TRUE", "X", "No", "-", "35 %", ",5", "1.0"].map(|text| Cell::parse(text)?.known());
        assert_eq!(percents, [100, 100, 0, 0, 35, 50, 100].map(Some));
        assert_eq!(
            ["2", "-1", "inf", "101%", "brown"].map(Cell::parse),
            [None; 5]
        );
    }

    #[test]
    fn three_players_overturn_a_fact_and_enough_make_it_certain() {
        let taught = |times| (0..times).fold(Cell::of(true), |cell, _| cell.taught(Answer::No));
        assert_eq!(
            [2, 3].map(|times| taught(times).answer()),
            [Some(true), Some(false)]
        );
        assert_eq!(taught(20), Cell::of(false));
    }
}
