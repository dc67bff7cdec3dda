//! `parlour-judge` 0.1.0

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use parlour_core::{BitGrid, Direction, Point};
use parlour_judge::referee::{
    MazeReferee, MouseReferee, NavigateReferee, PacmanReferee, SlideReferee,
};
use parlour_judge::{
    Bot, BotError, BuiltIn, Game, Junit, Language, Limits, Match, Outcome, Progress, Referee,
    Standing, Standings, StarterFile, Verdict, build, serve_navigator, starter, stop_all_bots,
};
use parlour_maze::mouse::{Mouse, Sketch};
use parlour_maze::{Maze, MazeError, Route};
use parlour_navigate::{Action, Course, Navigator, Run};
use parlour_slide::{Board, BoardError};

use crate::AutoTraits;

functions! {
    fn build(command: &str, folder: &Path, limit: Duration) -> Result<(), Outcome>;
    fn serve_navigator(navigator: impl Navigator) -> io::Result<()>;
    fn starter(game: Game, language: Language) -> Vec<StarterFile>;
    fn stop_all_bots();
}

implements!(Bot: Clone, Debug, Display, Eq, FromStr<Err = BotError>, AutoTraits);
methods!(impl Bot {
    fn built_in(name: &str) -> Bot;
    fn in_folder(self, folder: impl Into<PathBuf>) -> Bot;
    fn is_built_in(&self) -> bool;
    fn check(&self, game: Game) -> Result<(), BotError>;
});

implements!(BotError: Error, Send, Sync, Unpin);
variants!(BotError {
    BadCommandLine(String),
    UnknownBuiltIn { name: String, game: Game, .. },
    CannotStart { program: String, cause: io::Error, .. },
    ..
});

implements!(BuiltIn: Copy, Debug, Eq, AutoTraits);
fields! { BuiltIn { name: &'static str, description: &'static str, .. } }

implements!(Game: Copy, Debug, Eq, Hash, AutoTraits);
variants! { Game { Navigate, Maze, Slide, Pacman, Mouse, .. } }
const _: &[Game] = Game::ALL;
methods!(impl Game {
    fn name(self) -> &'static str;
    fn built_in_bots(self) -> &'static [BuiltIn];
    fn high_score_wins(self) -> bool;
});

implements!(Junit: Clone, Debug, Default, Display, AutoTraits);
methods!(impl Junit {
    fn add(&mut self, bot: &str, case: &str, outcome: &Outcome, replay: &str);
});

implements!(Language: Copy, Debug, Eq, Hash, AutoTraits);
variants! { Language { Python, Cpp, Rust, .. } }
const _: &[Language] = Language::ALL;
methods!(impl Language {
    fn name(self) -> &'static str;
    fn build_command(self) -> Option<&'static str>;
    fn run_command(self) -> &'static str;
});

implements!(Limits: Copy, Debug, Default, Eq, AutoTraits);
fields! { Limits { turn: Option<Duration>, .. } }
methods!(impl Limits {
    fn turn(turn: Duration) -> Limits;
});

implements!(Match<SlideReferee>: Debug, Send, Unpin);
methods!(
    impl<R: Referee> Match<R> {
        fn start(referee: R, bot: &Bot, seed: u64, limits: Limits) -> Result<Match<R>, BotError>;
        fn finish(&mut self) -> Outcome;
        fn step(&mut self, patience: Duration) -> Progress;
        fn referee(&self) -> &R;
        fn referee_mut(&mut self) -> &mut R;
        fn outcome(&self) -> Option<&Outcome>;
        fn silence(&self) -> Option<Duration>;
        fn error_lines(&self, most: usize) -> Vec<String>;
    }
);

implements!(Outcome: Clone, Debug, PartialEq, AutoTraits);
fields!(Outcome {
    verdict: Verdict,
    score: Option<f64>,
    detail: String,
    error_lines: Vec<String>,
    ..
});
methods!(impl Outcome {
    fn not_started(detail: impl Into<String>) -> Outcome;
});

implements!(Progress: Copy, Debug, Eq, AutoTraits);
variants! { Progress { Moved, Waiting, Over } }

// Users can call a `Referee`, but cannot write one.
methods!(
    impl<R: Referee> R {
        fn game(&self) -> Game;
        fn score(&self) -> f64;
        fn optimal(&self) -> Option<usize>;
    }
);
const _: fn(&SlideReferee) -> &dyn parlour_judge::referee::Referee = |referee| referee;
const _: fn(&dyn Referee) -> &dyn Send = |referee| referee;

implements!(Standing: Clone, Debug, AutoTraits);
methods!(impl Standing {
    fn name(&self) -> &str;
    fn runs(&self) -> usize;
    fn count(&self, verdict: Verdict) -> usize;
    fn mean_score(&self) -> Option<f64>;
    fn first_failure(&self) -> Option<&str>;
});

implements!(Standings: Clone, Debug, AutoTraits);
methods!(impl Standings {
    fn new(game: Game, names: impl IntoIterator<Item = String>) -> Standings;
    fn add(&mut self, bot: usize, outcome: &Outcome);
    fn ranked(&self) -> Vec<(usize, &Standing)>;
    fn write_csv(&self, writer: impl Write) -> io::Result<()>;
});

implements!(StarterFile: Clone, Debug, Eq, AutoTraits);
fields! { StarterFile { name: &'static str, text: String, .. } }

implements!(Verdict: Copy, Debug, Display, Eq, Hash, AutoTraits);
variants! { Verdict { Solved, Failed, Timeout, Crashed, Protocol, .. } }
const _: &[Verdict] = Verdict::ALL;
methods!(impl Verdict {
    fn name(self) -> &'static str;
});

implements!(MazeReferee: Clone, Debug, Referee, AutoTraits);
methods!(impl MazeReferee {
    fn new(maze: Maze) -> Result<MazeReferee, MazeError>;
    fn maze(&self) -> &Maze;
    fn shortest(&self) -> &Route;
    fn moves(&self) -> &[Direction];
    fn position(&self) -> Point;
    fn trail(&self) -> &BitGrid;
    fn answer_length(&self) -> Option<usize>;
});

implements!(MouseReferee: Clone, Debug, Referee, AutoTraits);
const _: u64 = MouseReferee::DEFAULT_MAX_MOVES;
methods!(impl MouseReferee {
    fn new(mouse: Mouse) -> MouseReferee;
    fn with_max_moves(self, max_moves: u64) -> MouseReferee;
    fn with_sketch(self) -> MouseReferee;
    fn mouse(&self) -> &Mouse;
    fn place(&self) -> Point;
    fn sketch(&self) -> Option<&Sketch>;
    fn crashes(&self) -> u64;
    fn press_reset(&mut self);
});

implements!(NavigateReferee: Clone, Debug, Referee, AutoTraits);
methods!(impl NavigateReferee {
    fn new(course: Course) -> NavigateReferee;
    fn run(&self) -> &Run;
    fn steer(&mut self, action: Action);
});

implements!(PacmanReferee: Clone, Debug, Referee, AutoTraits);
methods!(impl PacmanReferee {
    fn new(game: parlour_pacman::Game) -> PacmanReferee;
    fn pacman(&self) -> &parlour_pacman::Game;
});

implements!(SlideReferee: Clone, Debug, Referee, AutoTraits);
methods!(impl SlideReferee {
    fn new(board: Board) -> Result<SlideReferee, BoardError>;
    fn board(&self) -> &Board;
    fn moves(&self) -> &[Direction];
    fn answer_length(&self) -> Option<usize>;
});
