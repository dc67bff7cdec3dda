//! The tests of a bot that steers Pac-Man's ghosts.

mod interview;

use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail};
use parlour_episode::pacman::Rung;
use parlour_judge::referee::PacmanReferee;
use parlour_judge::{Bot, Game, Limits, Match, command_line};
use parlour_pacman::{Phase, Playlist};
use parlour_sandbox::{Caps, Ending, Input, Sandbox};

use self::interview::Interview;
use super::{Checker, Run};
use crate::feedback::verbatim;
use crate::findings::Finding;
use crate::lab::{Check, GhostRule};
use crate::{BotProject, Findings, Scratch, Work};

/// Pac-Man has one life and a random start, against four ghosts of normal speed.
const RUNG: u32 = 4;
/// This only catches a bot that is asleep. One that computes meets its cap on processor time.
const TURN_LIMIT: Duration = Duration::from_secs(20);

pub(super) fn check(checker: &Checker, work: &mut Work, scratch: &Scratch) -> Result<Findings> {
    let lab = checker.lab;
    let project = match BotProject::find(work, Game::Ghosts) {
        Ok(project) => project,
        Err(reason) => return Ok(Findings::all_failed(lab, &reason)),
    };
    project.require_tools(&checker.confinement)?;
    project.supply(work, Game::Ghosts, true);
    work.write_to(scratch.path())?;

    let ghosts = StudentsGhosts {
        checker,
        scratch,
        folder: scratch.path().join(&project.folder),
        project,
    };

    let (notes, is_built) = ghosts.build()?;
    if !is_built {
        return Ok(Findings::all_failed(lab, &notes.concat()));
    }
    let interview = match Interview::hold(lab, &ghosts)? {
        Ok(interview) => interview,
        Err(reason) => {
            return Ok(Findings {
                notes,
                ..Findings::all_failed(lab, &reason)
            });
        }
    };

    // The games come first, since a fault in any of them counts against legal play.
    let mut fault = None;
    let mut tests = Vec::new();
    for test in &lab.tests {
        tests.push(match &test.check {
            Check::Ghosts(GhostRule::Legal) => None,
            Check::Ghosts(GhostRule::Different) => Some(interview.differences()),
            Check::Hunt {
                pacman,
                games,
                catches,
            } => Some(ghosts.hunt(pacman, *games, *catches, &mut fault)?),
            _ => bail!("{} is not a test of ghosts", test.name),
        });
    }
    let legality = fault.map_or_else(|| Finding::passed(""), Finding::failed);
    Ok(Findings {
        notes,
        tests: tests
            .into_iter()
            .map(|test| test.unwrap_or(legality.clone()))
            .collect(),
        picture: None,
    })
}

struct StudentsGhosts<'a> {
    checker: &'a Checker,
    scratch: &'a Scratch,
    project: BotProject,
    folder: PathBuf,
}

impl StudentsGhosts<'_> {
    /// Returns what the compiler said, and whether it succeeded.
    fn build(&self) -> Result<(Vec<String>, bool)> {
        let Some(line) = self.project.build_command() else {
            return Ok((Vec::new(), true));
        };
        let sandbox = self
            .checker
            .confinement
            .for_tools(self.scratch.path())
            .building();
        let mut shell = Command::new("sh");
        shell.args(["-c", &line]).current_dir(&self.folder);
        let run = Run::of(&sandbox, &mut shell, Input::Ending(b""))?;

        let said = verbatim(&self.without_our_paths(&run.errors), 40);
        let note = match run.ending {
            Ending::Status(0) if said.is_empty() => None,
            Ending::Status(0) => Some(format!("The compiler warned:\n{said}")),
            Ending::Stopped(breach) => Some(format!(
                "The compiler {}, and was stopped.",
                breach.description()
            )),
            _ => Some(format!(
                "Your bot does not build. The compiler said:\n{said}"
            )),
        };
        Ok((Vec::from_iter(note), run.is_success()))
    }

    /// Runs the bot on a whole game's messages at once.
    fn run(&self, messages: &str) -> Result<Run> {
        let words = self.project.run_words();
        let mut command = match words[0]
            .to_str()
            .and_then(|program| program.strip_prefix("./"))
        {
            Some(own) => Command::new(self.folder.join(own)),
            None => Command::new(&words[0]),
        };
        command.args(&words[1..]).current_dir(&self.folder);

        let sandbox = self.checker.sandbox(self.scratch);
        let mut run = Run::of(&sandbox, &mut command, Input::Ending(messages.as_bytes()))?;
        run.errors = self.without_our_paths(&run.errors);
        Ok(run)
    }

    /// Plays until the ghosts have made their `catches`. The first of their faults is kept in
    /// `fault`, and ends the test.
    fn hunt(
        &self,
        pacman: &str,
        games: u64,
        catches: u64,
        fault: &mut Option<String>,
    ) -> Result<Finding> {
        let line = command_line(self.project.run_words());
        let bot = line
            .parse::<Bot>()?
            .in_folder(&self.folder)
            .in_sandbox(self.sandbox_for_games());
        let watch = |seed: u64| {
            let command = format!(
                "parlour pacman --rung {RUNG} --seed {seed} --bot {pacman} --ghosts {}",
                command_line([&line])
            );
            verbatim(&command, 1)
        };
        let (mut caught, mut first_escape) = (0, None);

        for seed in 1..=games {
            let referee = PacmanReferee::new(new_game(seed)?).with_ghosts(bot.clone());
            let mut game = Match::start(
                referee,
                &Bot::built_in(pacman),
                seed,
                Limits::turn(TURN_LIMIT),
            )?;
            let outcome = game.finish();

            if game.have_ghosts_failed() {
                let detail = outcome
                    .detail
                    .split_once(": ")
                    .map_or(&*outcome.detail, |(_, own)| own);
                let said = verbatim(&outcome.error_lines.join("\n"), 8);
                let feedback = self.without_our_paths(&format!(
                    "In game {seed} against the {pacman} Pac-Man, your bot broke down: \
                     {detail}.\n{said}To watch that game:\n{}",
                    watch(seed)
                ));
                fault.get_or_insert(feedback.clone());
                return Ok(Finding::new(caught as f64 / catches as f64, feedback));
            }
            match game.referee().pacman().phase() {
                Phase::GameOver => caught += 1,
                _ => _ = first_escape.get_or_insert(seed),
            }
            if caught == catches {
                return Ok(Finding::passed(""));
            }
        }

        Ok(Finding::new(
            caught as f64 / catches as f64,
            format!(
                "Your ghosts caught him in {caught} of {games} games, and need {catches} for \
                 all the points. To watch a game in which he gets away:\n{}",
                watch(first_escape.unwrap_or(1))
            ),
        ))
    }

    /// In a game, a bot sleeps between its turns, and the judge limits its output.
    fn sandbox_for_games(&self) -> Sandbox {
        let sandbox = self.checker.sandbox(self.scratch);
        let mut caps = sandbox.caps();
        caps.sleeping = None;
        caps.file_size = Caps::default().file_size;
        sandbox.with_caps(caps)
    }

    fn without_our_paths(&self, text: &str) -> String {
        text.replace(
            &format!("{}/", self.folder.components().as_path().display()),
            "",
        )
    }
}

fn new_game(seed: u64) -> Result<parlour_pacman::Game> {
    let rung = Rung::numbered(RUNG).expect("the ladder has it");
    Ok(parlour_pacman::Game::with_variant(
        &Playlist::built_in(),
        rung.difficulty,
        rung.variant,
        seed,
    )?)
}
