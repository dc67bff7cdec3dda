//! The game that a seed stands for, once the game's own options are chosen.

use std::time::Duration;

use anyhow::{Result, ensure};
use parlour_core::Size;
use parlour_judge::referee::{
    MazeReferee, MouseReferee, NavigateReferee, PacmanReferee, SlideReferee,
};
use parlour_judge::{Bot, Game, Limits, Match, Outcome, Progress, Referee};
use parlour_maze::Maze;
use parlour_maze::mouse::CONTEST_CELLS;
use parlour_navigate::Course;
use parlour_pacman::Playlist;
use parlour_slide::{Board, Shuffle};

use crate::{mouse, pacman};

/// A game and its options. An option that is `None` has its usual value.
#[derive(Clone, Copy, Debug)]
pub struct Settings {
    pub game: Game,
    pub size: Option<Size>,
    pub pacman: pacman::Rules,
    pub shuffle: Option<Shuffle>,
    pub mouse: mouse::Rules,
    pub turn_ms: Option<u64>,
}

type ForSeed<R> = Box<dyn Fn(u64) -> Result<R> + Sync>;

/// A function that makes the referee for a seed.
pub enum Referees {
    Navigate(ForSeed<NavigateReferee>),
    Maze(ForSeed<MazeReferee>),
    Slide(ForSeed<SlideReferee>),
    Pacman(ForSeed<PacmanReferee>),
    Mouse(ForSeed<MouseReferee>),
}

impl Settings {
    pub fn usual(game: Game) -> Self {
        Self {
            game,
            size: None,
            pacman: pacman::Rules::default(),
            shuffle: None,
            mouse: mouse::Rules::default(),
            turn_ms: None,
        }
    }

    /// The size that is played, in a game that has one.
    pub fn played_size(&self) -> Option<Size> {
        let usual = match self.game {
            Game::Navigate => Course::DEFAULT_SIZE,
            Game::Maze => Maze::DEFAULT_CELLS,
            Game::Slide => Board::DEFAULT_SIZE,
            Game::Mouse => CONTEST_CELLS,
            _ => return None,
        };
        Some(self.size.unwrap_or(usual))
    }

    pub fn limits(&self) -> Limits {
        let turn = self.turn_ms.map(Duration::from_millis);
        turn.map(Limits::turn).unwrap_or_default()
    }

    pub fn referees(&self) -> Referees {
        let (shuffle, rules) = (self.shuffle.unwrap_or_default(), self.mouse);
        match (self.game, self.played_size()) {
            (Game::Navigate, Some(size)) => Referees::Navigate(Box::new(move |seed| {
                Ok(NavigateReferee::new(Course::new(seed, size)?))
            })),
            (Game::Maze, Some(cells)) => Referees::Maze(Box::new(move |seed| {
                Ok(MazeReferee::new(parlour_maze::generate(cells, seed)?)?)
            })),
            (Game::Slide, Some(size)) => Referees::Slide(Box::new(move |seed| {
                Ok(SlideReferee::new(shuffle.board(size, seed)?)?)
            })),
            (Game::Mouse, Some(cells)) => {
                Referees::Mouse(Box::new(move |seed| rules.for_seed(cells, seed)))
            }
            _ => Referees::Pacman(self.pacman_referees(Playlist::built_in())),
        }
    }

    pub fn pacman_referees(&self, playlist: Playlist) -> ForSeed<PacmanReferee> {
        let rules = self.pacman;
        Box::new(move |seed| Ok(PacmanReferee::new(rules.game(&playlist, seed)?)))
    }

    /// The options that were chosen, as flags for a command line. An option of another game is an
    /// error.
    pub fn flags(&self) -> Result<Vec<String>> {
        let game = self.game;
        let mut flags = Vec::new();
        let mut add = |flag: &str, value: String, applies: bool| {
            ensure!(applies, "{} has no {flag}; leave it out", game.name());
            flags.extend([flag.to_owned(), value]);
            Ok(())
        };

        if let Some(size) = self.size {
            add("--size", size.to_string(), game != Game::Pacman)?;
        }
        if let Some(difficulty) = self.pacman.difficulty {
            let name = difficulty.name().into();
            add("--difficulty", name, game == Game::Pacman)?;
        }
        if let Some(count) = self.pacman.ghost_count {
            add("--ghost-count", count.to_string(), game == Game::Pacman)?;
        }
        if let Some(rung) = self.pacman.rung {
            add("--rung", rung.to_string(), game == Game::Pacman)?;
        }
        if let Some(shuffle) = self.shuffle {
            add("--shuffle", shuffle.name().into(), game == Game::Slide)?;
        }
        if let Some(finish) = self.mouse.finish {
            add("--finish", finish.name().into(), game == Game::Mouse)?;
        }
        if let Some(max_moves) = self.mouse.max_moves {
            add("--max-moves", max_moves.to_string(), game == Game::Mouse)?;
        }
        if let Some(turn_ms) = self.turn_ms {
            add("--turn-ms", turn_ms.to_string(), true)?;
        }
        Ok(flags)
    }

    /// Plays a whole game with the built-in bot called `name`.
    pub fn play_built_in(&self, name: &str, seed: u64) -> Result<Outcome> {
        Ok(self.start(&Bot::built_in(name), seed)?.finish())
    }

    pub(super) fn start(&self, bot: &Bot, seed: u64) -> Result<Box<dyn AnyMatch>> {
        let limits = self.limits();
        Ok(match self.referees() {
            Referees::Navigate(new) => Box::new(Match::start(new(seed)?, bot, seed, limits)?),
            Referees::Maze(new) => Box::new(Match::start(new(seed)?, bot, seed, limits)?),
            Referees::Slide(new) => Box::new(Match::start(new(seed)?, bot, seed, limits)?),
            Referees::Pacman(new) => Box::new(Match::start(new(seed)?, bot, seed, limits)?),
            Referees::Mouse(new) => Box::new(Match::start(new(seed)?, bot, seed, limits)?),
        })
    }
}

/// A [`Match`] of any game, for code that does not look at the board.
pub(super) trait AnyMatch {
    /// Takes up to `count` steps without waiting for the bot, and returns how many it took.
    fn play_on(&mut self, count: usize) -> usize;
    fn finish(&mut self) -> Outcome;
    fn outcome(&self) -> Option<&Outcome>;
    fn time_left(&self) -> Option<Duration>;
}

impl<R: Referee> AnyMatch for Match<R> {
    fn play_on(&mut self, count: usize) -> usize {
        let moves = |_: &usize| self.step(Duration::ZERO) == Progress::Moved;
        (0..count).take_while(moves).count()
    }

    fn finish(&mut self) -> Outcome {
        Match::finish(self)
    }

    fn outcome(&self) -> Option<&Outcome> {
        Match::outcome(self)
    }

    fn time_left(&self) -> Option<Duration> {
        Match::time_left(self)
    }
}
