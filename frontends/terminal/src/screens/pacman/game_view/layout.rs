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
        const MIN_MAZE_WIDTH: i32 = 36;
        const MIN_PANEL_WIDTH: i32 = 25;
        const MAX_PANEL_WIDTH: i32 = 45;

        let size = game.level().size();
        let beside_panel = Area {
            width: area.width - MIN_PANEL_WIDTH,
            ..area
        };
        let room = if needs_panel { beside_panel } else { area };
        // Small sprites are not worth losing the panel for.
        let zoom = Zoom::with_sprites(surface, size, room)
            .filter(|&zoom| zoom == Zoom::Pixels || zoom.fits(size, beside_panel))
            .unwrap_or(Zoom::Characters);

        let (width, height) = zoom.extent(size);
        if width > beside_panel.width && !needs_panel {
            return Self {
                zoom,
                maze: area,
                panel: None,
            };
        }

        let width = width.max(MIN_MAZE_WIDTH).min(beside_panel.width);
        let (max_panel_width, min_height) = match zoom {
            Zoom::Pixels => (MAX_PANEL_WIDTH, 40),
            Zoom::SmallPixels => (MIN_PANEL_WIDTH + 9, 31),
            _ => (MIN_PANEL_WIDTH + 2, 21),
        };
        let panel_width = (area.width - width - 1).min(max_panel_width);
        let mut both = area.centred(width + panel_width, height.max(min_height));
        // If centring leaves an odd row, it goes above, to separate the panel from the title bar.
        both.y += (area.height - both.height) % 2;
        Self {
            zoom,
            maze: both.take_left(width),
            panel: Some(both),
        }
    }
}
