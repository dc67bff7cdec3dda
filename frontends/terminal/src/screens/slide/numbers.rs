//! Draws the board as coloured tiles that show only their numbers.

use parlour_core::{Direction, Point};
use parlour_play::slide::Colours;
use parlour_slide::Board;

use super::board::{BoardView, arrow};
use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Ink, Surface, font};

/// A tile that stands out, with the way that it goes and the colour that it takes.
pub type Mark = (Point, Direction, Rgb);

pub fn draw(
    surface: &mut Surface,
    view: BoardView,
    board: &Board,
    colours: Colours,
    marks: &[Mark],
) {
    let surface = &mut surface.within(view.shown());
    let size = board.size();
    let digits = (size.area() - 1).to_string().len() as i32;

    for (cell, &number) in size.points().zip(board.tiles()) {
        let area = view.area_of(cell);
        if number == 0 {
            if !surface.has_colour() {
                surface.centre(area.row((area.height - 1) / 2), "◆", palette::MUTED);
            }
            continue;
        }

        let mark = marks.iter().find(|mark| mark.0 == cell);
        let [red, green, blue] = colours.of(number, size);
        let (colour, ink) = match mark {
            Some(&(.., colour)) => (colour.mixed(palette::BLACK, 35), palette::WHITE),
            // Tiles with no room for a gap are told apart by a chequer.
            None if area.height < 3 && (cell.x + cell.y) % 2 == 1 => (
                Rgb(red, green, blue).mixed(palette::BLACK, 16),
                palette::BACKGROUND,
            ),
            None => (Rgb(red, green, blue), palette::BACKGROUND),
        };
        let way = mark.map(|&(_, way, _)| arrow(way));
        draw_tile(surface, area, (colour, ink), (number, digits), way);
    }
}

fn draw_tile(
    surface: &mut Surface,
    area: Area,
    (colour, ink): (Rgb, Rgb),
    (number, digits): (u8, i32),
    way: Option<char>,
) {
    let gap = i32::from(area.height >= 3);
    let face = Area {
        width: area.width - gap,
        ..area
    };
    if surface.has_colour() {
        surface.pixels(
            face.corner().to_pixel(),
            face.width,
            2 * face.height - gap,
            colour,
        );
    }

    let (text, ink_on_tile) = (number.to_string(), Ink::bold(ink).on(colour));
    let has_room_for_font = face.width > 4 * digits && face.height >= 4;
    if has_room_for_font && surface.has_colour() {
        let left = (face.width - font::width(&text)) / 2;
        let corner = face.corner().to_pixel().moved(left, face.height - 3);
        font::draw(surface, corner, &text, 1, &[ink]);
        if let Some(way) = way {
            surface.put(face.corner(), way, ink_on_tile);
        }
    } else {
        let label = String::from_iter(text.chars().chain(way));
        surface.centre(face.row((face.height - 1) / 2), &label, ink_on_tile);
    }
}
