//! Reports on many runs: a ranking, a spreadsheet and a JUnit file.

mod junit;

use std::cmp::Ordering;
use std::collections::HashMap;
use std::io::{self, Write};

use parlour_core::text::{inert_text, printable};

pub use self::junit::Junit;
use crate::{Game, Outcome, Verdict};

/// How one bot has done.
#[derive(Clone, Debug)]
pub struct Standing {
    name: String,
    verdicts: HashMap<Verdict, usize>,
    /// The sum and the count of the scores that go into the mean.
    score_sum: f64,
    score_count: usize,
    first_failure: Option<String>,
}

impl Standing {
    /// The bot's or the student's name.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// How many runs it has had.
    pub fn runs(&self) -> usize {
        self.verdicts.values().sum()
    }

    /// How many of them got `verdict`.
    pub fn count(&self, verdict: Verdict) -> usize {
        self.verdicts.get(&verdict).copied().unwrap_or(0)
    }

    /// The mean of its scores.
    ///
    /// In a game where a low score wins, only solved runs count, since giving up at once would
    /// score best.
    pub fn mean_score(&self) -> Option<f64> {
        (self.score_count > 0).then(|| self.score_sum / self.score_count as f64)
    }

    /// The [`Outcome::detail`] of its first run that was not solved.
    pub fn first_failure(&self) -> Option<&str> {
        self.first_failure.as_deref()
    }
}

/// Several bots' results in one game.
#[derive(Clone, Debug)]
pub struct Standings {
    game: Game,
    standings: Vec<Standing>,
}

impl Standings {
    /// Makes empty standings for bots with these `names`.
    pub fn new(game: Game, names: impl IntoIterator<Item = String>) -> Self {
        let standing = |name| Standing {
            name,
            verdicts: HashMap::new(),
            score_sum: 0.0,
            score_count: 0,
            first_failure: None,
        };
        Self {
            game,
            standings: names.into_iter().map(standing).collect(),
        }
    }

    /// Counts a run. `bot` is the bot's index among the names given to [`Standings::new`].
    ///
    /// # Panics
    ///
    /// If `bot` is out of range.
    pub fn add(&mut self, bot: usize, outcome: &Outcome) {
        let standing = &mut self.standings[bot];
        let is_solved = outcome.verdict == Verdict::Solved;
        *standing.verdicts.entry(outcome.verdict).or_default() += 1;

        if let Some(score) = outcome.score
            && (is_solved || self.game.high_score_wins())
        {
            standing.score_sum += score;
            standing.score_count += 1;
        }
        if !is_solved {
            standing
                .first_failure
                .get_or_insert_with(|| outcome.detail.clone());
        }
    }

    /// The bots with their ranks, best first. They are sorted by runs solved and then by mean
    /// score. Bots that tie share a rank.
    pub fn ranked(&self) -> Vec<(usize, &Standing)> {
        let mut sorted: Vec<&Standing> = self.standings.iter().collect();
        sorted.sort_by(|one, other| self.compare(one, other));

        let rank =
            |standing| 1 + sorted.partition_point(|other| self.compare(other, standing).is_lt());
        sorted
            .iter()
            .map(|&standing| (rank(standing), standing))
            .collect()
    }

    fn compare(&self, one: &Standing, other: &Standing) -> Ordering {
        let sign = if self.game.high_score_wins() {
            -1.0
        } else {
            1.0
        };
        let badness = |standing: &Standing| {
            standing
                .mean_score()
                .map_or(f64::INFINITY, |mean| sign * mean)
        };

        let by_solved = other
            .count(Verdict::Solved)
            .cmp(&one.count(Verdict::Solved));
        by_solved.then(badness(one).total_cmp(&badness(other)))
    }

    /// Writes a header, and then a row for each bot, best first.
    ///
    /// # Errors
    ///
    /// If `writer` fails.
    pub fn write_csv(&self, writer: impl Write) -> io::Result<()> {
        let cell = |text: &str| inert_text(&printable(text));
        let mut csv = csv::Writer::from_writer(writer);

        let mut header = vec!["name", "rank", "runs"];
        header.extend(Verdict::ALL.iter().map(|verdict| verdict.name()));
        header.extend(["mean_score", "first_failure"]);
        csv.write_record(header)?;

        for (rank, standing) in self.ranked() {
            let mut row = vec![
                cell(&standing.name),
                rank.to_string(),
                standing.runs().to_string(),
            ];
            for &verdict in Verdict::ALL {
                row.push(standing.count(verdict).to_string());
            }
            let mean = standing.mean_score().map(|mean| format!("{mean:.2}"));
            row.push(mean.unwrap_or_default());
            row.push(cell(standing.first_failure().unwrap_or_default()));
            csv.write_record(row)?;
        }
        csv.flush()
    }
}
