//! The puzzle's frame of pixels, scaled down to the screen.

use parlour_core::{Point, Size};
use parlour_slide::{Board, Frame, Game};

use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Ink, Place, Surface, scrolled};

/// The fewest columns along a tile, which is room for three digits.
const SMALLEST_TILE: i32 = 4;

/// Where a board lies on the screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardView {
    /// The whole board, some of which may be scrolled out of `window`.
    whole: Area,
    window: Area,
    /// The columns along a tile. It is even, so that tiles are whole rows.
    tile: i32,
}

impl BoardView {
    /// The largest view in `window`, scrolled to the blank if the board is larger.
    pub fn fit(window: Area, board: &Board) -> Self {
        let (columns, rows) = (board.size().width as i32, board.size().height as i32);
        let tile = (2 * (window.width / columns / 2).min(window.height / rows)).max(SMALLEST_TILE);
        let (width, height) = (columns * tile, rows * tile / 2);

        let blank = board.blank();
        let left = window.x + scrolled(window.width, width, blank.x as i32 * tile + tile / 2);
        let top = window.y + scrolled(window.height, height, blank.y as i32 * tile / 2 + tile / 4);
        Self {
            whole: Area::new(left, top, width, height),
            window,
            tile,
        }
    }

    pub fn shown(self) -> Area {
        self.whole.overlap(self.window)
    }

    pub fn cell_at(self, place: Place) -> Option<Point> {
        self.shown().contains(place).then(|| {
            let (x, y) = (place.x - self.whole.x, place.y - self.whole.y);
            Point::new((x / self.tile) as usize, (2 * y / self.tile) as usize)
        })
    }

    pub fn draw(self, surface: &mut Surface, game: &Game, has_numbers: bool) {
        let mut surface = surface.within(self.window);
        let (board, tile) = (game.board(), self.tile);
        let scaled = Size::new(self.whole.width as usize, 2 * self.whole.height as usize);

        for (cell, &number) in board.size().points().zip(board.tiles()) {
            let offset = Place::new(cell.x as i32 * tile, cell.y as i32 * tile);
            let corner = self.whole.corner().to_pixel().moved(offset.x, offset.y);
            let is_blank = number == 0 && !game.is_whole();
            if is_blank && !surface.has_colour() {
                continue;
            }

            for pixel in Area::new(0, 0, tile, tile).places() {
                let point =
                    Point::new((offset.x + pixel.x) as usize, (offset.y + pixel.y) as usize);
                let colour = average(game.frame(), point, scaled);
                let is_flat = is_blank || game.is_whole();
                surface.pixel(
                    corner.moved(pixel.x, pixel.y),
                    if is_flat {
                        colour
                    } else {
                        bevelled(colour, pixel, tile)
                    },
                );
            }

            // The blank is white, and so may the tiles round it be.
            if is_blank {
                let middle = Area::new(corner.x, corner.y / 2 + tile / 4, tile, 1);
                surface.centre(middle, "◆", Ink::from(palette::MUTED).on(palette::WHITE));
            }
            if has_numbers && number != 0 && !game.is_whole() {
                draw_number(&mut surface, corner.to_character(), number, tile);
            }
        }
    }
}

/// Draws all of `frame` in `area`.
pub fn draw_scaled(surface: &mut Surface, area: Area, frame: &Frame) {
    let scaled = Size::new(area.width as usize, 2 * area.height as usize);
    for point in scaled.points() {
        let pixel = area
            .corner()
            .to_pixel()
            .moved(point.x as i32, point.y as i32);
        surface.pixel(pixel, average(frame, point, scaled));
    }
}

/// The colour at `point` of `frame` when it is scaled to `scaled`.
fn average(frame: &Frame, point: Point, scaled: Size) -> Rgb {
    let size = frame.size();
    let span = |at: usize, scaled: usize, whole: usize| {
        let start = at * whole / scaled;
        start..((at + 1) * whole / scaled).max(start + 1)
    };
    let (columns, rows) = (
        span(point.x, scaled.width, size.width),
        span(point.y, scaled.height, size.height),
    );
    let count = columns.len() * rows.len();

    let mut sums = [0; 4];
    for y in rows {
        for pixel in &frame.pixels()[y * size.width..][columns.clone()] {
            for (sum, channel) in sums.iter_mut().zip(pixel.to_be_bytes()) {
                *sum += usize::from(channel);
            }
        }
    }
    let [_, red, green, blue] = sums.map(|sum| (sum / count) as u8);
    Rgb(red, green, blue)
}

/// Shades a tile's edges, so that tiles stand apart without hiding any of the picture.
fn bevelled(colour: Rgb, pixel: Place, tile: i32) -> Rgb {
    if pixel.x == tile - 1 || pixel.y == tile - 1 {
        colour.mixed(palette::BLACK, 35)
    } else if (pixel.x == 0 || pixel.y == 0) && tile > 2 * SMALLEST_TILE {
        colour.mixed(palette::WHITE, 12)
    } else {
        colour
    }
}

fn draw_number(surface: &mut Surface, corner: Place, number: u8, tile: i32) {
    let label = if tile > 6 {
        format!(" {number} ")
    } else {
        number.to_string()
    };
    surface.text(corner, &label, Ink::bold(palette::WHITE).on(palette::PANEL));
}
