//! How a window is shared between the maze and the panel.

use parlour_pacman::Game;

use crate::screens::pacman::board::Zoom;
use crate::ui::{Area, Surface};

/// The zoom, and the areas of the maze and the panel.
#[derive(Clone, Copy)]
pub struct Layout {
    pub zoom: Zoom,
    pub maze: Area,
    /// It is `None` when the maze needs the whole width.
    pub panel: Option<Area>,
}

impl Layout {
    /// Chooses the largest zoom at which the whole level fits. If `needs_panel`, the panel is
    /// always shown, and a wide level scrolls beside it.
    pub fn new(surface: &Surface, area: Area, game: &Game, needs_panel: bool) -> Self {
        /// The maze's area must be wide enough for a dialog, so that dialogs do not cover the
        /// panel.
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
        // If centring leaves an odd row, it goes above, to separate the panel from the title bar.
        both.y += (area.height - both.height) % 2;
        Self {
            zoom,
            maze: both.take_left(width),
            panel: Some(both),
        }
    }
}
