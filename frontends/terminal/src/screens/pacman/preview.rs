//! The launcher's picture of Pac-Man.

use anyhow::Result;
use parlour_core::Size;
use parlour_pacman::{Difficulty, Playlist, generate};
use parlour_play::pacman::Demo;

use super::board::Zoom;
use super::game_view::GameView;
use crate::ui::{Area, Surface};

/// A level that is small enough to be drawn with sprites in the launcher, in a window of 80x24.
const PREVIEW_LEVEL: &str = "\
%%%%%%%%%%
%oG...G..%
%.%%%.%%.%
%.%%%.%%.%
%.%%%.%%.%
%G..P...G%
%%%%%%%%%%";

/// Draws a game that the best bot has played for a while.
pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
    let wide = generate(Size::new(21, 15), 5)?;
    let (level, ticks) = if Zoom::Pixels.fits(wide.size(), area) {
        (wide, 300)
    } else {
        (PREVIEW_LEVEL.parse()?, 6)
    };

    let mut demo = Demo::new(&Playlist::new([level])?, Difficulty::Normal);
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
