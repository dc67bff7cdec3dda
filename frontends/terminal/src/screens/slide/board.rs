//! Draws the puzzle's board, with its picture scaled down to fit the screen.

use parlour_core::{Direction, Point, Size};
use parlour_play::slide::Glides;
use parlour_slide::{Board, Frame};

use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Ink, Place, Surface, scrolled};

/// A tile is at least this many columns wide, which leaves room for three digits.
const MIN_TILE_SIDE: i32 = 4;

/// A board with its pixels, and what is drawn over them.
pub struct Scene<'a> {
    pub board: &'a Board,
    pub frame: &'a Frame,
    pub is_whole: bool,
    pub has_numbers: bool,
    pub glides: &'a Glides,
    /// The tile that the hint says to move, and the direction to move it in.
    pub hint: Option<(Point, Direction)>,
}

/// Where a board lies on the screen.
#[derive(Clone, Copy, Debug, Default)]
pub struct BoardView {
    /// The whole board, some of which may be scrolled out of `window`.
    whole: Area,
    window: Area,
    /// A tile's width in columns. With a picture, it is twice the tile's height.
    tile: i32,
    tile_rows: i32,
}

impl BoardView {
    /// Makes the board as large as fits in `window`. If even the smallest tiles do not fit, it
    /// scrolls to the blank.
    pub fn fit(window: Area, board: &Board) -> Self {
        let (columns, rows) = (board.size().width as i32, board.size().height as i32);
        let tile = (2 * (window.width / columns / 2).min(window.height / rows)).max(MIN_TILE_SIDE);
        Self::with_tiles(window, board, tile, tile / 2)
    }

    /// As [`Self::fit`], for tiles that show only numbers. They may be as low as one row.
    pub fn fit_numbers(window: Area, board: &Board) -> Self {
        let (columns, rows) = (board.size().width as i32, board.size().height as i32);
        let widest = (window.width / columns).max(MIN_TILE_SIDE);
        let tile_rows = (window.height / rows).min(widest / 2).clamp(1, 8);
        let tile = widest.min(2 * tile_rows + 2).max(MIN_TILE_SIDE);
        Self::with_tiles(window, board, tile, tile_rows)
    }

    /// The columns that the board takes with its smallest tiles.
    pub fn least_width(board: &Board) -> i32 {
        board.size().width as i32 * MIN_TILE_SIDE
    }

    fn with_tiles(window: Area, board: &Board, tile: i32, tile_rows: i32) -> Self {
        let size = board.size();
        let (width, height) = (size.width as i32 * tile, size.height as i32 * tile_rows);

        let blank = board.blank();
        let left = window.x + scrolled(window.width, width, blank.x as i32 * tile + tile / 2);
        let top = window.y
            + scrolled(
                window.height,
                height,
                blank.y as i32 * tile_rows + tile_rows / 2,
            );
        Self {
            whole: Area::new(left, top, width, height),
            window,
            tile,
            tile_rows,
        }
    }

    pub fn area_of(self, cell: Point) -> Area {
        let (left, top) = (cell.x as i32 * self.tile, cell.y as i32 * self.tile_rows);
        Area::new(
            self.whole.x + left,
            self.whole.y + top,
            self.tile,
            self.tile_rows,
        )
    }

    pub fn shown(self) -> Area {
        self.whole.overlap(self.window)
    }

    pub fn cell_at(self, place: Place) -> Option<Point> {
        self.shown().contains(place).then(|| {
            let (x, y) = (place.x - self.whole.x, place.y - self.whole.y);
            Point::new((x / self.tile) as usize, (y / self.tile_rows) as usize)
        })
    }

    pub fn draw(self, surface: &mut Surface, scene: &Scene) {
        let surface = &mut surface.within(self.window);
        let board = scene.board;
        let is_whole = scene.is_whole && !scene.glides.are_moving();
        let tiles = || board.size().points().zip(board.tiles().iter().copied());
        let corner_of = |cell: Point, number: u8| {
            let (across, down) = scene.glides.offset(number);
            let [across, down] =
                [across, down].map(|part| (part * self.tile as f32).round() as i32);
            self.corner_of(cell).moved(across, down)
        };

        if is_whole {
            return draw_scaled(surface, self.whole, scene.frame);
        }
        // The board is first filled with the blank's white, which shows behind a moving tile.
        if surface.has_colour() {
            let (width, height) = (self.whole.width, 2 * self.whole.height);
            surface.pixels(
                self.whole.corner().to_pixel(),
                width,
                height,
                palette::WHITE,
            );
        }
        for (cell, number) in tiles().filter(|&(_, number)| number != 0) {
            self.draw_tile(surface, scene.frame, cell, corner_of(cell, number));
        }

        // The blank gets a mark, because the tiles round it may be as white as it is.
        if surface.has_colour() && !scene.glides.are_moving() {
            let ink = Ink::from(palette::MUTED).on(palette::WHITE);
            surface.centre(self.middle_of(board.blank()), "◆", ink);
        }
        if let Some((cell, direction)) = scene.hint.filter(|_| !scene.glides.are_moving()) {
            self.draw_hint(surface, cell, direction);
        }
        for (cell, number) in tiles().filter(|&(_, number)| scene.has_numbers && number != 0) {
            draw_number(
                surface,
                corner_of(cell, number).to_character(),
                number,
                self.tile,
            );
        }
    }

    /// The top left pixel of `cell`.
    fn corner_of(self, cell: Point) -> Place {
        let corner = self.whole.corner().to_pixel();
        corner.moved(cell.x as i32 * self.tile, cell.y as i32 * self.tile)
    }

    fn middle_of(self, cell: Point) -> Area {
        let corner = self.corner_of(cell).to_character();
        Area::new(corner.x, corner.y + self.tile / 4, self.tile, 1)
    }

    /// Draws what is in `cell` of `frame`, from the pixel `corner`.
    fn draw_tile(self, surface: &mut Surface, frame: &Frame, cell: Point, corner: Place) {
        let side = self.tile as usize;
        let scaled = Size::new(self.whole.width as usize, 2 * self.whole.height as usize);

        for pixel in Area::new(0, 0, self.tile, self.tile).places() {
            let point = Point::new(
                cell.x * side + pixel.x as usize,
                cell.y * side + pixel.y as usize,
            );
            let colour = bevelled(average(frame, point, scaled), pixel, self.tile);
            surface.pixel(corner.moved(pixel.x, pixel.y), colour);
        }
    }

    fn draw_hint(self, surface: &mut Surface, cell: Point, direction: Direction) {
        let (corner, whole) = (self.corner_of(cell), Area::new(0, 0, self.tile, self.tile));
        for pixel in whole
            .places()
            .filter(|&pixel| !whole.inset(1, 1).contains(pixel))
        {
            surface.pixel(corner.moved(pixel.x, pixel.y), palette::GOLD);
        }
        let ink = Ink::bold(palette::BACKGROUND).on(palette::GOLD);
        surface.centre(
            self.middle_of(cell),
            &format!(" {} ", arrow(direction)),
            ink,
        );
    }
}

pub fn arrow(direction: Direction) -> char {
    ['▲', '◀', '▼', '▶'][direction.index()]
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
    } else if (pixel.x == 0 || pixel.y == 0) && tile > 2 * MIN_TILE_SIDE {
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
