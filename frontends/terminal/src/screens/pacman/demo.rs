//! The `best` bot playing, behind the menu and in the launcher.

use std::time::Duration;

use anyhow::Result;
use parlour_core::Size;
use parlour_judge::referee::PacmanReferee;
use parlour_judge::{Bot, Limits, Match, Progress};
use parlour_pacman::{Difficulty, Game, Phase, Playlist, generate};

use super::board::Zoom;
use super::game_view::GameView;
use crate::ui::{Area, Surface};

/// Small enough for sprites in the launcher at 80x24.
const PREVIEW_LEVEL: &str = "\
%%%%%%%%%%
%oG...G..%
%.%%%.%%.%
%.%%%.%%.%
%.%%%.%%.%
%G..P...G%
%%%%%%%%%%";

pub struct Demo {
    game: Match<PacmanReferee>,
}

impl Demo {
    /// A game that is past its first pause.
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

    /// A game in full flight.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let wide = generate(Size::new(21, 15), 5)?;
        let (level, ticks) = if Zoom::Pixels.fits(wide.size(), area) {
            (wide, 300)
        } else {
            (PREVIEW_LEVEL.parse()?, 6)
        };

        let mut demo = Self::new(&Playlist::new([level])?, Difficulty::Normal);
        for _ in 0..ticks {
            demo.tick();
        }
        let zoom = if surface.has_colour() {
            Zoom::Pixels
        } else {
            Zoom::Characters
        };
        GameView::default().draw(surface, area, zoom, demo.game());
        Ok(())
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
