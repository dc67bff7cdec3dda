//! A demonstration in which the `best` bot plays one game after another.

use std::time::Duration;

use parlour_judge::referee::PacmanReferee;
use parlour_judge::{Bot, Limits, Match, Progress};
use parlour_pacman::{Difficulty, Game, Phase, Playlist};

pub struct Demo {
    game: Match<PacmanReferee>,
}

impl Demo {
    /// Starts a game, and skips the pause at its beginning.
    pub fn new(playlist: &Playlist, difficulty: Difficulty) -> Self {
        Self::of(Game::new(playlist, difficulty, 1))
    }

    fn of(mut game: Game) -> Self {
        while game.phase() == Phase::Ready {
            game.tick();
        }
        let started = Match::start(
            PacmanReferee::new(game),
            &Bot::built_in("best"),
            0,
            Limits::default(),
        );
        Self {
            game: started.expect("every game has a bot of that name"),
        }
    }

    pub fn game(&self) -> &Game {
        self.game.referee().pacman()
    }

    pub fn tick(&mut self) {
        if self.game.step(Duration::MAX) == Progress::Over {
            let game = self.game();
            *self = Self::of(Game::new(
                game.playlist(),
                game.difficulty(),
                game.seed() + 1,
            ));
        }
    }
}
