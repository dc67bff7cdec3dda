//! How a window is shared between the maze and the panel.

use parlour_pacman::Game;

use crate::screens::pacman::board::Zoom;
use crate::ui::{Area, Surface};

/// Where the parts go.
#[derive(Clone, Copy)]
pub struct Layout {
    pub zoom: Zoom,
    pub maze: Area,
    /// There is none when the maze needs the whole width.
    pub panel: Option<Area>,
}

impl Layout {
    /// The largest zoom at which the level shows whole. If `needs_panel`, it scrolls to leave room.
    pub fn new(surface: &Surface, area: Area, game: &Game, needs_panel: bool) -> Self {
        /// Dialogs lie over the maze, so that the panel stays readable.
        const NARROWEST_MAZE: i32 = 36;
        const NARROWEST_PANEL: i32 = 25;
        const WIDEST_PANEL: i32 = 45;

        let size = game.level().size();
        let beside_panel = Area {
            width: area.width - NARROWEST_PANEL,
            ..area
        };
        let room = if needs_panel { beside_panel } else { area };
        let can_show_sprites = area.is_large() && surface.has_colour();
        let zoom = if can_show_sprites && Zoom::Pixels.fits(size, room) {
            Zoom::Pixels
        } else {
            Zoom::Characters
        };

        let (width, height) = zoom.extent(size);
        if width > beside_panel.width && !needs_panel {
            return Self {
                zoom,
                maze: area,
                panel: None,
            };
        }

        let width = width.max(NARROWEST_MAZE).min(beside_panel.width);
        let (widest_panel, least_height) = match zoom {
            Zoom::Pixels => (WIDEST_PANEL, 40),
            _ => (NARROWEST_PANEL + 2, 21),
        };
        let panel_width = (area.width - width - 1).min(widest_panel);
        let mut both = area.centred(width + panel_width, height.max(least_height));
        // A spare row goes above, where it keeps the panel's text off the title bar.
        both.y += (area.height - both.height) % 2;
        Self {
            zoom,
            maze: both.take_left(width),
            panel: Some(both),
        }
    }
}
