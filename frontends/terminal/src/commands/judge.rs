//! `parlour judge`

mod bots;
mod class;
mod games;
mod junit;
mod outputs;
mod report;
mod source;
mod timeouts;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use parlour_core::Size;
use parlour_judge::{Bot, Game, Ghosts, Limits, Outcome};
use parlour_labs::Confinement;
use parlour_pacman::Playlist;
use parlour_play::judging::{SeedRange, Settings};
use parlour_sandbox::Sandbox;
use parlour_slide::Shuffle;

use self::bots::NamedBot;
use self::games::Games;
use self::report::Report;
use self::source::RunResult;
use self::timeouts::Timeouts;
use super::bot::TurnLimit;
use super::jobs::{self, Jobs};
use super::progress::Progress;
use super::{Status, mouse, one_of, pacman, streams};
use crate::terminal;

const CLASS_HEADING: &str = "A class";
const GAME_HEADING: &str = "The game's own options";

/// Grade bots without a screen. The status is 1 unless every run is solved
#[derive(Args)]
#[command(after_help = "Without --sandbox, each bot runs with your rights.
On Windows, use double quotes, and py for python3.

Examples:
  parlour judge navigate --bot 'python3 bot.py'
  parlour judge pacman --bot ./bot --bot best --difficulty hard --seeds 1..20
  parlour judge pacman --bot ./bot --rung 3
  parlour judge pacman --bot best --ghosts ./ghosts
  parlour judge mouse --bot ./mouse contest-mazes
  parlour judge navigate --class submissions.zip --sandbox
  parlour judge maze --class submissions --build make --bot ./bot --csv marks.csv")]
pub struct Judge {
    /// The game
    #[arg(value_parser = one_of(Game::ALL, Game::name))]
    game: Game,
    /// Mazes, boards or levels, or folders of them, in place of those that the seeds make
    #[arg(value_name = "FILE", conflicts_with_all = ["size", "shuffle"])]
    files: Vec<PathBuf>,
    /// A built-in's name, or a command line. Give several to compare them
    #[arg(long = "bot", value_name = "BOT", required_unless_present = "class")]
    bots: Vec<Bot>,
    /// The seeds, with both ends [default: 1..100, or each FILE once]
    #[arg(long, value_name = "A..B")]
    seeds: Option<SeedRange>,
    #[command(flatten)]
    jobs: Jobs,
    #[command(flatten)]
    limit: TurnLimit,
    /// Print a JSON object for each run, and no summary
    #[arg(long)]
    json: bool,
    /// Write a JUnit report
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Write the ranking for a spreadsheet
    #[arg(long, value_name = "FILE")]
    csv: Option<PathBuf>,
    /// Confine each bot to a throwaway copy of its folder
    #[arg(long)]
    sandbox: bool,
    /// The ghosts' bot as it is run, which with --sandbox is not as it was given.
    #[arg(skip)]
    running_ghosts: Option<Bot>,

    /// The zip from Moodle or Canvas, or a folder with a folder for each student. Without --bot,
    /// each student's language is found
    #[arg(long, value_name = "DIR", help_heading = CLASS_HEADING)]
    class: Option<PathBuf>,
    /// A shell command that builds the bot there
    #[arg(long, value_name = "CMD", requires = "class", help_heading = CLASS_HEADING)]
    build: Option<String>,
    /// The time that each build has
    #[arg(long, value_name = "N", default_value = "60", requires = "class")]
    #[arg(help_heading = CLASS_HEADING)]
    build_seconds: u64,
    /// Give up on a student's bot after this many timeouts in a row, or with 0 never
    #[arg(long, value_name = "N", default_value = "5", requires = "class")]
    #[arg(help_heading = CLASS_HEADING)]
    max_timeouts: usize,

    /// The size, as for the game itself
    #[arg(long, value_name = "WxH", help_heading = GAME_HEADING)]
    size: Option<Size>,
    #[command(flatten, next_help_heading = GAME_HEADING)]
    pacman: pacman::Rules,
    /// Slide's kind of shuffle [default: classic]
    #[arg(long, value_name = "KIND", value_parser = one_of(Shuffle::ALL, Shuffle::name))]
    #[arg(help_heading = GAME_HEADING)]
    shuffle: Option<Shuffle>,
    #[command(flatten, next_help_heading = GAME_HEADING)]
    mouse: mouse::Rules,
}

impl Judge {
    pub fn run(mut self) -> Result<Status> {
        self.bots.iter().try_for_each(|bot| bot.check(self.game))?;
        terminal::stop_bots_on_signals()?;
        let confinement = self.confinement()?;
        let given = |bot| NamedBot::given(bot, confinement.as_ref());

        let mut bots = match &self.class {
            Some(path) => class::bots(&self, path, confinement.as_ref())?,
            None => self.bots.iter().map(given).collect::<Result<_>>()?,
        };
        let ghosts = self.pacman.ghosts.as_ref().map(given).transpose()?;
        self.running_ghosts = ghosts.as_ref().map(|named| named.running.clone());
        self.check_ghosts()?;
        outputs::check(&self, &bots)?;
        let games = Games::new(&self)?;
        outputs::check_against(&self, &games.paths())?;
        if outputs::files(&self).next().is_some() {
            streams::continue_on_broken_pipe();
        }
        let runs = bots
            .len()
            .checked_mul(games.count())
            .context("there are too many runs")?;

        class::warn_if_unconfined(&self);
        let pool = self.jobs.pool()?;
        bots::build(&mut bots, Duration::from_secs(self.build_seconds), &pool);

        let max_timeouts =
            Some(self.max_timeouts).filter(|&count| count > 0 && self.class.is_some());
        let timeouts = Timeouts::new(bots.len(), max_timeouts);
        let progress = Progress::new("Judging", runs);
        let mut report = Report::new(&self, &bots, &games);
        let bot_and_game = |run: usize| (run / games.count(), run % games.count());
        let play = |run| {
            let (bot, game) = bot_and_game(run);
            let start = Instant::now();
            let played = timeouts
                .unplayed(bot)
                .map_or_else(|| self.play(&bots[bot], &games, game), Ok);
            (played, start.elapsed())
        };
        jobs::in_order(&pool, runs, play, |run, (played, time)| {
            let (bot, game) = bot_and_game(run);
            progress.add(1);
            progress.while_hidden(|| report.add(bot, game, timeouts.count(bot, played?), time))
        })?;

        drop(progress);
        report.finish()
    }

    fn confinement(&self) -> Result<Option<Confinement>> {
        if !self.sandbox {
            return Ok(None);
        }
        Sandbox::check()
            .context("this system cannot confine bots, so use a container in place of --sandbox")?;
        let private = self
            .files
            .iter()
            .chain(&self.class)
            .chain(&self.csv)
            .chain(&self.junit);
        Ok(Some(Confinement::Hiding(private.cloned().collect())))
    }

    /// Starts the ghosts' bot once, so that no student is blamed if it cannot be started.
    fn check_ghosts(&self) -> Result<()> {
        let Some(bot) = &self.running_ghosts else {
            return Ok(());
        };
        let game = self.game;
        ensure!(game == Game::Pacman, "{game} has no --ghosts; leave it out");

        let trial = self.pacman.chosen().game(&Playlist::built_in(), 1)?;
        Ghosts::start(&trial, bot, Limits::default())?;
        Ok(())
    }

    fn settings(&self) -> Settings {
        Settings {
            game: self.game,
            size: self.size,
            pacman: self.pacman.chosen(),
            shuffle: self.shuffle,
            mouse: self.mouse.chosen(),
            turn_ms: self.limit.turn_ms,
        }
    }

    fn play(&self, named: &NamedBot, games: &Games, game: usize) -> Result<RunResult> {
        if let Some(failure) = &named.build.failure {
            return Ok(failure.clone().into());
        }
        match games.play(game, &named.running, self.settings().limits())? {
            // One student's missing program must not stop the rest.
            Err(error) if self.class.is_some() => {
                Ok(Outcome::not_started(error.to_string()).into())
            }
            played => Ok(played?),
        }
    }
}
