//! What the judge prints and writes.

use std::time::Duration;

use anyhow::Result;
use parlour_judge::{Outcome, Standings, Verdict, command_line};
use parlour_play::judging::ranking;
use serde::Serialize;
use serde_json::Number;

use super::bots::NamedBot;
use super::games::Games;
use super::junit::JunitFile;
use super::source::RunResult;
use super::{Judge, outputs};
use crate::commands::bot::command_to_enter;
use crate::commands::{Status, streams};
use crate::ui::text;

#[derive(Serialize)]
struct JsonRun<'a> {
    bot: &'a str,
    seed: u64,
    file: Option<String>,
    verdict: &'static str,
    score: Option<Number>,
    optimal: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    illegal: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ghosts_failed: Option<bool>,
    detail: &'a str,
    errors: &'a [String],
    build_output: &'a [String],
    replay: &'a str,
}

pub struct Report<'a> {
    judge: &'a Judge,
    bots: &'a [NamedBot],
    games: &'a Games,
    standings: Standings,
    junit: JunitFile,
    /// The last failure, with the index of the bot that failed.
    last_failure: Option<(usize, Outcome)>,
    /// Whether anything has been printed yet. If so, the next paragraph needs a blank line first.
    has_printed: bool,
    /// The first error from printing, if there was one. Nothing more is printed after it.
    printing: Result<()>,
}

impl<'a> Report<'a> {
    pub fn new(judge: &'a Judge, bots: &'a [NamedBot], games: &'a Games) -> Self {
        Self {
            judge,
            bots,
            games,
            standings: Standings::new(judge.game, bots.iter().map(|named| named.name.clone())),
            junit: JunitFile::new(bots),
            last_failure: None,
            has_printed: false,
            printing: Ok(()),
        }
    }

    pub fn add(
        &mut self,
        place: usize,
        game: usize,
        played: RunResult,
        time: Duration,
    ) -> Result<()> {
        let replay = self.replay(&self.bots[place], game);
        self.standings.add(place, &played.outcome);
        if self.judge.junit.is_some() {
            let name = self.games.name(game);
            self.junit.add(place, &name, &played.outcome, time, &replay);
        }

        if self.printing.is_ok() {
            self.printing = self.print_run(place, game, &played, &replay);
        }
        if played.outcome.verdict != Verdict::Solved {
            self.last_failure = Some((place, played.outcome));
        }

        // If printing fails, the reports' files must still be written, so the error is held until
        // they are.
        match outputs::files(self.judge).next() {
            Some(_) => Ok(()),
            None => std::mem::replace(&mut self.printing, Ok(())),
        }
    }

    fn replay(&self, named: &NamedBot, game: usize) -> String {
        let words = self
            .games
            .replay(game, &named.bot, self.judge.class.is_some());
        let mut command = command_line(words);
        // What was built in a throwaway copy has to be built again.
        if let Some(build) = named
            .build_command
            .as_ref()
            .filter(|_| named.copy.is_some())
        {
            command = format!("({build}) && {command}");
        }
        let Some(folder) = &named.folder else {
            let remark = if cfg!(windows) { "& rem" } else { "#" };
            return match self.judge.class {
                Some(_) => format!("{command} {remark} in the bot's folder, once it is unpacked"),
                None => command,
            };
        };

        let enter = command_to_enter(folder);
        match cfg!(windows) {
            true => format!("{enter} && ({command} & popd)"),
            false => format!("({enter} && {command})"),
        }
    }

    fn print_run(
        &mut self,
        place: usize,
        game: usize,
        played: &RunResult,
        replay: &str,
    ) -> Result<()> {
        let (named, outcome) = (&self.bots[place], &played.outcome);
        if self.judge.json {
            return streams::print_json(&JsonRun {
                bot: &named.name,
                seed: self.games.seed(game),
                file: self.games.file(game).map(|file| file.display().to_string()),
                verdict: outcome.verdict.name(),
                score: outcome.score.and_then(number),
                optimal: played.optimal,
                illegal: played.illegal,
                ghosts_failed: self
                    .judge
                    .pacman
                    .ghosts
                    .as_ref()
                    .map(|_| played.have_ghosts_failed),
                detail: &outcome.detail,
                errors: &outcome.error_lines,
                build_output: &named.build.output,
                replay,
            });
        }

        if game == 0 && !named.build.output.is_empty() {
            self.begin_paragraph()?;
            streams::print_line(format_args!("{}: the build printed", named.name))?;
            print_quoted(&named.build.output)?;
        }
        if outcome.verdict != Verdict::Solved {
            self.print_failure(place, game, outcome, replay)?;
        }
        Ok(())
    }

    fn begin_paragraph(&mut self) -> Result<()> {
        match std::mem::replace(&mut self.has_printed, true) {
            true => streams::print_line(""),
            false => Ok(()),
        }
    }

    fn print_failure(
        &mut self,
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
        self.begin_paragraph()?;

        let mut heading = self.bots[place].name.clone();
        if has_played {
            heading += &format!(", {}", self.games.name(game));
        }
        streams::print_line(format_args!("{heading}: {}", outcome.verdict))?;
        streams::print_line(format_args!("  {}.", text::capitalised(&outcome.detail)))?;
        // A failed build's errors have usually just been printed with its output, so they are not
        // printed twice.
        let build_output = &self.bots[place].build.output;
        if has_played
            || !outcome
                .error_lines
                .iter()
                .all(|line| build_output.contains(line))
        {
            print_quoted(&outcome.error_lines)?;
        }
        if has_played {
            streams::print_line(format_args!("  Watch it: {replay}"))?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<Status> {
        // The CSV file, the JUnit file and the ranking are each tried, even if another fails.
        let csv = match &self.judge.csv {
            Some(path) => streams::write(Some(path), |out| self.standings.write_csv(out)),
            None => Ok(()),
        };
        let junit = match &self.judge.junit {
            Some(path) => streams::write(Some(path), |out| self.junit.write(out)),
            None => Ok(()),
        };
        if !self.judge.json && self.printing.is_ok() {
            self.printing = self.begin_paragraph().and_then(|()| self.print_ranking());
        }

        csv.and(junit).and(self.printing)?;
        Ok(Status::success_if(self.last_failure.is_none()))
    }

    fn print_ranking(&self) -> Result<()> {
        let heading = if self.judge.class.is_some() {
            "Student"
        } else {
            "Bot"
        };
        let names = self.bots.iter().map(|named| named.name.as_str());
        let widest = names.chain([heading]).map(text::width).max().unwrap_or(0);
        let print_row = |rank: &str, name: &str, solved: &str, mean: &str, others: &str| {
            let padding = " ".repeat((widest - text::width(name)) as usize);
            streams::print_line(
                format!("{rank:>4}  {name}{padding}  {solved:>9}  {mean:>10}  {others}").trim_end(),
            )
        };

        print_row("Rank", heading, "Solved", "Mean score", "")?;
        for row in ranking(&self.standings) {
            print_row(
                &row.rank.to_string(),
                &row.name,
                &row.solved,
                &row.mean_score,
                &row.other_verdicts,
            )?;
        }
        Ok(())
    }
}

fn print_quoted(lines: &[String]) -> Result<()> {
    lines
        .iter()
        .try_for_each(|line| streams::print_line(format_args!("  | {line}")))
}

/// A whole score is written without a decimal point.
fn number(score: f64) -> Option<Number> {
    match score.fract() {
        0.0 => Some((score as u64).into()),
        _ => Number::from_f64(score),
    }
}
