//! What the judge prints and writes.

use anyhow::Result;
use parlour_judge::{Junit, Outcome, Standing, Standings, Verdict};
use serde::Serialize;
use serde_json::Number;

use super::Judge;
use super::entrants::Entrant;
use super::games::Games;
use super::source::Played;
use crate::commands::{Status, shell_line, streams};
use crate::ui::text;

#[derive(Serialize)]
struct Record<'a> {
    bot: &'a str,
    seed: u64,
    file: Option<String>,
    verdict: &'static str,
    score: Option<Number>,
    optimal: Option<usize>,
    detail: &'a str,
    errors: &'a [String],
    replay: &'a str,
}

pub struct Report<'a> {
    judge: &'a Judge,
    entrants: &'a [Entrant],
    games: &'a Games,
    standings: Standings,
    junit: Junit,
    /// The last failure that was printed, and whose it was.
    last_failure: Option<(usize, Outcome)>,
}

impl<'a> Report<'a> {
    pub fn new(judge: &'a Judge, entrants: &'a [Entrant], games: &'a Games) -> Self {
        Self {
            judge,
            entrants,
            games,
            standings: Standings::new(
                judge.game,
                entrants.iter().map(|entrant| entrant.name.clone()),
            ),
            junit: Junit::default(),
            last_failure: None,
        }
    }

    pub fn add(
        &mut self,
        place: usize,
        game: usize,
        Played { outcome, optimal }: Played,
    ) -> Result<()> {
        let entrant = &self.entrants[place];
        let replay = self.replay(entrant, game);
        self.standings.add(place, &outcome);
        if self.judge.junit.is_some() {
            self.junit
                .add(&entrant.name, &self.games.name(game), &outcome, &replay);
        }

        if self.judge.json {
            streams::print_json(&Record {
                bot: &entrant.name,
                seed: self.games.seed(game),
                file: self.games.file(game).map(|file| file.display().to_string()),
                verdict: outcome.verdict.name(),
                score: outcome.score.and_then(number),
                optimal,
                detail: &outcome.detail,
                errors: &outcome.error_lines,
                replay: &replay,
            })?;
        } else if outcome.verdict != Verdict::Solved {
            self.print_failure(place, game, &outcome, &replay)?;
        }
        if outcome.verdict != Verdict::Solved {
            self.last_failure = Some((place, outcome));
        }
        Ok(())
    }

    fn replay(&self, entrant: &Entrant, game: usize) -> String {
        let command = shell_line(
            self.games
                .replay(game, &entrant.bot, entrant.folder.is_some()),
        );
        match &entrant.folder {
            Some(folder) => format!(
                "({} && {command})",
                shell_line(["cd", &folder.to_string_lossy()])
            ),
            None => command,
        }
    }

    fn print_failure(
        &self,
        place: usize,
        game: usize,
        outcome: &Outcome,
        replay: &str,
    ) -> Result<()> {
        let is_repeat = self.last_failure.as_ref().is_some_and(|(whose, last)| {
            *whose == place
                && (&last.detail, &last.error_lines) == (&outcome.detail, &outcome.error_lines)
        });
        let has_played = outcome.score.is_some();

        if is_repeat {
            if has_played {
                streams::print_line(format_args!("  Likewise: {replay}"))?;
            }
            return Ok(());
        }
        if self.last_failure.is_some() {
            streams::print_line("")?;
        }

        let mut heading = self.entrants[place].name.clone();
        if has_played {
            heading += &format!(", {}", self.games.name(game));
        }
        streams::print_line(format_args!("{heading}: {}", outcome.verdict))?;
        streams::print_line(format_args!("  {}.", text::capitalised(&outcome.detail)))?;
        for line in &outcome.error_lines {
            streams::print_line(format_args!("  | {line}"))?;
        }
        if has_played {
            streams::print_line(format_args!("  Watch it: {replay}"))?;
        }
        Ok(())
    }

    pub fn finish(self) -> Result<Status> {
        // Each of the three is tried even if another cannot be written.
        let csv = match &self.judge.csv {
            Some(path) => streams::write(Some(path), |out| self.standings.write_csv(out)),
            None => Ok(()),
        };
        let junit = match &self.judge.junit {
            Some(path) => streams::write(Some(path), |out| write!(out, "{}", self.junit)),
            None => Ok(()),
        };
        if !self.judge.json {
            self.print_ranking()?;
        }

        csv.and(junit)?;
        Ok(Status::success_if(self.last_failure.is_none()))
    }

    fn print_ranking(&self) -> Result<()> {
        let heading = if self.judge.class.is_some() {
            "Student"
        } else {
            "Bot"
        };
        let names = self.entrants.iter().map(|entrant| entrant.name.as_str());
        let widest = names.chain([heading]).map(text::width).max().unwrap_or(0);
        let print_row = |rank: &str, name: &str, solved: &str, mean: &str, others: &str| {
            let padding = " ".repeat((widest - text::width(name)) as usize);
            streams::print_line(
                format!("{rank:>4}  {name}{padding}  {solved:>9}  {mean:>10}  {others}").trim_end(),
            )
        };

        if self.last_failure.is_some() {
            streams::print_line("")?;
        }
        print_row("Rank", heading, "Solved", "Mean score", "")?;
        for (rank, standing) in self.standings.ranked() {
            let solved = format!("{}/{}", standing.count(Verdict::Solved), standing.runs());
            let mean = standing
                .mean_score()
                .map_or("-".to_owned(), |mean| format!("{mean:.1}"));
            print_row(
                &rank.to_string(),
                standing.name(),
                &solved,
                &mean,
                &other_verdicts(standing),
            )?;
        }
        Ok(())
    }
}

fn other_verdicts(standing: &Standing) -> String {
    let mut counts = Vec::new();
    for &verdict in Verdict::ALL {
        let count = standing.count(verdict);
        if verdict != Verdict::Solved && count > 0 {
            counts.push(format!("{count} {verdict}"));
        }
    }
    counts.join(", ")
}

/// A whole score is written without a decimal point.
fn number(score: f64) -> Option<Number> {
    match score.fract() {
        0.0 => Some((score as u64).into()),
        _ => Number::from_f64(score),
    }
}
