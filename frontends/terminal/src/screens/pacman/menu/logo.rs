//! The name and the parade of characters above the menu.

use parlour_core::Direction;
use parlour_pacman::GhostName;
use parlour_play::pacman::sprites::RESTING_MOUTH_OPENING;

use crate::screens::pacman::board::{self, Sprite, Zoom};
use crate::ui::{Area, Surface, font, palette};

/// Draws in rows taken from the top of `area`.
pub fn draw(surface: &mut Surface, area: &mut Area, zoom: Zoom) {
    const NAME: &str = "PAC-MAN";

    if zoom.has_sprites() && font::width(NAME) <= area.width {
        let line = area.take_top(5).centred(font::width(NAME), 3);
        font::draw(
            surface,
            line.corner().to_pixel().moved(0, 1),
            NAME,
            1,
            &[palette::YELLOW],
        );
    } else if zoom.has_sprites() {
        area.take_top(1);
    }

    let ghosts = GhostName::ALL.map(|name| Sprite::Ghost {
        name,
        heading: Direction::Left,
        is_second_frame: false,
    });
    let pacman = Sprite::Pacman {
        heading: Direction::Left,
        mouth_opening: RESTING_MOUTH_OPENING,
    };
    let count = (area.width / 8).min(5);
    let parade = area
        .take_top(if zoom == Zoom::Pixels { 6 } else { 5 })
        .centred(count * 8 - 1, 4);
    for (index, sprite) in (0..count).zip([pacman].into_iter().chain(ghosts)) {
        board::draw_sprite_at(
            surface,
            parade.corner().moved(8 * index, 0),
            sprite,
            Zoom::Pixels,
        );
    }
}
