//! Lets time pass for any game.

use std::time::Duration;

use parlour_play::animals::guesser::GuesserGame;
use parlour_play::bots::{BotWatch, Watchable};
use parlour_play::maze::walk::MazeWalk;
use parlour_play::maze::watch::MazeWatch;
use parlour_play::navigate::NavigateGame;
use parlour_play::pacman::editor::LevelEditor;
use parlour_play::pacman::game::PacmanGame;
use parlour_play::pacman::menu::PacmanMenu;
use parlour_play::pacman::replay::ReplayViewer;
use parlour_play::slide::SlideGame;
use parlour_play::slide::replay::SlideReplay;

pub trait Wait {
    /// Lets time pass as a front end does, from one waking to the next.
    fn wait(&mut self, seconds: f64);
}

macro_rules! wait {
    () => {
        fn wait(&mut self, seconds: f64) {
            let mut left = Duration::from_secs_f64(seconds);
            while !left.is_zero() {
                let step = self.wake_after().map_or(left, |wake| wake.min(left));
                self.advance(step);
                left -= step;
            }
        }
    };
    ($($game:ty),+) => {
        $(impl Wait for $game { wait!(); })+
    };
}

wait!(GuesserGame, MazeWalk, MazeWatch, NavigateGame, SlideGame);
wait!(
    SlideReplay,
    LevelEditor,
    PacmanGame,
    PacmanMenu,
    ReplayViewer
);

impl<R: Watchable> Wait for BotWatch<R> {
    wait!();
}
