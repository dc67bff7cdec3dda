//! The game playing itself, behind the menu and in the launcher.

use anyhow::Result;
use parlour_core::Size;
use parlour_pacman::{Action, Difficulty, Game, Phase, Playlist, autopilot, generate};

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
    game: Game,
}

impl Demo {
    /// A game that is past its first pause.
    pub fn new(playlist: &Playlist, difficulty: Difficulty) -> Self {
        let mut game = Game::new(playlist, difficulty, 1);
        while game.phase() == Phase::Ready {
            game.tick();
        }
        Self { game }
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
        GameView::default().draw(surface, area, zoom, &demo.game);
        Ok(())
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn tick(&mut self) {
        let game = &mut self.game;
        let is_at_cell = game.tick().reached_cell;
        let is_standing = game.phase() == Phase::Playing && !game.pacman().is_moving;

        if (is_at_cell || is_standing)
            && let Some(way) = autopilot(game)
        {
            game.apply(Action::Steer(way));
        }
        if game.phase() == Phase::GameOver {
            *self = Self::new(game.playlist(), game.difficulty());
        }
    }
}
