//! A micromouse's maze, with the walls, colours and text that the mouse has drawn on it.
//!
//! Walls are normally drawn as pixels. If a cell is only one row high, its text would cover those
//! pixels, so the walls are then drawn as thin lines.
//!
//! Some positions are in half cells: a cell's middle has an odd x and an odd y, a corner post has
//! both even, and a wall has one of each.

use parlour_core::{Point, Size};
use parlour_judge::referee::MouseReferee;
use parlour_maze::mouse::Sketch;
use parlour_play::mouse::{Hue, Paint};

use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Ink, Place, Surface, scrolled};

const FLOOR: Rgb = Rgb(20, 20, 36);
const FINISH: Rgb = Rgb(92, 72, 20);
/// The colours of a real wall, and of a wall that the mouse has marked.
const WALL: Rgb = Rgb(104, 104, 148);
const DRAWN_WALL: Rgb = Rgb(255, 92, 88);
const MOUSE: Rgb = palette::YELLOW;
const ARROWS: [char; 8] = ['▲', '◥', '▶', '◢', '▼', '◣', '◀', '◤'];

/// The columns and rows from one cell to the next, largest first.
const CELL_SPACINGS: [(i32, i32); 4] = [(9, 4), (7, 3), (5, 2), (3, 1)];

fn spacing(surface: &Surface, room: Area, cells: Size) -> (i32, i32) {
    let fits = |&(across, down): &(i32, i32)| {
        surface.has_colour()
            && across * (cells.width as i32) < room.width
            && down * (cells.height as i32) < room.height
    };
    CELL_SPACINGS
        .into_iter()
        .find(fits)
        .unwrap_or(CELL_SPACINGS[3])
}

/// The columns and rows of `room` that a maze of `cells` takes.
pub fn extent(surface: &Surface, room: Area, cells: Size) -> (i32, i32) {
    let (across, down) = spacing(surface, room, cells);
    (
        room.width.min(across * cells.width as i32 + 1),
        room.height.min(down * cells.height as i32 + 1),
    )
}

pub fn draw(surface: &mut Surface, room: Area, referee: &MouseReferee, prefers_text: bool) {
    let cells = referee.mouse().cells();
    let (across, down) = spacing(surface, room, cells);
    let width = across * cells.width as i32 + 1;
    let height = down * cells.height as i32 + 1;

    let (x, y) = (referee.place().x as i32, referee.place().y as i32);
    let left = room.x + scrolled(room.width, width, x * across / 2);
    let top = room.y + scrolled(room.height, height, height - y * down / 2);
    let drawing = MazeDrawing {
        referee,
        whole: Area::new(left, top, width, height),
        across,
        down,
    };

    let surface = &mut surface.within(room);
    let shown = drawing.whole.overlap(room);
    let has_text = down > 1 || prefers_text && referee.sketch().is_some_and(Sketch::has_text);
    let has_thin_walls = down == 1 && has_text || !surface.has_colour();
    if has_thin_walls {
        for place in shown.places() {
            drawing.draw_line(surface, place);
        }
    } else {
        for place in shown.places() {
            drawing.draw_pixel(surface, place.to_pixel());
            drawing.draw_pixel(surface, place.to_pixel().moved(0, 1));
        }
    }
    if has_text {
        drawing.draw_texts(surface, shown);
    }
    drawing.draw_mouse(surface, has_thin_walls);
}

struct MazeDrawing<'a> {
    referee: &'a MouseReferee,
    whole: Area,
    across: i32,
    down: i32,
}

impl MazeDrawing<'_> {
    fn sketch(&self) -> Option<&Sketch> {
        self.referee.sketch()
    }

    /// The colour of the wall or post at a position in half cells. It is `None` if there is no real
    /// wall there and the mouse has not marked one.
    fn wall_at(&self, x: i32, y: i32) -> Option<Rgb> {
        let place = Point::new(x as usize, y as usize);
        if self.sketch().is_some_and(|sketch| sketch.has_wall(place)) {
            Some(DRAWN_WALL)
        } else {
            self.referee.mouse().is_blocked(place).then_some(WALL)
        }
    }

    fn floor_of(&self, x: i32, y: i32) -> Rgb {
        let cell = Point::new(x as usize, y as usize);
        match self.sketch().and_then(|sketch| sketch.colour(cell)) {
            Some(letter) => colour_of(Paint::of(letter)),
            None if self.referee.mouse().finish_cells().contains(&cell) => FINISH,
            None => FLOOR,
        }
    }

    fn draw_pixel(&self, surface: &mut Surface, pixel: Place) {
        // Text fills whole rows, so each horizontal wall is put in the upper half of a row that has
        // no text.
        let right = pixel.x - self.whole.x;
        let up = 2 * (self.whole.bottom() - 1) - pixel.y;
        if up < 0 {
            return;
        }
        let half_cells =
            |pixels: i32, spacing: i32| 2 * (pixels / spacing) + i32::from(pixels % spacing > 0);
        let x = half_cells(right, self.across);
        let y = half_cells(up, 2 * self.down);

        let colour = if x % 2 == 0 && y % 2 == 0 {
            self.post_at(x, y)
        } else {
            self.wall_at(x, y).unwrap_or_else(|| self.floor_at(x, y))
        };
        surface.pixel(pixel, colour);
    }

    /// A post takes the colour of a drawn wall that touches it.
    fn post_at(&self, x: i32, y: i32) -> Rgb {
        let arms = [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)];
        let is_drawn = |(x, y)| self.wall_at(x, y) == Some(DRAWN_WALL);
        if arms.into_iter().any(is_drawn) {
            DRAWN_WALL
        } else {
            WALL
        }
    }

    /// The floor's colour at a position in half cells. The gap between two cells is coloured only
    /// if both cells have the same colour.
    fn floor_at(&self, x: i32, y: i32) -> Rgb {
        let before = self.floor_of((x - 1) / 2, (y - 1) / 2);
        let after = self.floor_of(x / 2, y / 2);
        if before == after { after } else { FLOOR }
    }

    /// Draws one character of the maze with thin walls. A cell's east wall is in its last column,
    /// and its south wall is along the bottom edge of its row.
    fn draw_line(&self, surface: &mut Surface, place: Place) {
        let column = place.x - self.whole.x - 1;
        let y = self.whole.bottom() - 1 - place.y;
        let x = column.div_euclid(self.across);
        let is_top = place.y == self.whole.y;

        let south = self.wall_at(2 * x + 1, 2 * y).filter(|_| x >= 0);
        let east = self
            .wall_at(2 * x + 2, 2 * y + 1)
            .filter(|_| !is_top && column.rem_euclid(self.across) == self.across - 1);
        let floor = if is_top || x < 0 {
            palette::BACKGROUND
        } else {
            self.floor_of(x, y)
        };

        let (glyph, ink) = match (east, south) {
            (Some(colour), Some(_)) => ('▕', Ink::from(colour).underlined()),
            (Some(colour), None) => ('▕', colour.into()),
            (None, Some(colour)) => ('▁', colour.into()),
            (None, None)
                if floor != FLOOR && floor != palette::BACKGROUND && !surface.has_colour() =>
            {
                ('·', palette::TEXT.into())
            }
            (None, None) => (' ', palette::TEXT.into()),
        };
        surface.put(place, glyph, ink.on(floor));
    }

    fn draw_texts(&self, surface: &mut Surface, shown: Area) {
        let Some(sketch) = self.sketch() else {
            return;
        };
        let cells = self.referee.mouse().cells();
        let columns =
            (shown.x - self.whole.x) / self.across..=(shown.right() - self.whole.x) / self.across;
        let rows = (self.whole.bottom() - shown.bottom()) / self.down
            ..=(self.whole.bottom() - shown.y) / self.down;

        for (x, y) in columns.flat_map(|x| rows.clone().map(move |y| (x, y))) {
            let cell = Point::new(x as usize, y as usize);
            let text = sketch.text(cell).trim();
            if text.is_empty() || !cells.contains(cell) {
                continue;
            }

            let floor = self.floor_of(x, y);
            let ink = Ink::from(if floor.brightness() > 110 {
                palette::BACKGROUND
            } else {
                palette::MUTED
            })
            .on(floor);
            let middle = self.middle_of(Point::new(2 * cell.x + 1, 2 * cell.y + 1));
            let row = Area::new(
                self.whole.x + 1 + x * self.across,
                middle.y,
                self.across - 1,
                1,
            );
            let is_on_wall = self.down == 1 && self.wall_at(2 * x + 1, 2 * y).is_some();
            surface.centre(row, text, if is_on_wall { ink.underlined() } else { ink });
        }
    }

    /// The screen position that is nearest to a position in half cells.
    fn middle_of(&self, place: Point) -> Place {
        let (x, y) = (place.x as i32, place.y as i32);
        Place::new(
            self.whole.x + x * self.across / 2,
            self.whole.bottom() - 1 - y * self.down / 2,
        )
    }

    fn draw_mouse(&self, surface: &mut Surface, has_thin_walls: bool) {
        let arrow = ARROWS[self.referee.mouse().heading().index()];
        let middle = self.middle_of(self.referee.place());

        let (place, body) = match self.down {
            1 if has_thin_walls => (middle, arrow.to_string()),
            // With thick walls, a cell's floor is in the row above its south wall, so the mouse is
            // moved up to that row.
            1 => (
                middle.moved(0, -(self.referee.place().y as i32 % 2)),
                format!("{arrow} "),
            ),
            _ => (middle.moved(-1, 0), format!(" {arrow} ")),
        };
        surface.text(place, &body, Ink::bold(palette::BACKGROUND).on(MOUSE));
    }
}

fn colour_of(paint: Paint) -> Rgb {
    let bright = match paint.hue {
        Hue::Black => palette::BLACK,
        Hue::Blue => palette::BLUE,
        Hue::Grey => palette::MUTED,
        Hue::Cyan => palette::CYAN,
        Hue::Green => palette::GREEN,
        Hue::Orange => palette::ORANGE,
        Hue::Red => palette::RED,
        Hue::White => palette::TEXT,
        Hue::Yellow => palette::GOLD,
        Hue::Violet => palette::VIOLET,
    };
    bright.mixed(FLOOR, if paint.is_dark { 60 } else { 10 })
}

#[cfg(test)]
mod tests {
    use parlour_maze::mouse::{Finish, Mouse, contest_maze};
    use ratatui::buffer::Buffer;
    use ratatui::layout::Rect;

    use super::*;
    use crate::ui::ColourDepth;

    #[test]
    fn between_thick_walls_the_mouse_starts_inside_the_maze() {
        let maze = contest_maze(Size::new(16, 16), 1).unwrap();
        let referee = MouseReferee::new(Mouse::new(maze, Finish::Centre).unwrap());
        let (mut buffer, mut cursor) = (Buffer::empty(Rect::new(0, 0, 49, 17)), None);
        let mut surface = Surface::new(&mut buffer, &mut cursor, ColourDepth::True);

        draw(&mut surface, Area::new(0, 0, 49, 17), &referee, false);
        assert_eq!(buffer[(1, 15)].symbol(), "▲");
    }
}
